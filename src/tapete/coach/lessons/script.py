"""The lessons as data. docs/lessons.md describes the files."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from tapete.games import GAMES


@dataclass(frozen=True, slots=True)
class Step:
    """What happens at the table, in this order, and then what the learner must do."""

    name: str
    hands: Sequence[str] = ()
    # Moves that are jumped over, and moves that are watched.
    cut: str = ""
    moves: str = ""
    # The right answers. With none, the step is only read.
    ask: Sequence[str] = ()
    # Whether the first of them is pointed at from the start.
    guide: bool = False
    # The mistakes that have words of their own, each with a pattern that finds it in a move.
    wrong: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Lesson:
    game: str
    name: str
    steps: tuple[Step, ...]
    seat: int = 0
    options: Mapping[str, object] = field(default_factory=dict)

    @property
    def message(self) -> str:
        """Its title in the catalogues. Each step's words are an attribute of it."""
        return f"lesson-{self.game}-{self.name}"


@cache
def lessons() -> Mapping[str, Lesson]:
    """Every lesson by `game/name`, in teaching order."""
    found = (
        _read(game, file)
        for game in GAMES
        if (folder := files("tapete.coach.lessons") / game).is_dir()
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    )
    return {f"{lesson.game}/{lesson.name}": lesson for lesson in found}


def _read(game: str, file: Traversable) -> Lesson:
    data = tomllib.loads(file.read_text("utf-8"))
    steps = tuple(Step(name, **fields) for name, fields in data.pop("steps").items())
    return Lesson(game, file.name.removesuffix(".toml").partition("-")[2], steps, **data)
