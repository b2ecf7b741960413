"""A table's one decision: from its state, a signal and the time, all that should follow.

It does no I/O and reads no clock, and it leaves the state that it is given as it was.
"""

from copy import copy
from dataclasses import replace

from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.tables import (
    blunder_check,
    catch_up,
    clocks,
    commands,
    log,
    racing,
    scheduler,
    seating,
    signals,
    teaching,
    timers,
)
from tapete.room.tables.decision import Decision
from tapete.room.tables.live import Context, Live
from tapete.room.tables.presence import Presence, Visitor
from tapete.room.tables.state import TableState

_HINTED_MOVES_SHOWN = 5


def resume(context: Context, state: TableState, now: float, deadline: float | None) -> Live:
    """A table that has just been loaded. Only a slow one's clock ran while nobody watched."""
    live = Live(context, state, Presence(context.config.limits.away_seconds, now))
    scheduler.plan(live, now)
    if deadline is not None:
        live.timers = {t: deadline if t.is_clock else when for t, when in live.timers.items()}
    return live


def decide(live: Live, signal: signals.Signal, now: float) -> Decision:
    """Raises a `TapeteError` to refuse the signal."""
    decision = Decision(copy(live), now)
    _respond(decision, signal)
    scheduler.plan(decision.live, now)
    if live.table.turn_seconds or decision.live.table.turn_seconds:
        clocks.tell(decision, live)
    return decision


def _respond(decision: Decision, signal: signals.Signal) -> None:
    live, change = decision.live, decision.change()
    match signal:
        case signals.Sent():
            if visitor := live.presence.visitors.get(signal.handle):
                commands.carry_out(decision, visitor, signal.command, signal.arrived_at)
        case signals.TimerDue():
            timers.go_off(decision, signal.timer)
        case signals.BotChose():
            timers.note_outside(decision, signal)
            timers.bot_chose(decision, signal.timer, signal.move)
        case signals.TimerFailed():
            timers.retry_later(decision, signal.timer)
        case signals.Arrived():
            _arrive(decision, Visitor(signal.handle, signal.players))
        case signals.Departed():
            before = live.presence
            live.presence = before.departed(signal.handles, live.table, decision.now)
            if not live.presence.looks_like(before, live.table):
                decision.announce()
        case signals.HintFound():
            _give_hint(decision, signal)
        case signals.MoveChecked():
            if blunder_check.conclude(decision, signal):
                commands.make_checked(decision, signal.asked)
        case signals.CheckedMoveRefused():
            blunder_check.abandon(decision, signal)
        case signals.RematchStored():
            decision.commit(change.add(log.RematchOpened(table=signal.table_id)))
        case signals.Reseated() if live.table.phase != "over":
            seating.impose(change, signal.seats)
            decision.commit(change)
        case signals.ClassChanged() if live.table.phase != "over":
            teaching.follow(decision, signal)
        case signals.Undone():
            teaching.undo(decision, signal)
        case signals.Unseated() if live.table.phase != "over":
            seating.unseat(change, signal.player)
            decision.commit(change)
        case signals.PlayerDeleted():
            seating.forget(change, signal.player)
            decision.commit(change)


def _arrive(decision: Decision, visitor: Visitor) -> None:
    live, state = decision.live, decision.live.table
    full = len(live.presence.spectators(state)) >= live.context.config.limits.spectators
    if full and state.seat_of(visitor.players) is None:
        raise Refusal("too-many-spectators")
    if not live.presence.visitors:
        # An open race gets its whole time again, as nobody was watching it.
        live.arbiter = live.held = None
        decision.follow_race()
    before, live.presence = live.presence, live.presence.arrived(visitor, decision.now)
    decision.update([visitor], table=True, play=True, chat=state.chat)
    if not live.presence.looks_like(before, state):
        decision.announce(but=visitor.handle)
    seat = state.seat_of(visitor.players)
    if seat is not None:
        racing.remind(decision, visitor, seat)
        if state.is_slow:
            decision.replies.append((visitor.handle, catch_up.missed(state, seat)))
    elif state.phase != "over" and not state.removed.isdisjoint(visitor.players):
        decision.replies.append((visitor.handle, replies.SeatNews("removed")))


def _give_hint(decision: Decision, found: signals.HintFound) -> None:
    live, asked = decision.live, found.asked
    live.hints_due -= {asked.seat}
    if found.hint is None:
        decision.replies.append((asked.handle, replies.refused(Refusal("coach-failed"))))
        return
    # Where remembering is the game, the costs would give a covered card away.
    shown = 0 if live.table.snapshot.game.tests_memory else _HINTED_MOVES_SHOWN
    hint = replace(found.hint, options=found.hint.options[:shown])
    decision.replies.append((asked.handle, replies.Hinted(hint, asked.tokens)))
