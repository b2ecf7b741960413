"""A pad in memory, and the room's pads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tapete import games
from tapete.core import record
from tapete.core.plain import plain
from tapete.core.snapshot import Snapshot
from tapete.room import replies, requests, words
from tapete.room.errors import Refusal
from tapete.room.logs.published import Published
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Write
from tapete.room.pads import log
from tapete.room.pads.log import PadState
from tapete.room.players import Player


@dataclass(frozen=True, slots=True)
class PadSummary:
    """A pad, as a list shows it."""

    game: str
    names: tuple[str, ...]


class Pad(Published[PadState]):
    def __init__(self, header: Header, state: PadState, services: Services) -> None:
        super().__init__(header, state, services, services.config.limits.spectators)

    def message_for(self, players: Sequence[Player]) -> replies.PadNews:
        return replies.PadNews(_reply(self.id, self.state))

    async def change(self, wanted: requests.PadChange) -> replies.Pad:
        """Whoever has the link may write, but never over a version that they have not seen."""
        return await self.in_turn(partial(self._change, wanted))

    async def _change(self, wanted: requests.PadChange) -> replies.Pad:
        before, services = self.state, self._services
        if wanted.version != before.seq:
            raise Refusal("pad-changed")
        names = _names(wanted.names, len(before.names), services)
        add_up = partial(log.added_up, before.seq + 1, before.header, names, wanted.deals)
        after = await services.clock.offload(add_up)
        edit = log.edit_between(plain(before.deals), plain(after.deals), names)
        await self._adopt(after, _write(self.id, after, edit, self.epoch))
        return _reply(self.id, after)


class Pads:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.logs = Registry("pad", services, log.replay, partial(Pad, services=services))

    async def open(self, wanted: requests.NewPad) -> replies.Pad:
        rules = wanted.rules
        opening = Snapshot.open(games.find(rules.game), rules.preset, rules.options)
        names = _names(wanted.names, opening.rules.seats, self._services)
        opened = log.Opened(header=record.header(opening), names=names)
        state = log.added_up(1, opened.header, names, [])
        pad_id = await self._services.store.create("pad", lambda new: _write(new, state, opened, 0))
        return _reply(pad_id, state)

    async def read(self, pad_id: str) -> replies.Pad:
        return _reply(pad_id, await self.logs.read(pad_id))

    async def change(self, pad_id: str, wanted: requests.PadChange) -> replies.Pad:
        return await (await self.logs.claim(pad_id)).change(wanted)


def _names(given: list[str], seats: int, services: Services) -> list[str]:
    if len(given) != seats:
        raise Refusal("one-name-each", seats=seats)
    longest = services.config.limits.name_length
    return [name.strip() and words.clean(name, "name", longest) for name in given]


def _write(pad_id: str, state: PadState, entry: log.Opened | log.Edited, epoch: int) -> Write:
    summary = replies.encode(PadSummary(state.header["game"], state.names))
    return Write(pad_id, epoch, state.seq, [entry.model_dump_json()], summary=summary)


def _reply(pad_id: str, state: PadState) -> replies.Pad:
    return replies.Pad(
        id=pad_id,
        version=state.seq,
        game=state.header["game"],
        preset=state.preset,
        names=state.names,
        deals=state.deals,
        view=state.view,
        winners=state.winners,
    )
