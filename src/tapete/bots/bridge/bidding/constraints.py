"""Turns a rule's words into a meaning. `sayc/README.md` lists the words."""

import re
from collections.abc import Callable
from dataclasses import replace

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Meaning, Range
from tapete.bots.bridge.bidding.patterns import Bindings
from tapete.bots.bridge.bidding.position import Position
from tapete.games.bridge.auction import PASS, STRAINS

_RANGE = r"(\d+)(\+|-\d*)?"
_SUIT = "[CDHSMWmnxyzw]"
_STRENGTH = re.compile(rf"([psc]?){_RANGE}(?::({_SUIT}))?")
_LENGTH = re.compile(rf"({_SUIT}|majors|minors|unbid|theirs){_RANGE}")
_COMPARED = re.compile(rf"({_SUIT})(<|>|>=|!)({_SUIT})")
_LEVEL = re.compile(rf"L{_RANGE}")
_COUNT = re.compile(r"(aces|kings)=([\d,]+)")


def _range(low: str, tail: str | None, most: int) -> Range:
    if tail == "-":
        return 0, int(low)
    return int(low), most if tail == "+" else int(tail[1:]) if tail else int(low)


def _seat(position: Position) -> int:
    calls = position.calls
    return next((at for at, call in enumerate(calls) if call != PASS), len(calls)) + 1


_SITUATIONS: dict[str, Callable[[Position], bool]] = {
    "nv": lambda position: not position.vulnerable,
    "seat3": lambda position: _seat(position) == 3,
    "seat123": lambda position: _seat(position) <= 3,
    "seat4": lambda position: _seat(position) == 4,
    "passed": lambda position: (
        _seat(position) > len(position.calls) % 4 + 1 and len(position.calls) > 3
    ),
    "unpassed": lambda position: not _SITUATIONS["passed"](position),
}

_TESTS: dict[str, Callable[[Hand, str, Position], bool]] = {
    "unbal": lambda hand, _, __: not hand.balanced,
    "semi": lambda hand, _, __: hand.shape[3] >= 2,
    "novoid": lambda hand, _, __: hand.shape[3] >= 1,
    "no6": lambda hand, _, __: hand.shape[0] < 6,
    "rule20": lambda hand, _, __: hand.hcp + hand.shape[0] + hand.shape[1] >= 20,
    "rule15": lambda hand, _, __: hand.hcp + hand.lengths["S"] >= 15,
    "stop": lambda hand, _, position: all(map(hand.stops, position.their_suits)),
    "stopall": lambda hand, _, position: all(
        map(hand.stops, position.unbid_suits + position.their_suits)
    ),
    "good": lambda hand, suit, _: hand.is_good(suit),
    "strong": lambda hand, suit, _: hand.honours(suit) >= 3 or hand.honours(suit, "AK") == 2,
    "fair": lambda hand, suit, _: hand.honours(suit) >= 2,
    "feature": lambda hand, suit, _: hand.honours(suit, "AK") >= 1 and hand.stops(suit),
    "longest": lambda hand, suit, _: hand.lengths[suit] == hand.shape[0],
}


def constrain(meaning: Meaning, word: str, bound: Bindings, position: Position) -> Meaning | None:
    """The meaning with one more condition, or None if the word rules it out here."""

    def suit(name: str) -> str:
        return bound.get(name, name)

    def testing(test: Callable[[Hand], bool]) -> Meaning:
        return replace(meaning, tests=(*meaning.tests, test))

    name, _, about = word.partition(":")
    if word in _SITUATIONS:
        return meaning if _SITUATIONS[word](position) else None
    if name == "after":
        last = position.partners_last
        return meaning if last and last.name == about else None
    if name in _TESTS:
        subject = suit(about) if about else meaning.call[1:]
        return testing(lambda hand: _TESTS[name](hand, subject, position))
    if word == "bal":
        return replace(meaning, balanced=True)
    if found := _LEVEL.fullmatch(word):
        low, high = _range(found[1], found[2], 7)
        bid = meaning.call if meaning.call[0].isdigit() else position.top_bid or "0"
        return meaning if low <= int(bid[0]) <= high else None
    if found := _COMPARED.fullmatch(word):
        one, sign, other = suit(found[1]), found[2], suit(found[3])
        if sign == ">=":
            return testing(lambda hand: hand.lengths[one] >= hand.lengths[other])
        above = STRAINS.index(one) - STRAINS.index(other)
        return meaning if {"<": above < 0, ">": above > 0, "!": above != 0}[sign] else None
    if found := _COUNT.fullmatch(word):
        rank, counts = found[1][0].upper(), found[2]
        return testing(lambda hand: str(hand.count(rank)) in counts)
    if found := _LENGTH.fullmatch(word):
        groups = {
            "majors": "HS",
            "minors": "CD",
            "unbid": position.unbid_suits,
            "theirs": position.their_suits,
        }
        span = _range(found[2], found[3], 13)
        suits = groups.get(found[1], suit(found[1]))
        return replace(meaning, lengths={**meaning.lengths, **dict.fromkeys(suits, span)})
    if found := _STRENGTH.fullmatch(word):
        kind, (low, high) = found[1], _range(found[2], found[3], 40)
        if kind == "c":
            shown = position.partner.strength[0]
            low, high = max(0, low - shown), high - shown if high < 40 else 40
        measure = {"p": "length", "s": suit(found[4] or meaning.call[1:])}.get(kind, "hcp")
        if meaning.strength == (0, 40):
            return replace(meaning, strength=(low, high), measure=measure)
        # The first range is what the call shows; a second only narrows who makes it.
        return testing(Meaning(meaning.call, "", (low, high), measure).fits)
    raise ValueError(f"unknown word {word}")
