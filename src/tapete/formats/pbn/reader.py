"""PBN records as boards."""

import re
from bisect import bisect
from functools import partial
from urllib.parse import unquote

from tapete.core.cards import SUITS, Card
from tapete.core.errors import BadFile
from tapete.formats import checks, notation
from tapete.formats.board import PASSED_OUT, SEATS, Board, Comment, Hands, Outcome
from tapete.formats.commentary import commentary, restored
from tapete.formats.pbn import tables
from tapete.formats.pbn.heritage import Heritage
from tapete.formats.pbn.scanner import Record, scan
from tapete.formats.pbn.sections import Section
from tapete.formats.problems import Flaw, Found, Reporter, Warn

# A side's figure, as in `NS 9`, or declarer's.
_FIGURE = re.compile(r"(NS|EW)?\s*(=|[+-]?[0-9]{1,6})(?:\s+(?:NS|EW)\s*[+-]?[0-9]{1,6})?")
# A hand whose every holding has its suit before it.
_SUITED = re.compile(r"\.*+(?:[SHDC♠♥♦♣][^SHDC♠♥♦♣.]*+\.*+){2,4}")
_HOLDING = re.compile(r"([SHDC♠♥♦♣])([^SHDC♠♥♦♣.]*)")
_LETTERS = {symbol: suit for suit, symbol in notation.SYMBOLS.items()}
_HIDDEN: Hands = (None,) * 4
# The hands, the dealer and who is vulnerable.
_Deal = tuple[Hands, int | None, str | None]


def read_pbn(text: str) -> Found:
    reporter, heritage = Reporter(text), Heritage()
    deals: dict[int | None, _Deal] = {}
    for record in scan(text):
        heritage.apply(record)
        number = notation.whole_number(record.value("board"))
        yield from reporter.attempt(record.at, number, partial(_board, record, number, deals))


def _board(
    record: Record, number: int | None, deals: dict[int | None, _Deal], warn: Warn
) -> Board | None:
    """`deals` has the last of each number, for a second room that leaves it out."""
    value, place = record.value, record.place
    deal, seat, who = value("deal"), value("dealer"), value("vulnerable")
    if deal or record.damage:
        # If this record is wrong, the next must not fall back on an older deal.
        deals.pop(number, None)
    if record.damage:
        raise record.damage
    for warning in record.warnings:
        warn(*warning)
    if deal:
        hands, dealer, vulnerable = _hands(deal, place("deal")), None, None
    elif number in deals or (number and (value("contract") or record.sections)):
        hands, dealer, vulnerable = deals.get(number, (_HIDDEN, None, None))
    else:
        if number or "auction" in record.sections or "play" in record.sections:
            warn(record.at, BadFile("file-no-deal"))
        return None
    dealer = notation.read_seat(seat, place("dealer")) if seat else dealer
    vulnerable = notation.read_vulnerable(who, place("vulnerable")) if who else vulnerable
    if number:
        deals[number] = hands, dealer, vulnerable
    if checks.is_ending(hands):
        warn(place("deal"), BadFile("file-ending"))
        return Board(hands, number, dealer, vulnerable, commentary=_commentary(record))
    bidding, carding = _section(record, "auction", warn), _section(record, "play", warn)
    dealer, calls, alerts, outcome = _auction(record, bidding, dealer, warn)
    play, outcome = _play(record, carding, hands, outcome, warn)
    _compare_score(record, outcome, vulnerable, warn)
    return Board(
        hands,
        number,
        dealer,
        vulnerable,
        tuple(calls),
        tuple(alerts.items()),
        tuple(play),
        outcome,
        players=(value("north"), value("east"), value("south"), value("west")),
        event=value("event"),
        site=value("site"),
        date=value("date"),
        room=value("room").title(),
        scoring=value("scoring"),
        teams=(value("hometeam"), value("visitteam")),
        pairs=(value("pairns"), value("pairew")),
        traveller=tables.traveller(record, vulnerable, warn) if record.sections else (),
        entrants=tables.entrants(record, warn) if record.sections else (),
        commentary=_commentary(record, bidding, carding),
    )


def _commentary(record: Record, *sections: Section | None) -> tuple[Comment, ...]:
    """A comment is about the call or card that is written before it."""
    if not (record.comments or record.exact):
        return ()
    offsets = [at for section in sections if section for at in section.offsets()]
    written = [(-1, 0), *sorted((at, step) for step, at in enumerate(offsets, start=1))]
    found = (
        (after or written[bisect(written, (at, 0)) - 1][1], text)
        for at, after, text in record.comments
    )
    comments = commentary(found, len(offsets))
    if not record.exact:
        return comments
    return restored(comments, map(unquote, "".join(record.exact).split(",")))


