"""Cards, calls and contracts as files spell them. The letters are always English."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tapete.core.cards import PACK, RANKS, SUITS, Card, in_order
from tapete.core.errors import BadFile, quoted
from tapete.formats.board import PASSED_OUT, SEATS, Outcome
from tapete.formats.problems import Flaw
from tapete.games.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE

SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
# Files put the suit first. Both tables take capitals.
CARDS: dict[str, Card] = {
    suit + rank: card
    for card in PACK
    for suit in (card[1], SYMBOLS[card[1]])
    for rank in (card[0], card[0].replace("T", "10"))
}
# A card of which a lesson gives only the suit, or nothing.
UNKNOWN_CARDS = frozenset(
    ("?", *(suit + rank for suit in (*SUITS, *SYMBOLS.values()) for rank in ("", "X", "?")))
)
CALLS = {
    **{spelt: bid for bid in BIDS for spelt in (bid, bid[:2], bid[0] + SYMBOLS.get(bid[1], "N"))},
    **dict.fromkeys(("P", "PASS"), PASS),
    **dict.fromkeys(("X", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "RDBL", "REDOUBLE"), REDOUBLE),
}
_SEATS = {
    spelt: seat
    for seat, name in enumerate(("NORTH", "EAST", "SOUTH", "WEST"))
    for spelt in (name, name[0])
}
_VULNERABLE = {
    **dict.fromkeys(("NONE", "LOVE", "NEITHER", "", "O", "0"), "None"),
    **dict.fromkeys(("NS", "N"), "NS"),
    **dict.fromkeys(("EW", "E"), "EW"),
    **dict.fromkeys(("ALL", "BOTH", "B"), "All"),
}
_CONTRACT = re.compile(r"([1-7](?:NT?|[SHDC♠♥♦♣]))(X{0,2})([NESW]?)(X{0,2})(=|[+-][0-9]{1,2})?")
_NOBODY_BID = ("PASS", "P", "AP", "ALLPASS", "PASSED", "PASSEDOUT")
_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,9}(?![0-9])")


def unreadable(at: int, kind: str, text: str) -> Flaw:
    return Flaw(at, BadFile("file-unreadable", kind=kind, text=quoted(text)))


def whole_number(text: str) -> int | None:
    found = _NUMBER.search(text)
    return int(found[0]) or None if found else None


def read_seat(text: str, at: int) -> int:
    if (seat := _SEATS.get(text.upper())) is None:
        raise unreadable(at, "seat", text)
    return seat


def read_vulnerable(text: str, at: int) -> str:
    if vulnerable := _VULNERABLE.get(text.upper().replace("-", "").replace("/", "")):
        return vulnerable
    raise unreadable(at, "vulnerable", text)


def read_hand(holdings: Sequence[str], at: int) -> tuple[Card, ...]:
    """From the ranks held in spades, hearts, diamonds and clubs."""
    try:
        return sum(map(_holding, SUITS, holdings), ())
    except ValueError as error:
        raise unreadable(at, "holding", str(error)) from None


# Large enough for every holding there is.
@lru_cache(maxsize=4 << 13)
def _holding(suit: str, ranks: str) -> tuple[Card, ...]:
    spelt = ranks.strip("-").replace("10", "T")
    if spelt.strip(RANKS) or len(ranks) > 28:
        raise ValueError(ranks)
    return in_order([CARDS[suit + rank] for rank in spelt])


def read_contract(text: str, at: int) -> Outcome:
    """`4SX` or `Pass`, and also with declarer and result, as in `4SWx-4`."""
    spelt = "".join(text.upper().split())
    if spelt in _NOBODY_BID:
        return Outcome(PASSED_OUT)
    found = _CONTRACT.fullmatch(spelt)
    if not found or (found[2] and found[4]):
        raise unreadable(at, "contract", text)
    contract = CALLS[found[1]] + found[2] + found[4]
    declarer = SEATS.index(found[3]) if found[3] else None
    return Outcome(contract, declarer, read_tricks(found[5], contract, at) if found[5] else None)


def read_tricks(text: str, contract: str | None, at: int) -> int:
    """Declarer's total, or the result against the contract, as in `=` or `-1`."""
    tricks = -1
    if re.fullmatch("[0-9]{1,2}", text):
        tricks = int(text)
    elif contract and contract != PASSED_OUT and re.fullmatch("=|[+-][0-9]{1,2}", text):
        tricks = int(contract[0]) + 6 + int(text.replace("=", "0"))
    if not 0 <= tricks <= 13:
        raise unreadable(at, "tricks", text)
    return tricks
