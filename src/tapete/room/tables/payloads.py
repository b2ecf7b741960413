"""What one visitor is shown of a table. It is all built from a seat's view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tapete.coach.counting import count
from tapete.core.events import Fact
from tapete.core.moves import Offer
from tapete.core.plain import plain
from tapete.room import replies
from tapete.room.players import FORMER
from tapete.room.tables import log, take_back
from tapete.room.tables.live import Live
from tapete.room.tables.presence import Visitor
from tapete.room.tables.state import TableState


def table_info(live: Live, now: float) -> Callable[[Visitor], replies.TableInfo]:
    """For any visitor. What they all share is worked out once, as a hundred may be watching."""
    state, presence, asked = live.table, live.presence, live.take_back
    host = presence.host(state, now)
    asking = tuple(replies.SeatRequest(one.handle, one.name) for one in presence.asking(state))
    shared = partial(
        replies.TableInfo,
        id=live.context.table_id,
        code=None if state.phase == "over" or state.grouped else live.context.code,
        game=state.snapshot.game.name,
        preset=state.snapshot.preset,
        options=plain(state.snapshot.rules),
        settings=_in_force(state),
        pace=live.pace,
        seats=tuple(
            replies.SeatInfo(
                person=seat.player is not None,
                name=seat.name,
                bot=seat.bot,
                present=presence.here(seat.player),
                host=seat.player == host,
                # A lot knows no head start. It counts again once races are timed.
                head_start_ms=0 if live.untimed else seat.head_start_ms,
                former=seat.player == FORMER,
                outside=seat.outside,
                outside_failed=seat.outside_failed,
            )
            for seat in state.seats
        ),
        spectators=len(presence.spectators(state)),
        rematch=state.rematch,
        event=state.parent,
        group=state.group,
        night=state.grouped.night if state.grouped else None,
        fixed=state.fixed,
        taught=state.policy.taught,
        paused=live.paused,
        hints=state.allows_hints,
        take_backs=state.take_backs,
        take_back_asked=replies.TakeBackInfo(asked.seat, asked.awaited(state)) if asked else None,
    )
    return lambda visitor: shared(
        requests=asking if host in visitor.players else (),
        your_seat=state.seat_of(visitor.players),
        you_host=host in visitor.players,
        you_asked=bool(visitor.name),
        forced_cards=not state.plays_forced.isdisjoint(visitor.players),
    )


def _in_force(state: TableState) -> log.Settings:
    """A policy's clock overrides the host's, and a page tells a slow table by `turn_hours`."""
    if state.policy.turn_seconds is None:
        return state.settings
    return state.settings.model_copy(update={"turn_hours": state.policy.turn_seconds // 3600})


def play_info(
    state: TableState, seat: int | None, race: replies.RaceInfo | None, counting: bool = False
) -> replies.PlayInfo | None:
    phase, snapshot = state.phase, state.snapshot
    if phase == "gathering":
        return None
    pending, eyes, may_move = snapshot.pending, seat, seat is not None
    if seat is not None and pending.resting:
        eyes = state.sees_as(seat)
        may_move = state.plays_as(seat) == eyes
    if pending.consulted and state.is_held_back(eyes):
        may_move = False
    view, offers = snapshot.sight(eyes)
    standing = snapshot.standing
    return replies.PlayInfo(
        phase=phase,
        view=view,
        offers=marked(offers, state) if offers and may_move else (),
        waiting=tuple(state.unread_sheets()) if phase == "sheet" else state.to_move,
        deals=standing.deals,
        winners=standing.winners,
        settled=seat in pending.settled,
        looks=_looks(state, seat) if state.looks else (),
        race=race,
        alerts=state.alerts and tuple(a for a in state.alerts if sees_alerts(seat, a.seat)),
        stoppable=pending.stoppable,
        recall=_recall(state) if state.settings.last_trick else None,
        can_take_back=seat is not None and take_back.last_move(state, seat) is not None,
        count=count(snapshot.seen_by(eyes)) if counting and state.allows_hints else None,
    )


def marked(offers: tuple[Offer, ...], state: TableState) -> tuple[Offer, ...]:
    mark = state.token_mark
    return tuple(replace(offer, token=offer.token + mark) for offer in offers) if mark else offers


def sees_alerts(seat: int | None, alerter: int) -> bool:
    return seat is not None and seat != (alerter + 2) % 4


def _looks(state: TableState, seat: int | None) -> tuple[replies.LookInfo, ...]:
    return tuple(replies.LookInfo(x.id, x.fact) for x in state.looks if x.seat == seat)


def _recall(state: TableState) -> Fact | None:
    facts = (event.public for event in reversed(state.snapshot.events))
    return next((fact for fact in facts if fact.recallable), None)


def race_info(live: Live) -> replies.RaceInfo | None:
    if live.arbiter is None:
        return None
    undecided = live.arbiter.undecided(live.runners()) if live.untimed else []
    people = tuple(seat for seat in undecided if not live.table.seats[seat].bot)
    return replies.RaceInfo(live.arbiter.race.name, people)
