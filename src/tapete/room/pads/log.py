"""The entries of a pad's append-only log, and their fold. No correction loses anything."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from tapete import games
from tapete.core import record
from tapete.core.pad import BadScore
from tapete.room import requests
from tapete.room.errors import Refusal
from tapete.room.tables.log import Frozen


class Opened(Frozen):
    kind: Literal["pad"] = "pad"
    header: dict[str, Any]
    names: list[str]


class Edited(Frozen):
    """`removed` deals, from the place `start`, give way to `added`."""

    kind: Literal["edit"] = "edit"
    names: list[str]
    start: int
    removed: int
    added: list[Any]


@dataclass(frozen=True, slots=True)
class PadState:
    # The number of entries so far, which is the pad's version.
    seq: int
    header: dict[str, Any]
    preset: str
    names: tuple[str, ...]
    # Each is the game's `pad_type`.
    deals: tuple[Any, ...]
    # A spectator's view after those deals.
    view: Any
    winners: tuple[int, ...]


def replay(lines: Sequence[str]) -> PadState:
    opened = Opened.model_validate_json(lines[0])
    names, deals = opened.names, list[Any]()
    for edit in map(Edited.model_validate_json, lines[1:]):
        names, deals[edit.start : edit.start + edit.removed] = edit.names, edit.added
    return added_up(len(lines), opened.header, names, deals)


def edit_between(old: list[Any], new: list[Any], names: list[str]) -> Edited:
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    added = new[start : len(new) - end]
    return Edited(names=names, start=start, removed=len(old) - start - end, added=added)


def added_up(seq: int, header: dict[str, Any], names: list[str], figures: list[Any]) -> PadState:
    """Refuses figures that no match could have given."""
    opening = record.open_header(header, games.find)
    game, state = opening.game, opening.state
    if game.tally is None:
        raise Refusal("no-pad-for-game")
    deals = tuple(requests.read(_reader(game.name), json.dumps(deal)) for deal in figures)
    for done, deal in enumerate(deals):
        if game.standing(state).winners:
            raise BadScore("deals-after-the-end", deal=done)
        state = game.tally(state, deal)
    view, winners = game.view(state, None), game.standing(state).winners
    return PadState(seq, header, opening.preset, tuple(names), deals, view, winners)


def _shared(one: list[Any], other: list[Any]) -> int:
    """How many items two lists begin with in common."""
    unlike = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


@cache
def _reader(game: str) -> TypeAdapter[Any]:
    pad_type: Any = games.find(game).pad_type
    return TypeAdapter(pad_type)
