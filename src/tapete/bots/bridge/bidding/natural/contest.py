"""When the opponents hold the contract, or have doubled ours."""

from typing import Any

from tapete.bots.bridge.bidding.hand import has
from tapete.bots.bridge.bidding.meaning import Leeway, Meaning
from tapete.bots.bridge.bidding.natural import doubles
from tapete.bots.bridge.bidding.natural.side import GAME, MAJORS, NARROW, WIDE, Groups, Side
from tapete.bots.bridge.bidding.position import GAME_LEVEL
from tapete.games.bridge.auction import REDOUBLE


def calls(side: Side) -> Groups:
    at = side.at
    may_double = not doubles.is_of_a_convention(side) or side.low
    asks_for_a_suit = doubles.are_for_takeout(side)
    if at.level >= 4:
        yield [_onward(side, s) for s in side.suits if at.shown_fit(s) >= 3 and at.cheapest(s) > 4]
    if may_double and not asks_for_a_suit:
        yield from doubles.penalties(side)
    supported = [suit for suit in side.suits if side.partner.least(suit) >= 2]
    yield [_compete(side, suit) for suit in supported if at.cheapest(suit) <= 4]
    if at.strain != "NT":
        yield [
            _compete(side, suit, short=True) for suit in supported if 3 <= at.cheapest(suit) <= 4
        ]
    yield [_barrage(side, suit) for suit in supported if side.partner.least(suit) >= 5]
    others = [suit for suit in side.suits if suit not in supported and at.cheapest(suit) <= 4]
    yield [_own_suit(side, suit, 6) for suit in others]
    if may_double and asks_for_a_suit:
        yield [doubles.takeout(side)]
    yield [_own_suit(side, s, 5) for s in others if s in at.unbid_suits and at.cheapest(s) <= 3]
    if side.low:
        yield [side.notrump(1, "part-score", 20, side.need(GAME - 2), leeway=NARROW)]


def _compete(side: Side, suit: str, short: bool = False) -> Meaning:
    """The law of total tricks: as many as the side has trumps, or one more if short in theirs."""
    level = side.at.cheapest(suit)
    total = 12 + 2 * level + side.at.vulnerable + 2 * side.times_competed
    if short:
        tests = ((f"length:{side.at.strain}", 0, 1),)
        return side.fit(suit, level, "compete", total + 2, level + 5, tests=tests, leeway=NARROW)
    return side.fit(suit, level, "compete", total, max(8, level + 6), leeway=WIDE)


def _barrage(side: Side, suit: str) -> Meaning:
    """Game or more on trumps alone, once the opponents are on their way to theirs."""
    at = side.at
    level = max(at.cheapest(suit), GAME_LEVEL[suit])
    trumps = level + 6 + (at.level < 3) + (at.vulnerable or level > 4)
    return side.fit(suit, level, "compete", 0, trumps, leeway=Leeway(2, 2))


def _own_suit(side: Side, suit: str, length: int) -> Meaning:
    at = side.at
    level = at.cheapest(suit)
    length = max(length, at.own.least(suit) + 1, level + 3 if length > 5 else 0)
    total = 13 + 2 * level + 3 * (length == 5) + at.vulnerable - 2 * at.last_chance
    total += 3 * side.times_competed
    # Partner may be trusted for a few points, unless the opponents have shown them.
    theirs = sum(picture.hcp[0] for picture in at.pictures[1::2])
    least = min(side.need(total), total - (6 if theirs < 20 else 3))
    tests = (has(f"{'fair' if level < 3 else 'good'}:{suit}"),)
    leeway = Leeway(4, 1 if length > 5 else 0)
    return side.suit(suit, "compete", length, least, tests=tests, leeway=leeway)


def _onward(side: Side, suit: str) -> Meaning:
    """At the five level or higher, to make or to save."""
    at = side.at
    level = at.cheapest(suit)
    saves = at.they_are_vulnerable and not at.vulnerable
    total = 8 + 4 * level if suit in MAJORS and not saves else 2 + 4 * level
    total += 3 * side.times_competed
    return side.fit(suit, level, "compete", total, level + 5, leeway=Leeway(6, 1))


def escapes(side: Side) -> Groups:
    """From a doubled part-score for which the side has no fit, or from their redoubled one."""
    at = side.at
    to_play = at.last_chance or at.meanings[-1].name == "penalty" or at.calls[-1] == REDOUBLE
    has_run = any(meaning.name == "escape" for meaning in at.meanings[-4::-4])
    if at.level > 3 or at.in_game or has_run or not to_play or at.must_bid:
        return
    if not at.is_ours and REDOUBLE not in at.calls[-3:]:
        return
    if at.strain == "NT" or not at.is_ours:
        more: dict[str, Any] = {"most": side.need(20)}
    elif at.strain == side.agreed:
        return
    else:
        more = {"tests": ((f"length:{at.strain}", 0, 6 - max(3, side.partner.least(at.strain))),)}
    others = [(suit, at.cheapest(suit)) for suit in side.suits if suit != at.strain]
    yield [
        side.fit(suit, level, "escape", cards=5 + max(2, level), leeway=NARROW, **more)
        for suit, level in others
    ]
    if at.strain == "NT" and at.is_ours:
        more = {"most": side.need(17), "tests": (("balanced", 0, 0),)}
    if at.strain == "NT" or not at.is_ours:
        yield [side.fit(s, level, "escape", cards=6, leeway=NARROW, **more) for s, level in others]
