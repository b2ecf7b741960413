"""Holds a record to the rules of bridge, whatever its format.

`Match` would do the same, but it needs all four hands and is too slow for a large file.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from tapete.core.cards import PACK, SUITS, Card, of_suit
from tapete.core.errors import BadFile
from tapete.formats.board import PASSED_OUT, SEATS, Hands, Outcome, leaders_of
from tapete.formats.problems import Flaw, Warn
from tapete.games.bridge import auction
from tapete.games.bridge.auction import Call

# The offset in the text of a call or a card, from its place in the auction or the play.
Locate = Callable[[int], int]

_SUIT = {suit: frozenset(of_suit(PACK, suit)) for suit in SUITS}


def checked_hands(hands: Sequence[tuple[Card, ...]], at: int) -> Hands:
    """Three hands imply the fourth. Four equal and shorter ones are an ending."""
    cards = sum(hands, ())
    held = set(cards)
    if len(held) < len(cards):
        raise Flaw(at, BadFile("file-card-twice", card=Counter(cards).most_common(1)[0][0]))
    sizes = list(map(len, hands))
    if len(set(sizes)) > 1:
        for seat, size in enumerate(sizes):
            if size not in (0, 13):
                raise Flaw(at, BadFile("file-hand-size", seat=seat, count=size))
    rest = tuple(card for card in PACK if card not in held) if len(cards) == 39 else None
    return tuple([hand or rest for hand in hands])


def checked_outcome(
    calls: Sequence[Call], dealer: int | None, stated: Outcome, at: int, locate: Locate, warn: Warn
) -> Outcome:
    """The outcome that the auction leads to. Where the record states another, the auction wins."""
    if not calls:
        return stated
    if dealer is None:
        raise Flaw(locate(0), BadFile("file-no-dealer"))
    highest = -1
    for place, call in enumerate(calls):
        if place > 3 and calls[place - 2] == auction.PASS and auction.is_over(calls[:place]):
            raise Flaw(locate(place), BadFile("file-call-after-end", call=call))
        if auction.RANK.get(call, -1) > highest:
            highest = auction.RANK[call]
        elif call != auction.PASS and call not in auction.legal_calls(calls[:place]):
            cause = BadFile("file-impossible-call", call=call, seat=(dealer + place) % 4)
            raise Flaw(locate(place), cause)
    if not auction.is_over(calls):
        return stated
    reached = Outcome.reached(auction.contract_of(calls, dealer), stated.tricks)
    same_declarer = stated.declarer in (None, reached.declarer) or reached.contract == PASSED_OUT
    if stated.contract not in (None, reached.contract) or not same_declarer:
        warn(at, BadFile("file-other-contract", stated=_named(stated), reached=_named(reached)))
    return reached


def _named(outcome: Outcome) -> str:
    declarer = "" if outcome.declarer is None else SEATS[outcome.declarer]
    return f"{outcome.contract or ''} {declarer}".strip()


def checked_play(
    hands: Hands, play: Sequence[Card], outcome: Outcome, at: int, locate: Locate, warn: Warn
) -> Outcome:
    """The outcome, with the tricks of a complete play where the record states none."""
    if not play:
        return outcome
    contract = outcome.played
    if contract is None:
        raise Flaw(locate(0), BadFile("file-play-without-contract"))
    leaders = leaders_of(play, contract)
    follow(hands, play, leaders, locate)
    won = sum(winner % 2 == contract.declarer % 2 for winner in leaders[1:])
    left = 14 - len(leaders)
    if outcome.tricks is None:
        return outcome if left else Outcome.reached(contract, won)
    if not won <= outcome.tricks <= won + left:
        # A director may have moved a trick, so the recorded result stands.
        warn(at, BadFile("file-other-tricks", stated=outcome.tricks, won=won, left=left))
    return outcome


def follow(hands: Hands, play: Sequence[Card], leaders: Sequence[int], locate: Locate) -> None:
    """Raises for a card that its seat cannot play. A hidden hand has any that no other holds."""
    unplaced = set(PACK).difference(*filter(None, hands)) if None in hands else set()
    held = [set(hand) if hand else unplaced for hand in hands]
    for place, card in enumerate(play):
        seat, led = (leaders[place // 4] + place) % 4, play[place - place % 4][1]
        hand = held[seat]
        if card not in hand:
            code = "file-played-twice" if card in play[:place] else "file-card-not-held"
            raise Flaw(locate(place), BadFile(code, seat=seat, card=card, trick=place // 4 + 1))
        if card[1] != led and hand is not unplaced and not hand.isdisjoint(_SUIT[led]):
            cause = BadFile("file-revoke", seat=seat, card=card, trick=place // 4 + 1, suit=led)
            raise Flaw(locate(place), cause)
        hand.remove(card)


def is_ending(hands: Hands) -> bool:
    return hands[0] is not None and len(hands[0]) < 13
