"""Writes a player's export, a match at a time."""

import json
import time
import zlib
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from tapete.room import damage
from tapete.room.errors import Refusal
from tapete.room.logs.services import Services
from tapete.room.pads import log as pad_log
from tapete.room.players import Player
from tapete.room.players.belongings import Belongings
from tapete.room.results.result import MATCH, SeatResult
from tapete.room.reviews.store import StoredReview
from tapete.room.reviews.wire import SeatDeal
from tapete.room.tables import log
from tapete.room.tables.fold import Change
from tapete.room.transfer import format, portable, puzzles
from tapete.room.transfer.format import YOU, line_of
from tapete.room.transfer.origins import origin_of
from tapete.room.transfer.store import OwnLog, TransferStore

# What zlib adds to its window's size to write gzip.
_GZIP = 16


class Exporter:
    def __init__(self, store: TransferStore, belongings: Belongings, services: Services) -> None:
        self._store, self._belongings, self._services = store, belongings, services
        self._clock = services.clock

    def file_name(self) -> str:
        """Not `.gz`, which some browsers unpack to twenty times the size."""
        return time.strftime("tapete-%Y-%m-%d.tapete", time.localtime(self._clock.wall()))

    async def pieces(self, players: Sequence[Player]) -> AsyncIterator[bytes]:
        """The file's bytes. Reading claims and changes nothing, so it works on a full disk."""
        packer = zlib.compressobj(wbits=_GZIP + zlib.MAX_WBITS)
        kept, logs = await self._kept(players), await self._store.logs_of(players)
        head, items = format.Head(exported=int(self._clock.wall())), len(kept)
        yield packer.compress(b"".join(map(line_of, [head, *kept])))
        origins: dict[str, str] = {}
        for own in logs:
            if line := await self._line(own, origins):
                items += 1
                yield await self._clock.offload(partial(packer.compress, line), players[0])
        for puzzle in puzzles.exported(await self._belongings.puzzles(players), origins):
            items += 1
            yield packer.compress(line_of(puzzle))
        yield packer.compress(line_of(format.End(items=items))) + packer.flush()

    async def _kept(self, players: Sequence[Player]) -> list[format.Belonging]:
        name = (await self._belongings.person(players)).name
        rules = await self._belongings.saved_rules(players)
        lessons = await self._belongings.lessons(players)
        return [
            *([format.NameItem(name=name)] if name else []),
            *(format.RulesItem(**asdict(one)) for one in rules),
            *(format.LessonItem(lesson=name, **asdict(one)) for name, one in lessons.items()),
        ]

    async def _line(self, own: OwnLog, origins: dict[str, str]) -> bytes | None:
        """None for a log that is damaged or has nothing to export. A match adds to `origins`."""
        longest, describe = self._services.config.limits.name_length, _pad
        if own.kind == "table":
            # Before the entries, so that every result is of a deal that they finish.
            results = await self._store.results_of(own.id)
            reviews = await self._store.reviews_at(own.id)
            paced = self._clock.precedence.paced
            describe = partial(_match, results=results, reviews=reviews, paced=paced)
        lines = await stored_entries(self._services, own.id)

        def write() -> bytes | None:
            try:
                item = describe(own, lines, longest)
            except Exception:
                damage.report("log", own.id)
                return None
            if isinstance(item, format.MatchItem):
                origins[own.id] = item.origin
            return line_of(item) if item else None

        return await self._clock.offload(write, own.player, len(lines)) if lines else None


async def stored_entries(services: Services, log_id: str) -> Sequence[str]:
    """Nothing, if the log is damaged or has just been deleted."""
    try:
        return await services.store.entries(log_id)
    except Refusal as refusal:
        if refusal.code != "table-unreadable":
            raise
        return ()


def _pad(own: OwnLog, lines: Sequence[str], longest: int) -> format.Item | None:
    entries = portable.read_pad(lines)
    opened = entries[0]
    assert isinstance(opened, pad_log.Opened)
    return format.PadItem(
        origin=origin_of(own.id, own.player, opened.origin),
        updated=own.updated,
        entries=portable.pad_entries(entries, longest),
    )


def _match(
    own: OwnLog,
    lines: Sequence[str],
    longest: int,
    results: Sequence[SeatResult],
    reviews: Mapping[SeatDeal, StoredReview],
    paced: Callable[[Iterable[log.Entry]], Iterable[log.Entry]],
) -> format.Item | None:
    stored = list(map(log.read_entry, lines))
    mark = next((entry for entry in stored if isinstance(entry, log.FromExport)), None)
    in_event = mark.in_event if mark else any(isinstance(entry, log.Assigned) for entry in stored)
    entries = portable.table_entries(stored, own.player, YOU, longest)
    ended = {result.deal: result.ended for result in results}
    if MATCH in ended:
        # What follows the last move only arranges a rematch.
        del entries[max(n for n, entry in enumerate(entries) if isinstance(entry, log.Step)) + 1 :]
    elif in_event:
        return None
    elif not all(_is_alone(entry.seats) for entry in entries if isinstance(entry, log.Seating)):
        del entries[_shareable(paced(entries)) :]
    if YOU not in portable.people_in(entries):
        return None
    return format.MatchItem(
        origin=origin_of(own.id, own.player, mark.origin if mark else None),
        updated=own.updated,
        ended=ended,
        # A tournament is listed in place of its boards, and it does not go with them.
        hidden=not own.listed and bool(mark or not in_event),
        in_event=in_event,
        reviews=_reviews(own.player, results, reviews),
        entries=entries,
    )


def _shareable(entries: Iterable[log.Entry]) -> int:
    """How many entries may leave: the finished deals, and the next if nobody else has sat in it."""
    rest = iter(entries)
    setup = next(rest)
    assert isinstance(setup, log.Setup)
    change, finished, is_alone = Change.opening(setup), 0, False
    for entry in rest:
        before, after = change.state, change.add(entry).state
        if len(after.finished) > len(before.finished):
            finished = after.seq
        is_alone = (is_alone or before.phase != "playing") and _is_alone(after.seats)
    return change.state.seq if is_alone and change.state.phase == "playing" else finished


def _is_alone(seats: Sequence[log.Seat]) -> bool:
    return [seat.player for seat in seats if seat.player] == [YOU]


def _reviews(
    player: Player, results: Sequence[SeatResult], reviews: Mapping[SeatDeal, StoredReview]
) -> list[format.Reviewed]:
    found = []
    for result in results:
        review = reviews.get(SeatDeal(result.table_id, result.deal, result.seat))
        if result.player == player and review and review.mistakes:
            # A deal whose mistakes are damaged is offered for review again.
            with suppress(TypeError, ValueError):
                found.append(
                    format.Reviewed(
                        deal=result.deal,
                        seat=result.seat,
                        mistakes=json.loads(review.mistakes),
                        accuracy=review.accuracy,
                        variant=review.variant,
                    )
                )
    return found
