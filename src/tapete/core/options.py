"""House rules: each option describes itself, for validation and for the page's form."""

from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass, field
from typing import Any, Literal

from tapete.core.errors import BadRules, quoted, unknown

Value = bool | int | str | tuple[str, ...] | None

# Any larger number would lose digits in a browser.
_LARGEST = 10**15
# Every view carries the rules. No match of this many deals needs a longer cycle.
LONGEST_CYCLE = 100


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of every game. A game's own rules add theirs."""

    seats: int
    first: int = 0
    deals: int | None = None

    def __post_init__(self) -> None:
        if self.first >= self.seats:
            raise conflict(self, "first", "seats")

    def first_in(self, deal: int) -> int:
        """Who acts first in a deal, counted from 1, where the cards do not decide."""
        return (self.first + deal - 1) % self.seats


@dataclass(frozen=True, slots=True)
class Effect:
    """What a choice does to other options: the defaults that it sets, and those a form hides."""

    defaults: Mapping[str, Value] = field(default_factory=dict)
    hides: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Option:
    """A `choice` is one of `names`, a `cycle` a list of them. `offered` is what a form lists."""

    name: str
    kind: Literal["flag", "number", "choice", "cycle"]
    offered: tuple[Value, ...] = ()
    names: tuple[str, ...] = ()
    least: int = 1
    most: int = _LARGEST
    optional: bool = False
    # By name, for a form. The game's rules apply them.
    effects: Mapping[str, Effect] = field(default_factory=dict, hash=False)

    def read(self, value: object) -> Value:
        if value is None and self.optional:
            return None
        match self.kind, value:
            case "flag", bool():
                return value
            case "number", int() if not isinstance(value, bool):
                if self.least <= value <= self.most:
                    return value
            case "choice", str() if value in self.names:
                return value
            case "cycle", [_, *_] if all(step in self.names for step in value):
                return tuple(map(str, value))
        raise self._refusal(value)

    def _refusal(self, value: object) -> BadRules:
        return BadRules(
            "bad-option",
            option=self.name,
            value=quoted(repr(value)),
            kind="count" if self.kind == "number" and self.most == _LARGEST else self.kind,
            least=self.least,
            most=self.most,
            valid=", ".join(("None",) * self.optional + self.names),
        )


def flag(name: str) -> Option:
    return Option(name, "flag", offered=(False, True))


def choice(name: str, *names: str, optional: bool = False) -> Option:
    return Option(name, "choice", (None,) * optional + names, names, optional=optional)


def common_options(fewest_seats: int, most_seats: int) -> tuple[Option, ...]:
    seats = tuple(range(fewest_seats, most_seats + 1)) if most_seats > fewest_seats else ()
    return (
        Option("seats", "number", seats, least=fewest_seats, most=most_seats),
        Option("first", "number", least=0, most=most_seats - 1),
        Option("deals", "number", (None, 1, 2, 3, 4, 8), optional=True),
    )


def read_options(known: Iterable[Option], given: Mapping[str, object]) -> dict[str, Any]:
    by_name = {option.name: option for option in known}
    for name in given:
        if name not in by_name:
            raise unknown("option", name, by_name)
    return {name: by_name[name].read(value) for name, value in given.items()}


def require_short_cycles(options: Mapping[str, object]) -> None:
    """For new rules. A stored match is not held to it, so that it still opens."""
    for name, value in options.items():
        if isinstance(value, Sized) and not isinstance(value, str) and len(value) > LONGEST_CYCLE:
            raise BadRules("long-cycle", option=name, most=LONGEST_CYCLE, count=len(value))


def conflict(rules: Rules, one: str, other: str) -> BadRules:
    """The error for two options that cannot work together."""
    return BadRules(
        "options-conflict",
        one=one,
        one_value=_spelt(getattr(rules, one)),
        other=other,
        other_value=_spelt(getattr(rules, other)),
    )


def _spelt(value: Value) -> str:
    return ",".join(value) if isinstance(value, tuple) else str(value)
