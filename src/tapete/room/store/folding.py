"""Working out again, from a log's entries, what is stored beside them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import get_args

from tapete.room.classes import fold as class_fold
from tapete.room.classes import writes as class_writes
from tapete.room.groups import fold as group_fold
from tapete.room.groups import writes as group_writes
from tapete.room.groups.nights import fold as night_fold
from tapete.room.groups.nights import writes as night_writes
from tapete.room.logs.store import Kind, Write
from tapete.room.pads import state as pad_state
from tapete.room.pads.summary import summary_of
from tapete.room.players import Player
from tapete.room.tables import fold as table_fold
from tapete.room.tables import writes as table_writes
from tapete.room.tournaments import fold as tournament_fold
from tapete.room.tournaments import writes as tournament_writes
from tapete.room.tournaments.bridge.movements import MOVEMENT

Folded = tuple[Write, dict[Player, str]]


def fold(log_id: str, kind: str, lines: Sequence[str], ended: int) -> Folded | None:
    """A write with no entries, and the players' names. None if the log is damaged in any way."""
    with suppress(Exception):
        match kind:
            case "table":
                table = table_fold.replay(lines)
                write = table_writes.write_for(log_id, None, table, (), ended)
                return write, {seat.player: seat.name for seat in table.seats if seat.player}
            case "tournament":
                # Bridge is the only game with tournaments.
                event = tournament_fold.replay({"bridge": MOVEMENT}, lines)
                return tournament_writes.write_for(log_id, None, event, ()), dict(event.names)
            case "group":
                return group_writes.write_for(log_id, None, group_fold.replay(lines), ()), {}
            case "night":
                night = night_fold.replay(lines)
                return night_writes.write_for(log_id, None, night, (), ended), {}
            case "class":
                return class_writes.write_for(log_id, None, class_fold.replay(lines), ()), {}
            case "pad":
                pad = pad_state.replay(lines)
                summary = summary_of(pad.header, pad.sheet.names)
                return Write(log_id, 0, pad.seq, (), summary=summary), {}
    return None


def kind_of(lines: Sequence[str]) -> Kind | None:
    return next((kind for kind in get_args(Kind) if fold("", kind, lines, 0)), None)
