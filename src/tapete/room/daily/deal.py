"""One deal from one seat, apart from any match: a day's, or one that a table has finished."""

from collections import Counter
from dataclasses import dataclass
from hashlib import sha256

from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.core.cards import Card
from tapete.core.days import Day
from tapete.core.game import Shuffled
from tapete.core.plain import plain
from tapete.core.snapshot import Snapshot
from tapete.games import daily
from tapete.room.tables.state import TableState


@dataclass(frozen=True, slots=True)
class SingleDeal:
    # A match of one deal, before its shuffle.
    opening: Snapshot
    pack: tuple[Card, ...]
    seat: int
    # That of the bots in the other seats.
    level: Level

    @staticmethod
    def of_day(game: object, day: Day) -> "SingleDeal":
        # These bots need little or no search, so a phone's play as a room's do.
        return SingleDeal(*daily.deal_of(game, day), seat=0, level="club")

    @staticmethod
    def of_table(table: TableState, number: int, seat: int) -> "SingleDeal":
        """A finished deal, counted from 1. Nothing of the rest of its match goes with it."""
        match, ended = table.snapshot, table.finished[number - 1]
        game, preset, shuffle = match.game, match.preset, match.finished[number - 1].inputs[0]
        assert isinstance(shuffle, Shuffled)
        rules = match.rules
        options = {**plain(rules), **roster(game.name).deal_options(rules, number), "deals": 1}
        if game.name == "bridge":
            # Only duplicate can start at any vulnerability, or score a deal by itself.
            view, preset = match.before_deal(number).apply(shuffle)[0].view(None), "duplicate"
            vulnerable = ("None", "NS", "EW", "All")[view.vulnerable[0] + 2 * view.vulnerable[1]]
            options.update(scoring=preset, honours=False, first=view.dealer, vulnerable=vulnerable)
        levels = Counter(one.bot for one in ended.seats if one.bot and not one.player)
        level = max(levels, key=levels.__getitem__, default=ended.settings.level)
        return SingleDeal(Snapshot.reopen(game, preset, options), shuffle.cards, seat, level)

    @property
    def game(self) -> str:
        return self.opening.game.name

    @property
    def key(self) -> str:
        """The same however the cards come to a player, so that they have only one attempt."""
        return sha256(f"{self.game}/{self.seat}/{' '.join(self.pack)}".encode()).hexdigest()[:24]

    def dealt(self) -> Snapshot:
        return self.opening.apply(Shuffled(self.pack))[0]