def _hands(deal: str, at: int) -> Hands:
    first, colon, rest = deal.upper().partition(":")
    words = rest.split()
    if not colon or not 3 <= len(words) <= 4:
        raise notation.unreadable(at, "deal", deal)
    hands: list[tuple[Card, ...]] = [()] * 4
    for seat, word in enumerate(words, start=notation.read_seat(first.strip(), at)):
        if word not in ("-", "?"):
            hands[seat % 4] = notation.read_hand(_holdings(word, at), at)
    return checks.checked_hands(hands, at)


def _holdings(hand: str, at: int) -> list[str]:
    if _SUITED.fullmatch(hand):
        found = _HOLDING.findall(hand)
        ranks = {_LETTERS.get(suit, suit): held for suit, held in found}
        # In French and German a D is a queen, and may start several holdings.
        if len(ranks) == len(found):
            return [ranks.get(suit, "") for suit in SUITS]
    holdings = hand.split(".")
    if len(holdings) == 5:
        # A dot too many is dropped only where that leaves no doubt about the suits.
        ways = {(*holdings[:i], *holdings[i + 1 :]) for i in range(5) if not holdings[i]}
        holdings = list(ways.pop()) if len(ways) == 1 else holdings
    if len(holdings) != 4:
        raise notation.unreadable(at, "hand", hand)
    return holdings


def _section(record: Record, name: str, warn: Warn) -> Section | None:
    if not record.sections.get(name):
        return None
    section = Section(record.place(name), record.sections[name])
    if section.irregular:
        warn(record.place(name), BadFile("file-irregular", section=name))
        return None
    return section


def _auction(
    record: Record, section: Section | None, dealer: int | None, warn: Warn
) -> tuple[int | None, list[str], dict[int, str], Outcome]:
    if section is None:
        return dealer, [], {}, _with_result(record, _contract(record))
    at = record.place("auction")
    skipped, calls, alerts = section.calls(record.notes)
    if calls and record.value("auction"):
        caller = (notation.read_seat(record.value("auction"), at) + skipped) % 4
        if dealer not in (None, caller):
            raise Flaw(at, BadFile("file-other-dealer", seat=caller, dealer=dealer or 0))
        dealer = caller
    stated, stated_at = _contract(record), record.place("contract")
    outcome = checks.checked_outcome(calls, dealer, stated, stated_at, section.locate, warn)
    return dealer, calls, alerts, _with_result(record, outcome)


def _contract(record: Record) -> Outcome:
    contract, declarer = record.value("contract").strip("-"), record.value("declarer").strip("^-")
    stated = notation.read_contract(contract, record.place("contract")) if contract else Outcome()
    if not declarer or stated.contract == PASSED_OUT:
        return stated
    seat = notation.read_seat(declarer, record.place("declarer"))
    return Outcome(stated.contract, seat, stated.tricks)


def _with_result(record: Record, outcome: Outcome) -> Outcome:
    result, at = record.value("result").lstrip("^ ").upper(), record.place("result")
    if result in ("", "-") or outcome.contract == PASSED_OUT:
        return outcome
    if not (found := _FIGURE.fullmatch(result)):
        raise notation.unreadable(at, "tricks", result)
    tricks = notation.read_tricks(found[2], outcome.contract, at)
    if found[1]:
        if outcome.declarer is None:
            return outcome
        tricks = tricks if SEATS[outcome.declarer] in found[1] else 13 - tricks
    return Outcome(outcome.contract, outcome.declarer, tricks)


def _play(
    record: Record, section: Section | None, hands: Hands, outcome: Outcome, warn: Warn
) -> tuple[list[Card], Outcome]:
    at = record.place("play")
    if section is None or not section.has_cards:
        return [], outcome
    first = notation.read_seat(record.value("play"), at)
    if outcome.declarer is None:
        outcome = Outcome(outcome.contract, (first - 1) % 4, outcome.tricks)
    if (contract := outcome.played) is None:
        raise Flaw(at, BadFile("file-play-without-contract"))
    if first != (leader := (contract.declarer + 1) % 4):
        warn(at, BadFile("file-other-leader", seat=first, leader=leader))
    play = section.cards(first, contract, warn)
    result_at = record.place("result")
    return play, checks.checked_play(hands, play, outcome, result_at, section.locate, warn)


def _compare_score(record: Record, outcome: Outcome, vulnerable: str | None, warn: Warn) -> None:
    found = "score" in record.values and _FIGURE.fullmatch(record.value("score").upper())
    if not found or found[2] == "=" or "rubber" in record.value("scoring").lower():
        return
    east_west = found[1] == "EW" if found[1] else outcome.declarer in (1, 3)
    stated, ours = int(found[2]) * (-1 if east_west else 1), outcome.score_ns(vulnerable)
    if ours not in (None, stated):
        warn(record.place("score"), BadFile("file-other-score", stated=str(stated), ours=str(ours)))
