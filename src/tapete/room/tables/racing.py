"""Puts a table's moves through the arbiter while a race is open."""

from dataclasses import replace

from tapete.core.errors import TapeteError
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.tables.arbiter import Arbiter, Runner, reaction
from tapete.room.tables.attempt import Attempt
from tapete.room.tables.decision import Decision
from tapete.room.tables.live import Win
from tapete.room.tables.presence import Visitor


def submit(
    decision: Decision, attempt: Attempt, arrived_at: float, reported_ms: object = None
) -> None:
    """Make a move now or, if the race says so, in its turn."""
    live, arbiter = decision.live, decision.live.arbiter
    try:
        role = attempt.offer_in(live.table.snapshot).race
    except TapeteError:
        if live.win is None or not _was_entry(live.win, attempt):
            raise
        _measure_margin(decision, live.win, attempt, arrived_at, reported_ms)
        decision.refuse(attempt, Refusal("stale-move"))
        return
    if arbiter is None or role is None:
        decision.play(attempt)
    elif role == "enters":
        allowed = live.runners().get(attempt.seat, Runner()).allowance
        enter(decision, attempt, reaction(reported_ms, arrived_at - arbiter.opened_at, allowed))
    elif live.held is None:
        live.held = attempt
        decline(decision, attempt.seat, arbiter.race.name)
    elif live.held.id != attempt.id:
        raise Refusal("move-waiting")


def enter(decision: Decision, attempt: Attempt, time: float) -> None:
    live = decision.live
    assert live.arbiter
    waiting = live.arbiter.entrants.get(attempt.seat)
    if waiting is None:
        runner = live.runners().get(attempt.seat, Runner())
        live.arbiter = live.arbiter.entered(attempt, time, runner)
        _show_decided(decision, attempt.seat)
    elif waiting.attempt.id != attempt.id:
        raise Refusal("move-waiting" if live.untimed else "stale-move")


def decline(decision: Decision, seat: int, race: str) -> None:
    arbiter = decision.live.arbiter
    if arbiter and arbiter.race.name == race and seat not in arbiter.decided:
        decision.live.arbiter = replace(arbiter, decided=arbiter.decided | {seat})
        _show_decided(decision, seat)


def remind(decision: Decision, visitor: Visitor, seat: int) -> None:
    """Tell a page that has just joined of its seat's moves that are still to be made."""
    live = decision.live
    entrant = live.arbiter.entrants.get(seat) if live.arbiter else None
    for attempt in (entrant.attempt if entrant else None, live.held):
        if attempt and attempt.seat == seat and attempt.id:
            waiting = replies.MoveWaiting(attempt.id, str(attempt.move), attempt.token)
            decision.replies.append((visitor.handle, waiting))


def step(decision: Decision) -> None:
    """Judge the best entry, or let the held move through."""
    live, now = decision.live, decision.now
    if live.arbiter and live.verdict_at() <= now:
        _judge(decision, live.arbiter)
    elif live.held and live.release_at(now) <= now:
        attempt, live.held = live.held, None
        _play_if_still_legal(decision, attempt)


def _play_if_still_legal(decision: Decision, attempt: Attempt) -> None:
    try:
        attempt.offer_in(decision.live.table.snapshot)
    except TapeteError as error:
        decision.refuse(attempt, error)
    else:
        decision.play(attempt)


def _judge(decision: Decision, before: Arbiter) -> None:
    live, now = decision.live, decision.now
    random = None if live.table.fixed else live.context.random
    arbiter, best = before.take_best(live.untimed, now, random)
    live.arbiter = arbiter
    # A bot's touch that still lies ahead must not show: it would tell of the bot's cards.
    beaten = [e.time - best.time for e in arbiter.entrants.values() if e.touched_at <= now]
    win = Win(arbiter, live.runners(), live.table.snapshot, best, min(beaten, default=None))
    _play_if_still_legal(decision, best.attempt)
    race = live.table.snapshot.pending.race
    # A miss leaves the same race open.
    if len(arbiter.race.seats) > 1 and (race is None or race.name != arbiter.race.name):
        _tell(decision, win)


def _was_entry(win: Win, attempt: Attempt) -> bool:
    """Whether a move that is refused now was an entry in the race that was last won."""
    return attempt.seat in win.runners and any(
        offer.token == attempt.token and offer.race == "enters"
        for offer in win.snapshot.offers(attempt.seat)
    )


def _measure_margin(
    decision: Decision, win: Win, attempt: Attempt, arrived_at: float, reported_ms: object
) -> None:
    if win.margin is None and attempt.seat != win.winner.attempt.seat:
        runner = win.runners[attempt.seat]
        time = reaction(reported_ms, arrived_at - win.arbiter.opened_at, runner.allowance)
        _tell(decision, replace(win, margin=max(0.0, time - runner.head_start - win.winner.time)))


def _tell(decision: Decision, win: Win) -> None:
    live = decision.live
    live.win, ms, margin = win, None, None
    if not live.untimed:
        ms = round(1000 * (win.winner.touched_at - win.arbiter.opened_at))
        margin = None if win.margin is None else round(1000 * win.margin)
    result = replies.RaceResult(win.arbiter.race.name, win.winner.attempt.seat, ms, margin)
    decision.replies += [(handle, result) for handle in live.presence.visitors]


def _show_decided(decision: Decision, seat: int) -> None:
    # A bot's decision is never announced: its timing would hint at the bot's cards.
    if decision.live.untimed and not decision.live.table.seats[seat].bot:
        decision.announce()
