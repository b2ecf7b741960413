"""Moves, and the offers that say which are legal."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from tapete.core.cards import parse_card
from tapete.core.errors import BadNotation, quoted


class Move(NamedTuple):
    """A verb and its arguments, in their one canonical spelling and order."""

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


# Reads the words after a verb. Returns None where their number or shape is wrong.
ArgumentReader = Callable[[list[str]], tuple[str, ...] | None]


def no_words(words: list[str]) -> tuple[str, ...] | None:
    return None if words else ()


def one_card(words: list[str]) -> tuple[str, ...] | None:
    return (parse_card(words[0]),) if len(words) == 1 else None


def one_number(words: list[str]) -> tuple[str, ...] | None:
    return (str(int(words[0])),) if re.fullmatch("[0-9]{1,3}", " ".join(words)) else None


def parse_move(line: object, verbs: Mapping[str, ArgumentReader], examples: str) -> Move:
    words = line.split() if isinstance(line, str) else []
    verb = words[0].lower() if words else ""
    args = verbs[verb](words[1:]) if verb in verbs else None
    if args is None:
        raise BadNotation("bad-move", text=quoted(line), examples=examples)
    return Move(verb, args)


@dataclass(frozen=True, slots=True)
class Offer:
    """One decision: `verb` followed by any `pick` of `choices`, which are in canonical order.

    `token` names the decision from public facts alone, and never comes back in a match.
    `race` marks a move that competes in the open race, or one that ends it.
    """

    verb: str
    token: str
    choices: tuple[str, ...] = ()
    pick: int = 0
    race: Literal["enters", "ends"] | None = None

    def moves(self) -> Iterator[Move]:
        for chosen in dict.fromkeys(combinations(self.choices, self.pick)):
            yield Move(self.verb, chosen)

    def allows(self, move: Move) -> bool:
        verb, args = move
        if verb != self.verb or len(args) != self.pick:
            return False
        if self.pick == 1:
            return args[0] in self.choices
        return all(args.count(arg) <= self.choices.count(arg) for arg in args)
