"""What is played in the arena, and by whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from tapete import bots, games
from tapete.bots.bridge.play import solver
from tapete.bots.strategy import Roster, Strategy
from tapete.core import record
from tapete.core.errors import BadRules, quoted, unknown
from tapete.core.snapshot import Snapshot

ENGINE = "cmd:"
SIDES = ("A", "B")


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    # Each is a level, or `ENGINE` and a command.
    players: tuple[str, str]
    preset: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 0
    # A takes each seat in turn against a table of Bs, in place of alternating with them.
    alone: bool = False
    work: float = 1.0
    # The seconds that an outside engine has for a move.
    move_time: float = 30.0
    bidding_only: bool = False

    @property
    def roster(self) -> Roster:
        return bots.roster(games.find(self.game).name)

    @property
    def has_engine(self) -> bool:
        return any(name.startswith(ENGINE) for name in self.players)

    def check(self) -> None:
        """Raise whatever is wrong with it, before anything is played or written."""
        for name in self.players:
            if not name.startswith(ENGINE):
                self.strategy(name)
            elif not name.removeprefix(ENGINE).strip():
                raise BadRules("engine-needs-command")
        if self.opening(1).game.partnerships and self.alone:
            raise BadRules("alone-with-partner", game=self.game)
        if self.bidding_only and self.game != "bridge":
            raise BadRules("bidding-only-is-bridge", game=self.game)
        if self.bidding_only and not solver.available():
            raise BadRules("bidding-only-needs-solver")
        for flag, value in (("--work", self.work), ("--move-time", self.move_time)):
            if not 0 < value < inf:
                raise BadRules("not-above-zero", flag=flag, value=f"{value:g}")

    def strategy(self, level: str) -> Strategy:
        known = {**self.roster.levels, **self.roster.baselines}
        if level not in known:
            if any(mark in level for mark in "./\\ "):
                raise BadRules("engine-needs-prefix", name=quoted(level))
            raise unknown("level", level, [*known, f"{ENGINE}COMMAND"])
        return known[level]

    def opening(self, deal: int) -> Snapshot:
        """A match of one deal, which plays like this deal of a longer one."""
        whole = self._whole_match()
        options = {**self.options, **self.roster.deal_options(whole.rules, deal), "deals": 1}
        return Snapshot.open(whole.game, whole.preset, options)

    def lineups(self, seats: int) -> list[list[int]]:
        """For each playing of a deal, the side that sits in each seat: 0 is A."""
        if self.alone:
            return [[int(seat != own) for seat in range(seats)] for own in range(seats)]
        return [[(seat + shift) % 2 for seat in range(seats)] for shift in (0, 1)]

    def identity(self) -> dict[str, object]:
        """All that a deal's result depends on, as JSON-ready data."""
        header = record.header(self._whole_match())
        return {
            "game": self.game,
            **dict(zip(SIDES, self.players, strict=True)),
            **{name: header[name] for name in ("preset", "rules_version", "options")},
            "seed": self.seed,
            "alone": self.alone,
            "work": self.work,
            "bidding_only": self.bidding_only,
        }

    def _whole_match(self) -> Snapshot:
        preset = self.preset or self.roster.arena_preset
        return Snapshot.open(games.find(self.game), preset, self.options)
