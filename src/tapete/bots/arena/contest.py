"""What is played in the arena, and by whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from tapete import bots, games
from tapete.bots.arena import outside
from tapete.bots.bridge.play import solver
from tapete.bots.strategy import Roster, Strategy, check_work
from tapete.core import record
from tapete.core.errors import BadRules, quoted, unknown
from tapete.core.snapshot import Snapshot

SIDES = ("A", "B")


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    # Each is a level, or an outside player.
    players: tuple[str, str]
    preset: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 0
    # A takes each seat in turn against a table of Bs, in place of alternating with them.
    alone: bool = False
    work: float = 1.0
    # The seconds that an outside player has for a move.
    move_time: float = 30.0
    bidding_only: bool = False
    # Whole matches, in place of single deals.
    matches: bool = False
    # Whether each result carries its games as records.
    keeps_records: bool = False

    @property
    def roster(self) -> Roster:
        return bots.roster(games.find(self.game).name)

    @property
    def has_engine(self) -> bool:
        return any(map(outside.is_outside, self.players))

    @property
    def unit(self) -> str:
        return "match" if self.matches else "deal"

    @property
    def margin_unit(self) -> str:
        if self.matches:
            return "match"
        matchpoints = self.roster.plays_for_matchpoints(self._whole_match().rules)
        return "matchpoints" if matchpoints else self.roster.margin_unit

    @property
    def versions(self) -> dict[str, int | None]:
        """By side. That of an outside player is not known."""
        return {
            side: None if outside.is_outside(name) else self.roster.version_of(name)
            for side, name in zip(SIDES, self.players, strict=True)
        }

    @property
    def even_share(self) -> float:
        """The share of the wins that A would get against its equal."""
        return 1 / self.opening(1).rules.seats if self.alone else 0.5

    def check(self) -> None:
        """Raise whatever is wrong with it, before anything is played or written."""
        for name in self.players:
            if outside.is_outside(name):
                outside.check(name)
            else:
                self.strategy(name)
        if self.opening(1).game.partnerships and self.alone:
            raise BadRules("alone-with-partner", game=self.game)
        if self.bidding_only and self.game != "bridge":
            raise BadRules("bidding-only-is-bridge", game=self.game)
        if self.bidding_only and not solver.available():
            raise BadRules("bidding-only-needs-solver")
        if self.bidding_only and (self.matches or self.keeps_records):
            flag = "--matches" if self.matches else "--records"
            raise BadRules("flags-conflict", one="--bidding-only", other=flag)
        check_work(self.work, "--work")
        if not 0 < self.move_time < inf:
            raise BadRules("not-above-zero", flag="--move-time", value=f"{self.move_time:g}")

    def strategy(self, level: str) -> Strategy:
        known = {**self.roster.levels, **self.roster.baselines}
        if level not in known:
            if any(mark in level for mark in "./\\ :"):
                raise BadRules("engine-needs-prefix", name=quoted(level))
            raise unknown("level", level, [*known, *outside.FORMS])
        return known[level]

    def opening(self, deal: int) -> Snapshot:
        """The whole match; or one of a single deal, which plays like this deal of a longer one."""
        whole = self._whole_match()
        if self.matches:
            return whole
        options = {**self.options, **self.roster.deal_options(whole.rules, deal), "deals": 1}
        return Snapshot.open(whole.game, whole.preset, options)

    def lineups(self, seats: int) -> list[list[int]]:
        """For each playing of a deal, the side that sits in each seat: 0 is A."""
        if self.alone:
            return [[int(seat != own) for seat in range(seats)] for own in range(seats)]
        return [[(seat + shift) % 2 for seat in range(seats)] for shift in (0, 1)]

    def identity(self) -> dict[str, object]:
        """All that a deal's result depends on but `versions`, as JSON-ready data."""
        header = record.header(self._whole_match())
        return {
            "game": self.game,
            **dict(zip(SIDES, self.players, strict=True)),
            **{name: header[name] for name in ("preset", "rules_version", "options")},
            "seed": self.seed,
            "alone": self.alone,
            "work": self.work,
            "bidding_only": self.bidding_only,
            "matches": self.matches,
        }

    def _whole_match(self) -> Snapshot:
        preset = self.preset or (None if self.matches else self.roster.arena_preset)
        return Snapshot.open(games.find(self.game), preset, self.options)
