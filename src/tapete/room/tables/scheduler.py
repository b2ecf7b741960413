"""Plans what a table will do by itself: bots, clocks, verdicts, and stand-ins for the absent.

The plan is worked out from the table's state, so a restart needs no memory of it but a deadline.
"""

from collections.abc import Iterator, Mapping
from math import inf

from tapete.core.moves import Offer
from tapete.room.tables.live import Live, Timer
from tapete.room.tables.state import TableState

# In seconds. A pause never depends on the cards, or it would be a tell.
_PAUSE = (0.6, 1.0)
_SETTLED_PAUSE = 0.25
_RELOAD = 5.0
# How long a slow table's score sheet waits for someone who is at the table.
_SLOW_SHEET = 120.0

_Plans = Iterator[tuple[Timer, float]]


def plan(live: Live, now: float) -> None:
    """Set the timers. One that is already running keeps its time."""
    running = _with_stopped_clocks(live, now) if live.table.turn_seconds else live.timers
    if live.presence.visitors or live.table.is_slow:
        live.timers = {timer: running.get(timer, when) for timer, when in _plans(live, now)}
    else:
        live.timers, live.rules_timer = {}, None
    if live.thinking:
        live.thinking = live.thinking.intersection(live.timers)


def offers_for(state: TableState, seat: int, entering: bool) -> tuple[Offer, ...]:
    """A seat's entries in a race, or else all its other moves."""
    offers = state.snapshot.offers(seat)
    return tuple(offer for offer in offers if (offer.race == "enters") == entering)


def _with_stopped_clocks(live: Live, now: float) -> Mapping[Timer, float]:
    """No clock rings with no player there. One who is soon back finds it where it would be."""
    if not (live.table.is_slow or live.presence.any_seated(live.table)):
        clocks = {timer: at for timer, at in live.timers.items() if timer.is_clock}
        live.stopped_clocks = {**live.stopped_clocks, **clocks}
        return live.timers
    stopped, live.stopped_clocks = live.stopped_clocks, {}
    return {**{timer: at for timer, at in stopped.items() if now < at + _RELOAD}, **live.timers}


def _plans(live: Live, now: float) -> _Plans:
    state = live.table
    yield from _absences(live, now)
    if state.is_paused or live.paused or (state.fixed and not live.presence.any_seated(state)):
        return
    if state.is_slow:
        yield from _slow_table(live, now)
    if state.turn_seconds and (state.is_slow or live.presence.any_seated(state)):
        yield from _clocks(live, now)
    if state.phase == "playing":
        yield from _bot_moves(live, now)
        yield from _race(live, now)
        yield from _rules_timer(live, now)


def _absences(live: Live, now: float) -> _Plans:
    state, presence, asked = live.table, live.presence, live.take_back
    if any(seat.bot and seat.player and presence.is_back(seat.player) for seat in state.lineup):
        yield Timer("seat-return"), now
    if not presence.here(state.host) and now < (away_at := presence.host_away_at(state)) < inf:
        yield Timer("host-away"), away_at
    if asked and not asked.awaited(state):
        yield Timer("take-back"), now
    # Only a player is kept waiting: a spectator never hands someone's game to a bot.
    if state.policy.stand_ins == "automatic" and not state.is_slow and presence.any_seated(state):
        movers = [state.mover_for(seat) for seat in state.to_move]
        awaited = state.unread_sheets() if state.phase == "sheet" else movers
        for number in (*awaited, *(asked.awaited(state) if asked else ())):
            seat = state.seats[number]
            if seat.player and not seat.bot and not presence.here(seat.player):
                yield Timer("stand-in", number), presence.away_at(seat.player)


def _slow_table(live: Live, now: float) -> _Plans:
    state, presence, asked = live.table, live.presence, live.take_back
    for seat in state.unread_sheets() if state.phase == "sheet" else ():
        # The absent get the deal's end in their catch-up.
        wait = _SLOW_SHEET if presence.here(state.seats[seat].player) else 0.0
        yield Timer("sheet-skip", seat, (len(state.finished), wait)), now + wait
    for seat in state.to_move:
        if not state.is_automatic(seat) and state.forced_card(seat):
            when = max(live.rested_at, now) + _PAUSE[1] * live.pace
            yield Timer("forced-card", seat, _decision(state, seat)), when
    for seat in asked.awaited(state) if asked else ():
        if (player := state.seats[seat].player) and not presence.here(player):
            yield Timer("take-back-lapse", seat), presence.away_at(player)


def _clocks(live: Live, now: float) -> _Plans:
    state, seconds, slow = live.table, live.table.turn_seconds, live.table.is_slow
    due = max(live.rested_at, now) + seconds
    for seat in state.unread_sheets() if state.phase == "sheet" and not slow else ():
        yield Timer("sheet-clock", seat, (len(state.finished), seconds)), due
    for seat in state.to_move:
        # Everyone sees a slow table's clock, so it must not depend on a person's cards.
        exempt = state.seats[state.mover_for(seat)].bot if slow else state.is_automatic(seat)
        if not exempt and not live.holds(seat):
            yield Timer("turn-clock", seat, (_decision(state, seat), seconds)), due
    if live.untimed and live.arbiter:
        for seat in live.arbiter.undecided(live.runners()):
            # Whoever has the turn is on that clock already.
            if not state.seats[seat].bot and seat not in state.snapshot.pending.must:
                yield Timer("race-clock", seat, (live.arbiter.race.name, seconds)), due


def _bot_moves(live: Live, now: float) -> _Plans:
    state, pending = live.table, live.table.snapshot.pending
    if state.fixed and live.race_closes_at(now) == inf:
        # Otherwise the cards that a snap brings would depend on how soon it came.
        return
    for seat in state.to_move:
        if state.is_automatic(seat) and not live.holds(seat):
            all_settled = len(pending.settled) == len(state.seats)
            pause = _SETTLED_PAUSE if all_settled else live.context.random.uniform(*_PAUSE)
            when = max(live.rested_at, now) + pause * live.pace
            yield Timer("bot-move", seat, _decision(state, seat)), when


def _race(live: Live, now: float) -> _Plans:
    if arbiter := live.arbiter:
        for seat in arbiter.undecided(live.runners()):
            if live.table.seats[seat].bot:
                yield Timer("bot-race-entry", seat, arbiter.race.name), now
    if (when := min(live.verdict_at(), live.release_at(now))) < inf:
        yield Timer("race-step", subject=when), when


def _rules_timer(live: Live, now: float) -> _Plans:
    timer = live.table.snapshot.pending.timer
    if timer is None:
        live.rules_timer = None
        return
    if live.rules_timer is None or live.rules_timer[0] != timer.name:
        live.rules_timer = timer.name, now + timer.seconds
    if (when := max(live.rules_timer[1], live.race_closes_at(now))) < inf:
        yield Timer("rules-timeout", subject=when), when


def _decision(state: TableState, seat: int) -> object:
    tokens = tuple(offer.token for offer in offers_for(state, seat, entering=False))
    return tokens, state.take_backs
