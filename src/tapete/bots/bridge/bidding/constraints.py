"""Turns a rule's words about the hand into a meaning. `systems/README.md` lists the words."""

import re
from collections.abc import Callable
from functools import cache, partial

from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import ANY_STRENGTH, Meaning, Range
from tapete.bots.bridge.bidding.natural.doubles import beats
from tapete.bots.bridge.bidding.patterns import Bindings
from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import RANK, STRAINS

# Gives the meaning with one more condition, or None if the condition rules it out here.
Word = Callable[[Meaning, Bindings, AuctionPosition], Meaning | None]

_RANGE = r"(\d+)(\+|-\d*)?"
_SUIT = "[CDHSMWmnxyzw]"
_STRENGTH = re.compile(rf"([co]?)([ps]?){_RANGE}(?::({_SUIT}))?")
_LENGTH = re.compile(rf"({_SUIT}|majors|minors|unbid|theirs){_RANGE}")
_COMPARED = re.compile(rf"({_SUIT})(<|>|>=|!)({_SUIT})")
_LEVEL = re.compile(rf"L{_RANGE}")
_LOSERS = re.compile(rf"losers{_RANGE}")
_COUNT = re.compile(r"(aces|kings)=(\d)")
_SHAPES: dict[str, Limit] = {
    "unbal": ("balanced", 0, 0),
    "semi": ("short-suits", 0, 0),
    "novoid": ("voids", 0, 0),
    "shapely": ("short-suits", 1, 3),
    "no6": ("longest", 0, 5),
    "rule20": ("rule20", 20, 99),
    "rule15": ("rule15", 15, 99),
}
_QUALITIES = {"longest": "is-longest"} | {
    name: name for name in ("solid", "strong", "good", "fair", "headed", "ace", "feature", "stop")
}
# Balanced hands outside the opening range are split between the cheapest rebid and the jump.
_NOTRUMPS: dict[str, Callable[[int, int], Range]] = {
    "nt": lambda low, high: (low, high),
    "low-nt": lambda low, high: (12, low - 1) if low > 12 else (high + 1, 17),
    "high-nt": lambda _, high: (high + 1, 19) if high > 14 else (18, 19),
}


@cache
def read(word: str) -> Word:
    name, _, about = word.removeprefix("!").partition(":")
    if word in _SHAPES:
        return lambda meaning, _, __: _testing(meaning, _SHAPES[word])
    if word in ("stop", "stopall"):
        return partial(_stopped, word == "stopall")
    if name in _QUALITIES:
        held = int(not word.startswith("!"))
        return lambda meaning, bound, _: _testing(
            meaning,
            (f"{_QUALITIES[name]}:{bound.get(about, about) or meaning.call[1:]}", held, held),
        )
    if found := _LOSERS.fullmatch(word):
        losers = ("losers", *_range(found[1], found[2], 12))
        return lambda meaning, _, __: _testing(meaning, losers)
    if word in _NOTRUMPS:
        return lambda meaning, _, at: meaning._replace(strength=_NOTRUMPS[word](*at.card.notrump))
    if word == "beats":
        return lambda meaning, _, at: _testing(meaning, *beats(at))
    if word == "bal":
        return lambda meaning, _, __: meaning._replace(balanced=True)
    if found := _LEVEL.fullmatch(word):
        return partial(_at_level, _range(found[1], found[2], 7))
    if found := _COMPARED.fullmatch(word):
        return partial(_compared, found[1], found[2], found[3])
    if found := _COUNT.fullmatch(word):
        told = f"{found[1]}-told", int(found[2]), int(found[2])
        return lambda meaning, _, __: _testing(meaning, told)
    if found := _LENGTH.fullmatch(word):
        return partial(_of_length, found[1], _range(found[2], found[3], 13))
    if found := _STRENGTH.fullmatch(word):
        return partial(_of_strength, found[1], found[2], _range(found[3], found[4], 40), found[5])
    raise ValueError(f"unknown word {word}")


def _range(low: str, tail: str | None, most: int) -> Range:
    if tail == "-":
        return 0, int(low)
    return int(low), most if tail == "+" else int(tail[1:]) if tail else int(low)


def _testing(meaning: Meaning, *limits: Limit) -> Meaning:
    return meaning._replace(tests=meaning.tests + limits)


def _stopped(unbid_too: bool, meaning: Meaning, _: Bindings, at: AuctionPosition) -> Meaning:
    suits = at.their_suits + at.unbid_suits * unbid_too
    return _testing(meaning, *(has(f"stop:{suit}") for suit in suits))


def _at_level(levels: Range, meaning: Meaning, _: Bindings, at: AuctionPosition) -> Meaning | None:
    level = int(meaning.call[0]) if meaning.call in RANK else at.level
    return meaning if levels[0] <= level <= levels[1] else None


def _compared(
    one: str, sign: str, other: str, meaning: Meaning, bound: Bindings, _: AuctionPosition
) -> Meaning | None:
    one, other = bound.get(one, one), bound.get(other, other)
    if sign == ">=":
        return _testing(meaning, (f"longer:{one}:{other}", 0, 13))
    above = STRAINS.index(one) - STRAINS.index(other)
    return meaning if {"<": above < 0, ">": above > 0, "!": above != 0}[sign] else None


def _of_length(
    name: str, span: Range, meaning: Meaning, bound: Bindings, at: AuctionPosition
) -> Meaning:
    groups = {"majors": "HS", "minors": "CD", "unbid": at.unbid_suits, "theirs": at.their_suits}
    suits = groups.get(name, bound.get(name, name))
    lengths = dict(meaning.lengths)
    for suit in suits:
        low, high = lengths.get(suit, span)
        lengths[suit] = max(low, span[0]), min(high, span[1])
    return meaning._replace(lengths=lengths)


def _of_strength(
    base: str,
    counting: str,
    span: Range,
    trumps: str | None,
    meaning: Meaning,
    bound: Bindings,
    at: AuctionPosition,
) -> Meaning | None:
    offset = {"": 0, "c": -at.partner.strength[0], "o": at.own.strength[0]}[base]
    low, high = span[0] and max(0, span[0] + offset), span[1] + offset * (span[1] < 40)
    if high < low:
        return None
    suit = bound.get(trumps, trumps) if trumps else meaning.call[1:]
    measure = {"": "hcp", "p": "points", "s": f"support:{suit}"}[counting]
    if meaning.strength == ANY_STRENGTH:
        return meaning._replace(strength=(low, high), measure=measure)
    # The first range is what the call shows; a second only narrows who makes it.
    return _testing(meaning, (measure, low, high))
