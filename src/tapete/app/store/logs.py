"""The logs of tables and pads, entry by entry, each with a head that lists can read."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from msgspec import Struct

from tapete.app.store.results import result_key
from tapete.app.store.storage import Storage, decoded
from tapete.room import damage, ids, replies
from tapete.room.clock import Clock
from tapete.room.errors import Refusal
from tapete.room.logs.store import Claimed, Conflict, Header, Kind, Write
from tapete.room.players import Player


class Head(Struct, frozen=True):
    """It is stored, so a new field needs a default."""

    kind: Kind
    seq: int = 0
    # In seconds since 1970.
    updated: int = 0
    summary: str = ""
    members: Sequence[Player | None] = ()
    turn: Sequence[int] = ()
    over: bool = False


class KeptValue(Struct, frozen=True):
    value: str
    updated: float


def kept_key(kind: str, name: str) -> str:
    return f"kept/{kind}/{name}"


class BrowserLogStore:
    """A `LogStore`. One tab runs the app, so it needs no epochs, codes or jobs."""

    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._storage, self._clock = storage, clock
        # Since the app was opened.
        self.results_written = 0

    async def create(
        self,
        kind: Kind,
        first: Callable[[str], Write],
        chosen: str | None = None,
        parent: str | None = None,
    ) -> str:
        log_id = chosen or ids.new_id()
        with suppress(Conflict):
            await self.store(Head(kind), first(log_id), int(self._clock.wall()), {})
        return log_id

    async def append(self, write: Write) -> None:
        head = await self.head(write.log_id)
        if head is None or head.seq != write.seq - len(write.entries):
            raise Conflict("table-changed")
        await self.store(head, write, int(self._clock.wall()), {})

    async def header(self, log_id: str) -> Header | None:
        head = await self.head(log_id)
        # No deadline: the time for which the app was closed counts against nobody.
        return None if head is None else Header(log_id, head.kind, None, None, 0, head.seq, None)

    async def entries(self, log_id: str) -> list[str]:
        head, found = await self.head(log_id), await self._storage.under(f"entry/{log_id}/")
        # A write can come between the two reads, and add entries.
        places = range(1, max(head.seq if head else 1, len(found)) + 1)
        if list(found) != list(map(_place, places)):
            damage.report("log", log_id)
            raise Refusal("table-unreadable")
        return list(found.values())

    async def claim(self, log_id: str) -> Claimed:
        header = await self.header(log_id)
        if header is None:
            raise Refusal("no-such-table")
        return Claimed(header, await self.entries(log_id), ())

    async def moved(self, epochs: Mapping[str, int]) -> set[str]:
        return {log_id for log_id in epochs if await self.head(log_id) is None}

    async def head(self, log_id: str) -> Head | None:
        return decoded(Head, await self._storage.get(f"log/{log_id}"), "log", log_id)

    async def heads(self) -> dict[str, Head]:
        stored = await self._storage.under("log/")
        found = ((log_id, decoded(Head, text, "log", log_id)) for log_id, text in stored.items())
        return {log_id: head for log_id, head in found if head}

    async def store(
        self, before: Head, write: Write, updated: int, more: Mapping[str, str]
    ) -> None:
        """`more` are other keys for the same transaction."""
        head = Head(
            before.kind,
            write.seq,
            updated,
            write.summary or before.summary,
            before.members if write.members is None else write.members,
            write.turn,
            write.over,
        )
        changes = {
            f"entry/{write.log_id}/{_place(seq)}": entry
            for seq, entry in enumerate(write.entries, start=before.seq + 1)
        }
        # A tab that has just lost the app to another may have a last write under way.
        first = next(iter(changes), None)
        changes[f"log/{write.log_id}"] = replies.encode(head)
        for deal, results in groupby(write.results, lambda result: result.deal):
            changes[result_key(write.log_id, deal)] = replies.encode(list(results))
        for kept in write.kept:
            if await self._storage.get(key := kept_key(kept.kind, kept.name)) is None:
                changes[key] = replies.encode(KeptValue(kept.value, kept.updated))
        await self._storage.write({**changes, **more}, first)
        self.results_written += len(write.results)


def _place(seq: int) -> str:
    """Keys sort as text."""
    return f"{seq:08}"
