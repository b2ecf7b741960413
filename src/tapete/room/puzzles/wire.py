"""What the puzzle pages send and get. Their types are generated from these."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from tapete.coach.puzzles.solving import Solution
from tapete.coach.puzzles.stock import Difficulty
from tapete.room import replies
from tapete.room.requests import Request


class Answer(Request):
    # None lets a race go by.
    move: str | None


class Question(Request):
    """Why one move is better than another, as a `Solution` names them."""

    better: str | None
    worse: str | None


ANSWER, QUESTION = TypeAdapter(Answer), TypeAdapter(Question)


@dataclass(frozen=True, slots=True)
class Due:
    # The ids of the puzzles for today, in the order to try them.
    today: list[str]
    # How many more are to come back, and in how many days the first of them does.
    later: int
    days: int | None


@dataclass(frozen=True, slots=True)
class Kind:
    """The stock's puzzles of one game, habit and difficulty."""

    game: str
    habit: str
    difficulty: Difficulty
    count: int
    tried: int
    solved: int


@dataclass(frozen=True, slots=True)
class Overview:
    due: Due
    kinds: list[Kind]


@dataclass(frozen=True, slots=True)
class Next:
    id: str | None


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The table as the seat saw it, with nothing of the answer."""

    id: str
    table: replies.TableInfo
    play: replies.PlayInfo
    # All that the seat was told in this deal.
    facts: tuple[Any, ...]
    glosses: Any
    # A puzzle of the stock has a difficulty, and a player's own mistake the path of its review.
    difficulty: Difficulty | None
    review: str | None


@dataclass(frozen=True, slots=True)
class Outcome:
    solution: Solution
    # In how many days the puzzle comes back, if it does.
    days: int | None
