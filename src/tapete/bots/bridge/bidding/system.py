"""Reads the rules in `systems/`, and gives the meanings that they allow in a position."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import dropwhile

from tapete.bots.bridge.bidding import constraints, situations
from tapete.bots.bridge.bidding.meaning import Force, Leeway, Meaning
from tapete.bots.bridge.bidding.patterns import JUMPS, VARIABLES, Bindings, Pattern, completions
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition, is_game
from tapete.games.bridge.auction import PASS, RANK, Call

# Earlier files take priority.
_FILES = (
    *("prefixes", "slams", "switches", "two-over-one", "five-card-major", "openings"),
    *("notrump", "responses", "rebids", "later-rounds", "overcalls", "advances"),
)
_FORCES: dict[str, Force] = {"I": "invites", "F": "round", "G": "game", "E": "final"}
_VARIABLE = re.compile(r"(?<![a-zA-Z])([MWmnxyzw])(?![a-zA-Z])")
# Partner counts on these to the point, as on any artificial call.
_EXACT = ("notrump", "opening", "no-opening", "weak-two", "preempt", "strong-natural")


@dataclass(frozen=True, slots=True)
class Rule:
    call: str
    situations: tuple[situations.Situation, ...]
    words: tuple[constraints.Word, ...]
    # All of its meaning that is the same in every auction.
    blank: Meaning
    variables: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Section:
    patterns: tuple[Pattern, ...]
    situations: tuple[situations.Situation, ...]
    rules: list[Rule]
    # What it takes from later sections: `@` nothing, `@!` its own calls, `@@` the whole auction.
    mark: str


@cache
def sections() -> list[Section]:
    found: list[Section] = []
    prefixes: dict[str, list[str]] = {}
    shared: list[str] = []
    lines = (
        line.partition("#")[0].strip()
        for name in _FILES
        for line in (files(__package__) / f"systems/{name}.txt").read_text("utf-8").splitlines()
    )
    for priority, line in enumerate(filter(None, lines)):
        if line.startswith("$"):
            name, _, alternatives = line.partition(" = ")
            prefixes[name] = _expanded(alternatives, prefixes)
        elif line.startswith("@"):
            mark, _, heading = line.partition(" ")
            patterns, _, words = heading.partition("|")
            texts = _expanded(patterns, prefixes)
            where, shared = _sorted(words)
            found.append(Section(tuple(map(Pattern.read, texts)), where, [], mark))
        else:
            call, words, flags, name = (part.strip() for part in line.split("|"))
            found[-1].rules.append(_rule(call, " ".join((*shared, words)), flags, name, priority))
    return found


def _expanded(patterns: str, prefixes: dict[str, list[str]]) -> list[str]:
    split = (pattern.strip().partition(" ") for pattern in patterns.split(";"))
    return [f"{start} {rest}" for head, _, rest in split for start in prefixes.get(head, (head,))]


def _sorted(words: str) -> tuple[tuple[situations.Situation, ...], list[str]]:
    """The words about the situation, and those about the hand."""
    read = [(word, situations.read(word)) for word in words.split()]
    return tuple(holds for _, holds in read if holds), [word for word, holds in read if not holds]


def _rule(call: str, words: str, flags: str, name: str, priority: int) -> Rule:
    force: Force = next((_FORCES[flag] for flag in flags if flag in _FORCES), "none")
    exact = "A" in flags or "S" in flags or name in _EXACT
    leeway = Leeway(0 if exact else 3 if call == PASS or (force == "final" and call != "X") else 2)
    blank = Meaning(
        call,
        name,
        force=force,
        artificial="A" in flags,
        priority=priority,
        leeway=leeway,
        rare="R" in flags,
        anew="N" in flags,
    )
    where, about_hand = _sorted(words)
    variables = tuple(dict.fromkeys(_VARIABLE.findall(" ".join((call[1:], *about_hand)))))
    return Rule(call, where, tuple(map(constraints.read, about_hand)), blank, variables)


@lru_cache(maxsize=8192)
def _likely(outline: tuple[str, ...]) -> list[Section]:
    """The sections, with only those patterns that have bids, passes and doubles in these places."""
    return _narrowed(_of_length(len(outline)), lambda pattern: pattern.has_outline(outline))


@cache
def _of_length(calls: int) -> list[Section]:
    return _narrowed(sections(), lambda pattern: pattern.floating or len(pattern.parts) == calls)


def _narrowed(wide: list[Section], keep: Callable[[Pattern], bool]) -> list[Section]:
    cut = ((section, tuple(filter(keep, section.patterns))) for section in wide)
    return [replace(section, patterns=patterns) for section, patterns in cut if patterns]


def meanings(position: AuctionPosition) -> Iterator[Meaning]:
    calls = tuple(dropwhile(lambda call: call == PASS, position.calls))
    taken: set[Call] = set()
    for section in _likely(tuple("bid" if call in RANK else call for call in calls)):
        if not all(holds(position) for holds in section.situations):
            continue
        matches = (pattern.match(calls) for pattern in section.patterns)
        bound = next((match for match in matches if match is not None), None)
        if bound is None:
            continue
        found = [
            meaning
            for rule in section.rules
            if all(holds(position) for holds in rule.situations)
            for bindings in completions(bound, rule.variables)
            if (meaning := _meaning(rule, bindings, position)) and meaning.call not in taken
        ]
        yield from found
        if section.mark == "@@":
            return
        if section.mark == "@!":
            taken.update(meaning.call for meaning in found)


def _meaning(rule: Rule, bound: Bindings, position: AuctionPosition) -> Meaning | None:
    call, suit = rule.call, None
    if call not in ("P", "X", "XX"):
        how, named = call[:-1], call[-1]
        strain = "NT" if named == "N" else bound[named] if named in VARIABLES else named
        if how in JUMPS:
            how = str(position.cheapest(strain) + JUMPS[how])
        call = f"{GAME_LEVEL[strain] if how == 'G' else how}{strain}"
        suit = None if named == "N" else strain
    if call not in position.legal:
        return None
    if suit and not rule.blank.artificial and position.belongs_to_them(suit):
        return None
    leeway = Leeway() if position.is_early else rule.blank.leeway
    meaning: Meaning | None = rule.blank._replace(call=call, suit=suit, leeway=leeway)
    if rule.blank.force == "game" and not rule.blank.artificial and is_game(call):
        meaning = meaning and meaning._replace(force="none")
    for word in rule.words:
        meaning = meaning and word(meaning, bound, position)
    return meaning
