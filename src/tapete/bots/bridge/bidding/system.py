"""Reads the rules in `sayc/`, and gives the meanings that they allow in a position."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import dropwhile

from tapete.bots.bridge.bidding import constraints
from tapete.bots.bridge.bidding.meaning import Force, Leeway, Meaning
from tapete.bots.bridge.bidding.patterns import VARIABLES, Bindings, Pattern, completions
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition
from tapete.games.bridge.auction import PASS, RANK

# Earlier files take priority.
_FILES = ("slams", "openings", "notrump", "responses", "rebids", "defence")
_FORCES: dict[str, Force] = {"I": "invites", "F": "round", "G": "game", "E": "final"}
_VARIABLE = re.compile(r"(?<![a-zA-Z])([MWmnxyzw])(?![a-zA-Z])")
# Partner counts on these to the point, as on any artificial call.
_EXACT = ("notrump", "opening", "no-opening", "weak-two", "preempt", "strong-natural")


@dataclass(frozen=True, slots=True)
class Rule:
    call: str
    words: tuple[constraints.Word, ...]
    # All of its meaning that is the same in every auction.
    blank: Meaning
    variables: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Section:
    patterns: tuple[Pattern, ...]
    rules: list[Rule]


@cache
def sections() -> list[Section]:
    found: list[Section] = []
    prefixes: dict[str, list[str]] = {}
    shared_words = ""
    lines = (
        line.partition("#")[0].strip()
        for name in _FILES
        for line in (files(__package__) / "sayc" / f"{name}.txt").read_text("utf-8").splitlines()
    )
    for priority, line in enumerate(filter(None, lines)):
        if line.startswith("$"):
            name, _, alternatives = line.partition(" = ")
            prefixes[name] = alternatives.split(";")
        elif line.startswith("@"):
            patterns, _, shared_words = line[1:].partition("|")
            texts = [text for part in patterns.split(";") for text in _expanded(part, prefixes)]
            found.append(Section(tuple(map(Pattern.read, texts)), []))
        else:
            call, words, flags, name = (part.strip() for part in line.split("|"))
            found[-1].rules.append(_rule(call, f"{shared_words} {words}", flags, name, priority))
    return found


def _expanded(text: str, prefixes: dict[str, list[str]]) -> list[str]:
    head, _, rest = text.strip().partition(" ")
    return [f"{prefix} {rest}" for prefix in prefixes[head]] if head.startswith("$") else [text]


def _rule(call: str, words: str, flags: str, name: str, priority: int) -> Rule:
    force: Force = next((_FORCES[flag] for flag in flags if flag in _FORCES), "none")
    exact = "A" in flags or name in _EXACT
    leeway = Leeway(0 if exact else 3 if call == PASS or (force == "final" and call != "X") else 2)
    blank = Meaning(
        call, name, force=force, artificial="A" in flags, priority=priority, leeway=leeway
    )
    variables = tuple(dict.fromkeys(_VARIABLE.findall(f"{call[1:]} {words}")))
    return Rule(call, tuple(map(constraints.read, words.split())), blank, variables)


@lru_cache(maxsize=8192)
def _likely(outline: tuple[str, ...]) -> list[Section]:
    """The sections, with only those patterns that have bids, passes and doubles in these places."""
    return _narrowed(_of_length(len(outline)), lambda pattern: pattern.has_outline(outline))


@cache
def _of_length(calls: int) -> list[Section]:
    return _narrowed(sections(), lambda pattern: pattern.floating or len(pattern.parts) == calls)


def _narrowed(wide: list[Section], keep: Callable[[Pattern], bool]) -> list[Section]:
    cut = ((tuple(filter(keep, section.patterns)), section.rules) for section in wide)
    return [Section(patterns, rules) for patterns, rules in cut if patterns]


def meanings(position: AuctionPosition) -> Iterator[Meaning]:
    calls = tuple(dropwhile(lambda call: call == PASS, position.calls))
    for section in _likely(tuple("bid" if call in RANK else call for call in calls)):
        matches = (pattern.match(calls) for pattern in section.patterns)
        bound = next((match for match in matches if match is not None), None)
        for rule in section.rules if bound is not None else ():
            for bindings in completions(bound or {}, rule.variables):
                if meaning := _meaning(rule, bindings, position):
                    yield meaning


def _meaning(rule: Rule, bound: Bindings, position: AuctionPosition) -> Meaning | None:
    call, suit = rule.call, None
    if call not in ("P", "X", "XX"):
        how, named = call[:-1], call[-1]
        strain = "NT" if named == "N" else bound[named] if named in VARIABLES else named
        cheapest = position.cheapest(strain)
        levels = {"=": cheapest, "^": cheapest + 1, "G": GAME_LEVEL[strain]}
        call, suit = f"{levels.get(how, how)}{strain}", None if named == "N" else strain
    if call not in position.legal:
        return None
    if suit and not rule.blank.artificial and position.belongs_to_them(suit):
        return None
    leeway = Leeway() if position.is_early else rule.blank.leeway
    meaning: Meaning | None = rule.blank._replace(call=call, suit=suit, leeway=leeway)
    for word in rule.words:
        meaning = meaning and word(meaning, bound, position)
    return meaning
