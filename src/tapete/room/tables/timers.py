"""What a table does when one of its timers goes off, and when a bot has chosen."""

from dataclasses import replace
from math import exp, inf

from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.core.game import Timeout
from tapete.core.moves import Move
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.tables import log, racing, seating, slow
from tapete.room.tables.attempt import Attempt
from tapete.room.tables.decision import Decision
from tapete.room.tables.live import Live, Timer
from tapete.room.tables.scheduler import offers_for
from tapete.room.tables.signals import BotChose, Think

# In seconds.
_RETRY = 1.0
_MEDIAN_REACTION: dict[Level, float] = {"beginner": 2.5, "club": 1.5, "expert": 0.9}
_REACTION_SPREAD = 0.25
# Where a miss may be retried, an outside player that never declines would keep a race open.
_OUTSIDE_TRIES = 3


def go_off(decision: Decision, timer: Timer) -> None:
    live, state, now = decision.live, decision.live.table, decision.now
    if live.timers.get(timer, inf) > now or timer in live.thinking:
        return
    if timer.kind == "turn-clock" and slow.needs_stand_in(state, state.mover_for(timer.seat)):
        slow.seat_stand_in(decision, state.mover_for(timer.seat))
        return
    # If something has happened since a bot's pause began, people are still following that.
    interrupted = timer.kind == "bot-move" and live.rested_at > live.timers[timer]
    if timer.kind in ("bot-move", "bot-race-entry", "turn-clock") and not interrupted:
        _ask_bot(decision, timer)
        return
    _cancel(live, timer)
    change = decision.change()
    match timer.kind:
        case "race-step":
            racing.step(decision)
        case "rules-timeout" if live.race_closes_at(now) <= now:
            decision.commit(change.play(Timeout()))
        case "forced-card":
            slow.play_forced_card(decision, timer.seat)
        case "sheet-clock" | "sheet-skip":
            decision.commit(change.add(log.SheetRead(seat=timer.seat)))
        case "race-clock":
            _pass_in_race(decision, timer.seat)
            decision.tell(state.seats[timer.seat].player, replies.SeatNews("clock-passed"))
        case "stand-in":
            seating.put_bot(change, timer.seat, state.settings.level)
            decision.commit(change)
        case "seat-return":
            for number, seat in enumerate(state.lineup):
                if seat.bot and live.presence.is_back(seat.player):
                    seating.put_bot(change, number, None)
            decision.commit(change)
        case "take-back":
            decision.weigh_take_back(live.take_back)
        case "take-back-lapse":
            decision.weigh_take_back(None)
        case "host-away":
            decision.announce()


def bot_chose(decision: Decision, timer: Timer, move: Move | None) -> None:
    """The choice is dropped if its timer was cancelled while the bot thought."""
    live, seat, entering = decision.live, timer.seat, timer.kind == "bot-race-entry"
    if timer not in live.thinking:
        return
    _cancel(live, timer)
    offers = offers_for(live.table, seat, entering)
    token = next((offer.token for offer in offers if move and offer.allows(move)), None)
    if move and token and entering:
        assert live.arbiter
        spread = exp(live.context.random.gauss(0, _REACTION_SPREAD))
        delay = _MEDIAN_REACTION[live.table.seats[seat].bot or "beginner"] * spread
        time = decision.now - live.arbiter.opened_at + delay
        racing.enter(decision, Attempt(seat, move, token), time)
    elif move and token:
        if timer.is_clock:
            late = live.table.seats[live.table.mover_for(seat)].player
            decision.tell(late, replies.SeatNews("clock-moved"))
            _pass_in_race(decision, seat)
        racing.submit(decision, Attempt(seat, move, token), decision.now)
    elif entering:
        racing.decline(decision, seat, str(timer.subject))
    else:
        raise Refusal("stale-move")


def note_outside(decision: Decision, chose: BotChose) -> None:
    """Show whether an outside player or its cover is playing. It is stored before the move."""
    live, number = decision.live, chose.timer.seat
    if chose.outside and chose.timer in live.thinking:
        seat = live.table.seats[number]
        if seat.outside == chose.outside and seat.outside_failed != chose.covered:
            change = decision.change()
            seating.amend(change, number, outside_failed=chose.covered)
            decision.commit(change)


def retry_later(decision: Decision, timer: Timer) -> None:
    live = decision.live
    if timer in live.timers:
        live.timers = {**live.timers, timer: decision.now + _RETRY}
        live.thinking -= {timer}


def _pass_in_race(decision: Decision, seat: int) -> None:
    live = decision.live
    if live.untimed and live.arbiter:
        racing.decline(decision, seat, live.arbiter.race.name)


def _ask_bot(decision: Decision, timer: Timer) -> None:
    live, state, seat = decision.live, decision.live.table, timer.seat
    entering = timer.kind == "bot-race-entry"
    offers = offers_for(state, seat, entering)
    live.thinking |= {timer}
    outside = state.seats[seat].outside
    tries = live.arbiter.judged.count(seat) if entering and live.arbiter else 0
    if not offers or (outside and tries >= _OUTSIDE_TRIES):
        bot_chose(decision, timer, None)
    elif not entering and seat in state.snapshot.pending.settled:
        bot_chose(decision, timer, next(offers[0].moves()))
    else:
        # A race is run again for someone who comes back, and a fixed deal's bots must not differ.
        match = (entering and state.race_opening) or state.snapshot
        seen = replace(match.seen_by(seat), offers=offers)
        # A clock claims for nobody, and an outside player need not know how to answer.
        may_claim = timer.kind == "bot-move" and not any(one.outside for one in state.seats)
        if may_claim and (claim := roster(seen.game).claim(seen)):
            bot_chose(decision, timer, claim)
            return
        level = state.seats[seat].bot or (state.settings.level if state.is_slow else "beginner")
        decision.effects.append(Think(timer, level, state.bot_seed + seat, seen, outside))


def _cancel(live: Live, timer: Timer) -> None:
    """If the timer is still wanted after this decision, it is planned afresh."""
    live.timers = {other: when for other, when in live.timers.items() if other != timer}
    live.thinking -= {timer}
