"""Tells people how long they have, whenever that changes and when they arrive."""

from tapete.room import replies
from tapete.room.tables.decision import Decision
from tapete.room.tables.live import Live


def tell(decision: Decision, before: Live) -> None:
    live = decision.live
    old, new = _deadlines(before), _deadlines(live)
    for handle, visitor in live.presence.visitors.items():
        deadline, told = new.get(live.table.seat_of(visitor.players)), None
        if handle in before.presence.visitors:
            told = old.get(before.table.seat_of(visitor.players))
        if deadline != told:
            ms = None if deadline is None else max(0, round(1000 * (deadline - decision.now)))
            decision.replies.append((handle, replies.TimeLeft(ms)))


def _deadlines(live: Live) -> dict[int | None, float]:
    """By the seat of the person who must act. Nobody has two clocks at once."""
    mover_for = live.table.mover_for
    return {mover_for(timer.seat): at for timer, at in live.timers.items() if timer.is_clock}
