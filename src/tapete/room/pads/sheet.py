"""What is written on a pad: the fold of its log, with an identity for each deal."""

from dataclasses import dataclass, field, replace
from typing import Any

from tapete.room.pads import log


@dataclass(frozen=True, slots=True)
class Deal:
    id: str
    figures: Any
    # The pad's versions when the deal was last added or restored, and last altered in any way.
    entered: int
    changed: int
    # The operation that last altered it. A write of the whole pad has none.
    changed_by: str | None
    deleted: bool = False


@dataclass(slots=True)
class Sheet:
    names: list[str]
    # The number of entries so far.
    version: int = 1
    # In the order of play. A deleted deal keeps its place, to be restored there.
    deals: dict[str, Deal] = field(default_factory=dict)
    # The latest attempt of each operation that has had its effect.
    attempts: dict[str, int] = field(default_factory=dict)

    @property
    def counted(self) -> list[Deal]:
        return [deal for deal in self.deals.values() if not deal.deleted]

    def number_of(self, deal: Deal) -> int:
        """Its number on the pad, or the one that it would have if it were restored."""
        earlier = list(self.deals.values())[: list(self.deals).index(deal.id)]
        return 1 + sum(not other.deleted for other in earlier)

    def after(self, change: log.Change) -> "Sheet":
        sheet = replace(self, deals=dict(self.deals), attempts=dict(self.attempts))
        sheet.apply(change)
        return sheet

    def apply(self, change: log.Change) -> None:
        self.version += 1
        match change:
            case log.Written():
                self.attempts[change.operation] = change.attempt
                self._put(change.deal, change.figures, change.operation, change.deleted)
            case log.Renamed():
                self.attempts[change.operation] = change.attempt
                self.names = change.names
            case log.Edited():
                self.names = change.names
                self._splice(change)

    def _put(self, deal_id: str, figures: Any, by: str | None, deleted: bool = False) -> None:
        old = self.deals.get(deal_id)
        if old is None or (old.figures, old.deleted) != (figures, deleted):
            entered = self.version if old is None or old.deleted else old.entered
            self.deals[deal_id] = Deal(deal_id, figures, entered, self.version, by, deleted)

    def _splice(self, edit: log.Edited) -> None:
        counted = self.counted
        old = [deal.figures for deal in counted]
        new = [*old[: edit.start], *edit.added, *old[edit.start + edit.removed :]]
        # An upgraded pad's entries each replace all of its deals, though most stay the same.
        edit = log.edit_between(old, new, edit.names)
        end = edit.start + edit.removed
        if edit.removed == len(edit.added):
            for deal, figures in zip(counted[edit.start : end], edit.added, strict=True):
                self._put(deal.id, figures, None)
            return
        for deal in counted[edit.start : end]:
            self._put(deal.id, deal.figures, None, deleted=True)
        order = list(self.deals)
        later = order[order.index(counted[end].id) :] if end < len(counted) else []
        for place, figures in enumerate(edit.added):
            # No operation's id has a dot, so no added deal can have this one.
            self._put(f"{self.version}.{place}", figures, None)
        for deal_id in later:
            self.deals[deal_id] = self.deals.pop(deal_id)
