"""A pad's sheet, added up by its game's own scoring."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from tapete import games
from tapete.core import record
from tapete.core.pad import BadScore
from tapete.room import requests
from tapete.room.errors import Refusal
from tapete.room.pads import log
from tapete.room.pads.sheet import Sheet


@dataclass(frozen=True, slots=True)
class PadState:
    header: dict[str, Any]
    preset: str
    sheet: Sheet
    # The deals that count. Each is the game's `pad_type`.
    deals: tuple[Any, ...]
    # The game's state after those deals, and a spectator's view of it.
    tallied: Any
    view: Any
    winners: tuple[int, ...]

    @property
    def seq(self) -> int:
        return self.sheet.version


def replay(entries: Iterable[str]) -> PadState:
    lines = iter(entries)
    opened = log.Opened.model_validate_json(next(lines, ""))
    sheet = Sheet(opened.names)
    for line in lines:
        sheet.apply(log.CHANGE.validate_json(line))
    return added_up(opened.header, sheet)


def added_up(header: dict[str, Any], sheet: Sheet, before: PadState | None = None) -> PadState:
    """Refuses figures that no match could have given. It goes on from `before`, where it can."""
    opening = record.open_header(header, games.find)
    game, state = opening.game, opening.state
    if game.tally is None:
        raise Refusal("no-pad-for-game")
    counted, deals = sheet.counted, list[Any]()
    if before and counted[: len(before.deals)] == before.sheet.counted:
        state, deals = before.tallied, list(before.deals)
    for written in counted[len(deals) :]:
        if game.standing(state).winners:
            raise BadScore("deals-after-the-end", deal=len(deals))
        deals.append(read_deal(game.name, written.figures))
        state = game.tally(state, deals[-1])
    view, winners = game.view(state, None), game.standing(state).winners
    return PadState(header, opening.preset, sheet, tuple(deals), state, view, winners)


def read_deal(game: str, figures: Any) -> Any:
    return requests.read(_reader(game), json.dumps(figures))


@cache
def _reader(game: str) -> TypeAdapter[Any]:
    pad_type: Any = games.find(game).pad_type
    return TypeAdapter(pad_type)
