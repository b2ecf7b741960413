"""When the opponents hold the contract, or have doubled ours."""

from typing import Any

from tapete.bots.bridge.bidding.hand import has
from tapete.bots.bridge.bidding.meaning import Leeway, Meaning
from tapete.bots.bridge.bidding.natural.side import (
    GAME,
    MAJORS,
    NARROW,
    PREEMPTS,
    WIDE,
    Groups,
    Side,
)
from tapete.games.bridge.auction import DOUBLE


def calls(side: Side) -> Groups:
    at = side.at
    asks_for_a_suit = _doubles_for_takeout(side)
    if at.level >= 4:
        yield [_onward(side, s) for s in side.suits if at.shown_fit(s) >= 3 and at.cheapest(s) > 4]
    if not asks_for_a_suit:
        yield from _penalties(side)
    supported = [suit for suit in side.suits if side.partner.least(suit) >= 2]
    yield [_compete(side, suit) for suit in supported if at.cheapest(suit) <= 4]
    if at.strain != "NT":
        yield [
            _compete(side, suit, short=True) for suit in supported if 3 <= at.cheapest(suit) <= 4
        ]
    others = [suit for suit in side.suits if suit not in supported and at.cheapest(suit) <= 4]
    yield [_own_suit(side, suit, 6) for suit in others]
    if asks_for_a_suit:
        yield [_takeout(side)]
    yield [_own_suit(side, s, 5) for s in others if s in at.unbid_suits and at.cheapest(s) <= 3]
    if side.low:
        yield [side.notrump(1, "part-score", 20, side.need(GAME - 2), leeway=NARROW)]


def _doubles_for_takeout(side: Side) -> bool:
    """A low double asks for a suit, until the side has a fit or has shown a taste for defence."""
    at = side.at
    partners = [meaning.name for meaning in at.our_meanings[-1::-2]]
    defensive = any(name in partners for name in ("notrump", *PREEMPTS)) or any(
        meaning.name in ("penalty", "redouble") for meaning in at.our_meanings
    )
    low = at.level <= 2 or (at.level == 3 and not side.forced)
    return low and at.strain != "NT" and not (side.agreed or defensive) and bool(side.suits)


def _takeout(side: Side) -> Meaning:
    at = side.at
    # Alone, it is safe to come in light only where they have a fit and are about to stop.
    their_fit = sum(picture.least(at.strain) for picture in at.pictures[1::2]) >= 8
    alone = 10 + 2 * at.level - 4 * (at.last_chance and their_fit)
    extra = 2 + 2 * (at.level > 2) + 2 * (DOUBLE in at.calls[-4::-4])
    least = max(at.own.strength[0] + extra, side.need(17 + 2 * at.level) if side.low else alone)
    lengths = dict.fromkeys(at.unbid_suits, (3, 13)) | {at.strain: (0, 2)}
    return side.call(
        DOUBLE, "competitive-double", (least, 40), lengths=lengths, force="round", leeway=NARROW
    )


def _penalties(side: Side) -> Groups:
    at, strain = side.at, side.at.strain

    def double(total: int, trumps: int = 0, honours: int = 0) -> list[Meaning]:
        lengths = {strain: (trumps, 13)} if trumps else {}
        tests = ((f"honours:{strain}", honours, 5),) if honours else ()
        # Partner's points for shape take no tricks in defence.
        strength = (max(5, side.need(total) + (side.low - side.partner.hcp[0]) // 2), 40)
        return [
            side.call(
                DOUBLE, "penalty", strength, "hcp", lengths, tests=tests, force="final", leeway=WIDE
            )
        ]

    if strain == "NT":
        yield double(23)
    elif at.level >= 4:
        yield double(22 - (at.level > 4), 2)
        yield double(18, 4, 2)
        yield double(25)
    else:
        yield double(22, 4, 2)


def _compete(side: Side, suit: str, short: bool = False) -> Meaning:
    """The law of total tricks: as many as the side has trumps, or one more if short in theirs."""
    level = side.at.cheapest(suit)
    total = 12 + 2 * level + side.at.vulnerable + 2 * side.has_competed
    if short:
        tests = ((f"length:{side.at.strain}", 0, 1),)
        return side.fit(suit, level, "compete", total + 2, level + 5, tests=tests, leeway=NARROW)
    return side.fit(suit, level, "compete", total, max(8, level + 6), leeway=WIDE)


def _own_suit(side: Side, suit: str, length: int) -> Meaning:
    at = side.at
    level = at.cheapest(suit)
    length = max(length, at.own.least(suit) + 1, level + 3 if length > 5 else 0)
    total = 13 + 2 * level + 3 * (length == 5) + at.vulnerable - 2 * at.last_chance
    total += 3 * side.has_competed
    least = min(side.need(total), total - 6)
    tests = (has(f"{'fair' if level < 3 else 'good'}:{suit}"),)
    leeway = Leeway(3, 1 if length > 5 else 0)
    return side.suit(suit, "compete", length, least, tests=tests, leeway=leeway)


def _onward(side: Side, suit: str) -> Meaning:
    """At the five level or higher, to make or to save."""
    at = side.at
    level = at.cheapest(suit)
    saves = at.they_are_vulnerable and not at.vulnerable
    total = 8 + 4 * level if suit in MAJORS and not saves else 2 + 4 * level
    total += 3 * side.has_competed
    return side.fit(suit, level, "compete", total, level + 5, leeway=Leeway(6, 1))


def escapes(side: Side) -> Groups:
    """From a doubled part-score for which the side has no fit."""
    at = side.at
    doubled_to_play = at.last_chance or at.meanings[-1].name == "penalty"
    has_run = any(meaning.name == "escape" for meaning in at.our_meanings)
    if at.level > 2 or has_run or not doubled_to_play or at.strain == side.agreed or at.must_bid:
        return
    if at.strain == "NT":
        more: dict[str, Any] = {"most": side.need(20)}
    else:
        more = {"tests": ((f"length:{at.strain}", 0, 6 - side.partner.least(at.strain)),)}
    yield [
        side.fit(
            suit,
            at.cheapest(suit),
            "escape",
            cards=5 + max(2, at.cheapest(suit)),
            leeway=NARROW,
            **more,
        )
        for suit in side.suits
        if suit != at.strain
    ]
