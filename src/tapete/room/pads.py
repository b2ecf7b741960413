"""Score pads, for evenings with real cards. The game's own scoring does the sums."""

import json
from functools import cache
from typing import Any

from pydantic import BaseModel, TypeAdapter

from tapete import games
from tapete.core import record
from tapete.core.pad import BadScore
from tapete.core.plain import plain
from tapete.core.snapshot import Snapshot
from tapete.room import identity, replies, requests, words
from tapete.room.errors import Refusal
from tapete.room.store import Store


class _Content(BaseModel):
    """What is stored of one version of a pad."""

    header: dict[str, Any]
    names: list[str]
    deals: list[Any]


class Pads:
    def __init__(self, store: Store, name_length: int) -> None:
        self._store, self._name_length = store, name_length

    async def open(self, wanted: requests.NewPad) -> replies.Pad:
        rules = wanted.rules
        header = record.header(Snapshot.open(games.find(rules.game), rules.preset, rules.options))
        return await self._save(identity.new_link_id(), 1, header, wanted.names, [])

    async def read(self, pad_id: str) -> replies.Pad:
        version, content = await self._latest(pad_id)
        return _added_up(pad_id, version, content)

    async def change(self, pad_id: str, wanted: requests.PadChange) -> replies.Pad:
        """Whoever has the link may write, but never over a version that they have not seen."""
        version, content = await self._latest(pad_id)
        if wanted.version != version:
            raise Refusal("pad-changed")
        return await self._save(pad_id, version + 1, content.header, wanted.names, wanted.deals)

    async def _latest(self, pad_id: str) -> tuple[int, _Content]:
        stored = await self._store.latest_pad(pad_id)
        if stored is None:
            raise Refusal("no-such-pad")
        return stored[0], _Content.model_validate_json(stored[1])

    async def _save(
        self, pad_id: str, version: int, header: dict[str, Any], names: list[str], deals: list[Any]
    ) -> replies.Pad:
        if len(names) != header["options"]["seats"]:
            raise Refusal("one-name-each", seats=header["options"]["seats"])
        names = [name.strip() and words.clean(name, "name", self._name_length) for name in names]
        pad = _added_up(pad_id, version, _Content(header=header, names=names, deals=deals))
        content = _Content(header=header, names=names, deals=plain(pad.deals))
        await self._store.append_pad(pad_id, version, content.model_dump_json())
        return pad


@cache
def _reader(game: str) -> TypeAdapter[Any]:
    pad_type: Any = games.find(game).pad_type
    return TypeAdapter(pad_type)


def _added_up(pad_id: str, version: int, content: _Content) -> replies.Pad:
    opening = record.open_header(content.header, games.find)
    game, state = opening.game, opening.state
    deals = tuple(requests.read(_reader(game.name), json.dumps(deal)) for deal in content.deals)
    assert game.tally
    for done, deal in enumerate(deals):
        if game.standing(state).winners:
            raise BadScore("deals-after-the-end", deal=done)
        state = game.tally(state, deal)
    return replies.Pad(
        id=pad_id,
        version=version,
        game=game.name,
        preset=opening.preset,
        names=tuple(content.names),
        deals=deals,
        view=game.view(state, None),
        winners=game.standing(state).winners,
    )
