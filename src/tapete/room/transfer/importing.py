"""One import: it takes a file's items in turn, and each is stored before the next is read."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tapete.core.errors import TapeteError, details_of, quoted
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Conflict
from tapete.room.players import Player
from tapete.room.players.belongings import Belongings
from tapete.room.players.wire import KeepPad, SavedRules
from tapete.room.results.result import MATCH
from tapete.room.reviews.store import UNJUDGED
from tapete.room.reviews.wire import SeatDeal
from tapete.room.transfer import belongings, format, puzzles
from tapete.room.transfer.exporting import stored_entries
from tapete.room.transfer.matches import plan_match
from tapete.room.transfer.merging import Incoming, Plan, Version
from tapete.room.transfer.origins import copy_ids, own_origin
from tapete.room.transfer.pads import plan_pad
from tapete.room.transfer.reading import LONGEST_LINE, Export, Line
from tapete.room.transfer.store import OwnLog, TransferStore
from tapete.room.transfer.wire import ImportReport, Outcome

_log = logging.getLogger(__name__)

_PROBLEMS_TOLD = 10
# Each conflict means that another writer has got further, so few are needed.
_TRIES = 20
# What a later release may have, and this one has not.
_NEWER = ("newer-format", "newer-rules", "unknown-game", "no-such-lesson", "no-such-puzzle")
_LIMITS = ("import-too-long", "import-too-many-copies", "too-many-saved-rules")
# The refusals of `Belongings` that are about the item, and not about the store.
_FAULTS_OF_BELONGINGS: tuple[str, ...] = (*_LIMITS, "no-such-lesson", "empty-name", "long-name")
_FAULTS_OF_BELONGINGS += ("no-such-puzzle", "puzzle-without-match")

_Planned = Plan | replies.Refused
# Runs a module's function where it holds up no table, given its asker and its input's bytes.
Compute = Callable[[Callable[[], _Planned], str, int], Awaitable[_Planned]]


@dataclass(frozen=True, slots=True)
class Parts:
    """What an import is handed by the room, or by the app."""

    store: TransferStore
    belongings: Belongings
    services: Services
    compute: Compute
    # Those of tables and of pads.
    logs: Sequence[Registry[Any, Any]]


class Import:
    def __init__(self, parts: Parts, players: Sequence[Player], export: Export) -> None:
        self._parts, self._players, self._export = parts, players, export
        self._store, self._services = parts.store, parts.services
        self._limits = parts.services.config.limits
        self.report = ImportReport(export.items)
        # Set to make it stop after the present item.
        self.called_off = False
        self._own: dict[str, OwnLog] = {}
        # By origin, the table of each match that has been taken.
        self._tables: dict[str, str] = {}
        self._listed: set[str] = set()
        self._rules_at_first: Sequence[SavedRules] = ()

    async def run(self) -> None:
        try:
            await self._take_all()
        except Refusal as refusal:
            self.report.stopped = replies.refused(refusal)
        except Exception:
            _log.exception("an import failed")
            self.report.stopped = replies.refused(Refusal("files-failed"))
        self.report.finished = True

    async def _take_all(self) -> None:
        offload, asker = self._services.clock.offload, self._players[0]
        logs = await self._store.logs_of(self._players)
        self._own = await offload(lambda: {own_origin(o.id, o.player): o for o in logs}, asker)
        self._listed = {own.id for own in logs if own.listed}
        self._rules_at_first = await self._parts.belongings.saved_rules(self._players)
        lines = self._export.lines()
        while line := await offload(lambda: next(lines, None), asker):
            if self.called_off:
                raise Refusal("signed-out")
            if fault := await self._take(line):
                self.report.left_out += 1
                if len(self.report.problems) < _PROBLEMS_TOLD:
                    self.report.problems.append(_problem(fault, line))
            self.report.done += 1

    async def _take(self, line: Line) -> replies.Refused | None:
        """Returns what is wrong with the item. Raises what is wrong with the room."""
        if len(line.text) >= LONGEST_LINE:
            return replies.refused(Refusal("import-too-long"))
        if line.kind not in ("match", "pad"):
            return await self._take_belonging(line)
        for _ in range(_TRIES - 1):
            # Another import, or a move, may come between reading a log and adding to it.
            with suppress(Conflict):
                return await self._take_log(line)
        return await self._take_log(line)

    async def _take_belonging(self, line: Line) -> replies.Refused | None:
        kept, players, report = self._parts.belongings, self._players, self.report
        try:
            if len(line.text) > self._limits.message_bytes:
                raise ValueError("more than a page could have saved")
            match item := format.BELONGING.validate_json(line.text):
                case format.NameItem():
                    longest = self._limits.name_length
                    report.name.add(await belongings.take_name(kept, players, item, longest))
                case format.RulesItem():
                    at_first = self._rules_at_first
                    report.rules.add(await belongings.take_rules(kept, players, item, at_first))
                case format.LessonItem():
                    report.lessons.add(await belongings.take_lesson(kept, players, item))
                case format.PuzzleItem():
                    report.puzzles.add(await puzzles.take(kept, players, item, self._tables))
        except ValueError as error:
            if isinstance(error, Refusal) and error.code not in _FAULTS_OF_BELONGINGS:
                raise
            return _fault(error)
        return None

    async def _take_log(self, line: Line) -> replies.Refused | None:
        is_pad, incoming = line.kind == "pad", await self._incoming(line)
        planning = partial(_planned, plan_pad if is_pad else plan_match, incoming)
        # A stored version is only compared, which is far quicker than replaying it.
        stored = sum(len(text) for version in incoming.versions for text in version.lines)
        size = max(len(line.text), stored // 10)
        plan = await self._parts.compute(planning, self._players[0], size)
        if isinstance(plan, replies.Refused):
            return plan
        for piece in plan.writes:
            await self._store.write(piece)
            for logs in self._parts.logs:
                if actor := logs.find(plan.log_id):
                    # Its watchers reconnect, and get the log as it is now.
                    actor.close()
        if is_pad:
            self.report.pads.add(await self._list_pad(plan))
        else:
            self._tables[line.origin] = plan.log_id
            self.report.matches.add(await self._add_reviews(plan))
        return None

    async def _incoming(self, line: Line) -> Incoming:
        owners = {id_: player for player in self._players for id_ in copy_ids(line.origin, player)}
        taken = await self._store.existing(list(owners))
        found = {id_: player for id_, player in owners.items() if id_ in taken}
        if own := self._own.get(line.origin):
            found = {own.id: own.player, **found}
        versions = [
            Version(
                log_id,
                player,
                await stored_entries(self._services, log_id),
                line.kind == "pad" and await self._store.is_kept_by_others(log_id, self._players),
            )
            for log_id, player in found.items()
        ]
        player, now = self._players[0], int(self._services.clock.wall())
        free = (id_ for id_, owner in owners.items() if owner == player and id_ not in taken)
        return Incoming(
            line.text, versions, player, next(free, None), self._limits.name_length, now
        )

    async def _list_pad(self, plan: Plan) -> Outcome:
        if plan.log_id in self._listed:
            return plan.outcome
        await self._parts.belongings.change(
            [plan.player], KeepPad(type="keep-pad", pad=plan.log_id)
        )
        self._listed.add(plan.log_id)
        return "kept_both" if plan.outcome == "kept_both" else "added"

    async def _add_reviews(self, plan: Plan) -> Outcome:
        """Only for deals that are the player's by the stored results, and lack what it brings."""
        if not plan.reviews:
            return plan.outcome
        results = await self._store.results_of(plan.log_id)
        own = {(r.deal, r.seat) for r in results if r.player == plan.player and r.deal != MATCH}
        here = await self._store.reviews_at(plan.log_id)
        new = {
            name: replace(
                UNJUDGED,
                mistakes=replies.encode(review.mistakes),
                accuracy=review.accuracy,
                variant=review.variant,
            )
            for review in plan.reviews
            if (review.deal, review.seat) in own
            if (name := SeatDeal(plan.log_id, review.deal, review.seat)) not in here
            or (review.variant and not here[name].variant)
        }
        if new:
            await self._store.add_reviews(new)
        return "updated" if new and plan.outcome == "unchanged" else plan.outcome


def _planned(plan: Callable[[Incoming], Plan], incoming: Incoming) -> _Planned:
    """The fold is written for sound logs, so a damaged one can fail in any way."""
    try:
        return plan(incoming)
    except Exception as error:
        return _fault(error)


def _fault(error: Exception) -> replies.Refused:
    if isinstance(error, TapeteError):
        return replies.Refused(error.code, details_of(error))
    return replies.Refused("bad-message", {})


def _problem(fault: replies.Refused, line: Line) -> replies.Refused:
    where = {"line": str(line.number), "kind": quoted(line.kind)}
    if fault.code in _LIMITS:
        return replies.Refused(fault.code, {**fault.details, **where})
    code = "import-newer" if fault.code in _NEWER else "import-damaged"
    return replies.Refused(code, {**where, "cause": fault.code})
