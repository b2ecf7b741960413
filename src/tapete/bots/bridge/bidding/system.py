"""Reads the rules in `sayc/`, and gives the meanings that they allow in a position."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import dropwhile

from tapete.bots.bridge.bidding.constraints import constrain
from tapete.bots.bridge.bidding.meaning import Force, Meaning
from tapete.bots.bridge.bidding.patterns import VARIABLES, Bindings, Pattern, completions
from tapete.bots.bridge.bidding.position import GAME_LEVEL, Position
from tapete.games.bridge.auction import PASS

# Earlier files take priority.
_FILES = ("slams", "openings", "notrump", "responses", "rebids", "defence")
_FORCES: dict[str, Force] = {"I": "invites", "F": "round", "G": "game", "E": "final"}
_VARIABLE = re.compile(r"(?<![a-zA-Z])([MWmnxyzw])(?![a-zA-Z])")


@dataclass(frozen=True, slots=True)
class Rule:
    call: str
    words: tuple[str, ...]
    flags: str
    name: str
    priority: int
    variables: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Section:
    patterns: tuple[Pattern, ...]
    rules: list[Rule]


@cache
def sections() -> list[Section]:
    found: list[Section] = []
    prefixes: dict[str, list[str]] = {}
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
            texts = [text for part in line[1:].split(";") for text in _expanded(part, prefixes)]
            found.append(Section(tuple(map(Pattern.read, texts)), []))
        else:
            call, words, flags, name = (part.strip() for part in line.split("|"))
            variables = tuple(dict.fromkeys(_VARIABLE.findall(f"{call[1:]} {words}")))
            found[-1].rules.append(
                Rule(call, tuple(words.split()), flags, name, priority, variables)
            )
    return found


def _expanded(text: str, prefixes: dict[str, list[str]]) -> list[str]:
    head, _, rest = text.strip().partition(" ")
    return [f"{prefix} {rest}" for prefix in prefixes[head]] if head.startswith("$") else [text]


def meanings(position: Position) -> Iterator[Meaning]:
    calls = tuple(dropwhile(lambda call: call == PASS, position.calls))
    for section in sections():
        matches = (pattern.match(calls) for pattern in section.patterns)
        bound = next((match for match in matches if match is not None), None)
        for rule in section.rules if bound is not None else ():
            for bindings in completions(bound or {}, rule.variables):
                if meaning := _meaning(rule, bindings, position):
                    yield meaning


def _meaning(rule: Rule, bound: Bindings, position: Position) -> Meaning | None:
    call, suit = rule.call, None
    if call not in ("P", "X", "XX"):
        how, named = call[:-1], call[-1]
        strain = "NT" if named == "N" else bound[named] if named in VARIABLES else named
        cheapest = position.cheapest(strain)
        levels = {"=": cheapest, "^": cheapest + 1, "G": GAME_LEVEL[strain]}
        call, suit = f"{levels.get(how, how)}{strain}", None if named == "N" else strain
    if call not in position.legal:
        return None
    force: Force = next((_FORCES[flag] for flag in rule.flags if flag in _FORCES), "none")
    meaning: Meaning | None = Meaning(
        call,
        rule.name,
        force=force,
        artificial="A" in rule.flags,
        priority=rule.priority,
        suit=suit,
    )
    for word in rule.words:
        meaning = meaning and constrain(meaning, word, bound, position)
    return meaning
