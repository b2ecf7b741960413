"""The stock of puzzles: a file for each game, which `python -m tools.puzzles` writes."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

import msgspec

from tapete.coach.lessons.replay import Scene, replay
from tapete.coach.lessons.script import Lesson, Step
from tapete.coach.puzzles.solving import Solution
from tapete.core.snapshot import Snapshot

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class StockPuzzle(msgspec.Struct, frozen=True, kw_only=True):
    # The game's name and a digest of the position, so no other puzzle can ever take it.
    id: str
    habit: str
    difficulty: Difficulty
    # The deal's seed. Mining goes on from the highest.
    seed: int
    seat: int
    options: dict[str, Any]
    # The position, as a lesson's `hands` and `cut` are written.
    pack: str
    moves: str
    # What each move costs, the best first. A move within the noise of the best has 0.
    costs: dict[str, float]
    # The wrong move that a weaker player makes, or else the nearest miss.
    tempting: str

    @property
    def game(self) -> str:
        return self.id.partition("-")[0]

    @property
    def right(self) -> list[str]:
        return [move for move, cost in self.costs.items() if not cost]

    def solution(self, tried: str) -> Solution:
        if cost := self.costs[tried]:
            return Solution(False, self.right[0], tried, cost)
        return Solution(True, tried, self.tempting, self.costs[self.tempting])

    def position(self) -> Snapshot:
        step = Step("", hands=(self.pack,), cut=self.moves)
        scene = replay(Lesson(self.game, "", (step,), self.seat, self.options), ())
        assert isinstance(scene, Scene)
        return scene.snapshot


@cache
def stock(game: str) -> Mapping[str, StockPuzzle]:
    """By id. A game may have none."""
    file = files("tapete.coach.puzzles") / f"{game}.jsonl"
    lines = file.read_bytes() if file.is_file() else b""
    return {one.id: one for one in msgspec.json.Decoder(StockPuzzle).decode_lines(lines)}
