"""A table as its log leaves it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct, field

from tapete.coach import covers
from tapete.core.events import Fact
from tapete.core.moves import Move
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.core.tricks import PLAY
from tapete.room.players import Player
from tapete.room.tables import log
from tapete.room.tables.authorship import DealNotes, FinishedDeal
from tapete.room.tables.policy import Policy

Phase = Literal["gathering", "playing", "sheet", "over"]

_HOUR = 3600


class Moment(NamedTuple):
    """A point in a match: a deal's number, and how many of its facts have been told."""

    deal: int
    facts: int


@dataclass(frozen=True, slots=True)
class Look:
    """Cards shown once to a seat, which has not yet said that it has seen them."""

    id: int
    seat: int
    fact: Fact


@dataclass(frozen=True, slots=True)
class Afterwards:
    """What has happened at a table since its match ended. None of it changes a result."""

    # The seats for a rematch.
    seats: tuple[log.Seat, ...]
    # The seats whose players have left.
    left: frozenset[int] = frozenset()


class TableState(Struct, frozen=True):
    """Each move copies it, and a struct is far quicker to copy than a dataclass."""

    snapshot: Snapshot
    bot_seed: int
    # The number of entries so far, which is also the last one's sequence number.
    seq: int = 0
    policy: Policy = field(default_factory=Policy)
    settings: log.Settings = field(default_factory=log.Settings)
    host: Player = ""
    seats: tuple[log.Seat, ...] = ()
    sheet_read: frozenset[int] = frozenset()
    looks: tuple[Look, ...] = ()
    alerts: tuple[log.Alerted, ...] = ()
    chat: tuple[log.Said, ...] = ()
    rematch: str | None = None
    # The tournament or the class that the table belongs to.
    parent: str | None = None
    grouped: log.Grouped | None = None
    fixed: log.FixedDeal | None = None
    # In a fixed deal, the match as it was when its latest race opened.
    race_opening: Snapshot | None = None
    # The match before this deal's shuffle, from which a take-back replays.
    before_deal: Snapshot | None = None
    take_backs: int = 0
    deal: DealNotes = field(default_factory=DealNotes)
    finished: tuple[FinishedDeal, ...] = ()
    afterwards: Afterwards | None = None
    # Those whose seat the host took away, and who have had none since.
    removed: frozenset[Player] = frozenset()
    # For a copy of a record, the seat of whoever saved it.
    imported_seat: int | None = None
    # Set once any of its moves has come from an export.
    from_export: log.FromExport | None = None
    # At a slow table: when each player last looked, how many lines of chat they have missed, and
    # whose forced cards play themselves.
    looked: Mapping[Player, Moment] = {}
    unread_chat: Mapping[Player, int] = {}
    plays_forced: frozenset[Player] = frozenset()

    @property
    def phase(self) -> Phase:
        snapshot = self.snapshot
        if snapshot.pending.over:
            return "over"
        if snapshot.inputs:
            return "playing"
        return "sheet" if snapshot.finished else "gathering"

    @property
    def moment(self) -> Moment:
        return Moment(len(self.finished) + 1, len(self.snapshot.events))

    @property
    def token_mark(self) -> str:
        """Ends each offer's token, as a decision that is taken back must not get its old one."""
        return f"~{self.take_backs}" if self.take_backs else ""

    @property
    def is_solo(self) -> bool:
        return sum(seat.player is not None for seat in self.seats) == 1

    @property
    def allows_hints(self) -> bool:
        coached = covers(self.snapshot.game.name)
        return self.policy.hints and coached and (self.is_solo or self.settings.hints)

    @property
    def allows_blunder_check(self) -> bool:
        return self.allows_hints and self.is_solo

    @property
    def allows_take_backs(self) -> bool:
        return self.policy.take_backs and not self.snapshot.game.tests_memory

    @property
    def turn_seconds(self) -> int:
        """How long a turn may take. Zero is no limit."""
        if self.policy.turn_seconds is not None:
            return self.policy.turn_seconds
        return self.settings.turn_hours * _HOUR or self.settings.turn_seconds

    @property
    def is_slow(self) -> bool:
        """Whether the table goes on with nobody watching, and waits for the absent."""
        return self.turn_seconds >= _HOUR

    @property
    def is_paused(self) -> bool:
        """A slow table stops while bots have every seat, until one of its people comes back."""
        return self.is_slow and not self.people_playing()

    @property
    def lineup(self) -> tuple[log.Seat, ...]:
        """The seats that can still change: the match's own or, once it is over, a rematch's."""
        return self.afterwards.seats if self.afterwards else self.seats

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that the table waits for. A person who is consulted goes before the rest."""
        pending = self.snapshot.pending
        people = pending.consulted and tuple(n for n in pending.consulted if self.seats[n].player)
        return people or pending.must

    @property
    def group(self) -> str | None:
        return self.grouped.group if self.grouped else None

    @property
    def organised_by(self) -> str | None:
        """The tournament, the class or the night that seats the table."""
        return self.grouped.night if self.grouped else self.parent

    def dealer(self, rooms: Dealer) -> Dealer:
        """The room's, unless the table must have the same deals as others."""
        if self.fixed:
            return Dealer.after(next(self.snapshot.history()))
        seed = self.grouped.seed if self.grouped else None
        return rooms if seed is None else Dealer(seed)

    def is_held_back(self, seat: int | None) -> bool:
        """Whether the rules ask this seat to move, but someone else is to be heard first."""
        return seat in self.snapshot.pending.must and seat not in self.to_move

    def has_move(self, move_id: str | None) -> bool:
        earlier = (deal.notes.move_ids for deal in self.finished)
        return move_id in self.deal.move_ids or any(move_id in ids for ids in earlier)

    def seat_of(self, players: Sequence[Player]) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player in players and not (self.afterwards and number in self.afterwards.left):
                return number
        return None

    def plays_as(self, seat: int) -> int:
        """Whose moves a person makes. Alone with bots, dummy takes over from declarer."""
        resting = self.snapshot.pending.resting
        partner = dict(resting).get(seat) if resting else None
        if partner is None or not self.settings.play_for_partner or self.seats[seat].bot:
            return seat
        people = [number for number, other in enumerate(self.seats) if other.player]
        return partner if people == [seat] else seat

    def sees_as(self, seat: int) -> int:
        if self.settings.watch_partner and self.policy.open_hands:
            return dict(self.snapshot.pending.resting).get(seat, seat)
        return self.plays_as(seat)

    def mover_for(self, seat: int) -> int:
        """The seat whose person or bot makes this seat's moves."""
        for own, partner in self.snapshot.pending.resting:
            if partner == seat == self.plays_as(own):
                return own
        return seat

    def is_automatic(self, seat: int) -> bool:
        """Whether a bot or the room makes this seat's moves."""
        return bool(self.seats[self.mover_for(seat)].bot) or seat in self.snapshot.pending.settled

    def forced_card(self, seat: int) -> Move | None:
        """The only card that a seat may play, if its person has asked for such to be played."""
        if self.seats[self.mover_for(seat)].player not in self.plays_forced or not self.is_slow:
            return None
        plays = [m for o in self.snapshot.offers(seat) if o.verb == PLAY for m in o.moves()]
        return plays[0] if len(plays) == 1 else None

    def people_playing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player and not seat.bot]

    def unread_sheets(self) -> list[int]:
        """The people whom the score sheet is waiting for."""
        return [number for number in self.people_playing() if number not in self.sheet_read]

    def awaited(self) -> list[int]:
        """The seats of the people whose turn it is."""
        if self.phase == "sheet":
            return [] if self.is_slow else self.unread_sheets()
        deciding = (n for n in self.to_move if not (self.is_automatic(n) or self.forced_card(n)))
        return [self.mover_for(seat) for seat in deciding]
