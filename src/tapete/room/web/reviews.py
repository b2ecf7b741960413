"""The routes of reviews, replays, opened records and progress."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response

from tapete.coach.review.frames import worth
from tapete.core.errors import quoted
from tapete.room.errors import Refusal
from tapete.room.lobby import Room
from tapete.room.rates import BucketsByAddress
from tapete.room.review import copies, wire
from tapete.room.review.judge import Judge
from tapete.room.review.progress import progress_of
from tapete.room.review.study import Study
from tapete.room.store.reviews import Reviews
from tapete.room.table.state import Change, TableState
from tapete.room.web import cookie
from tapete.room.web.intake import Intake, address, json_response
from tapete.room.web.reach import Reach

_REVIEW = "/tables/{table_id}/reviews/{deal}/{seat}"


def router(room: Room, reach: Reach, intake: Intake) -> APIRouter:
    api, limits, reviews = APIRouter(prefix="/api"), room.config.limits, Reviews(room.store)
    judge = Judge(reviews, room.services.thinker)
    asked = BucketsByAddress(limits.review_requests_per_minute, room.clock.now)

    async def study_of(request: Request) -> Study:
        players, path = cookie.players(request), request.path_params
        if not asked.of(address(request)).take():
            raise Refusal("coach-busy")
        table = (await room.table_for(path["table_id"], players)).state
        seat = (table.seat_of(players) or 0) if path["seat"] == "own" else _number(path["seat"])
        name = wire.SeatDeal(path["table_id"], _number(path["deal"]), seat)
        return await asyncio.to_thread(Study.of, table, name)

    async def in_open_event(table: TableState) -> bool:
        return bool(table.event and (await room.events.visit(table.event)).state.phase != "over")

    async def open_copy(change: Change) -> Response:
        table_id = await room.services.create(change)
        await reviews.mark_as_copy(table_id)
        return json_response(table_id, 201)

    @api.get(_REVIEW)
    async def read_review(request: Request) -> Response:
        study = await study_of(request)
        table, own = study.table, study.table.seat_of(cookie.players(request))
        in_event = await in_open_event(table)
        review = wire.Review(
            studied=study.name,
            game=study.game,
            deals=len(table.snapshot.finished),
            # The seats of an opened record are empty, and are shown as nameless people.
            seats=[wire.Occupant(bool(s.player or not s.bot), s.name, s.bot) for s in table.seats],
            your_seat=own,
            frames=await asyncio.to_thread(study.frames),
            points=study.deal.points,
            worth=worth(study.deal, study.name.seat),
            judged=await judge.so_far(study),
            replayable=not in_event,
            awaited=None if own is None else _awaited(table, in_event),
        )
        return json_response(review)

    @api.post(f"{_REVIEW}/judge")
    async def judge_one_more(request: Request) -> Response:
        return json_response(await judge.one_more(await study_of(request)))

    @api.get(f"{_REVIEW}/invitation")
    async def share(request: Request, at: str = "0") -> Response:
        name = (await study_of(request)).name
        path = f"review/{name.table}/{name.deal}?seat={name.seat}&at={_number(at)}"
        return json_response(reach.invitation(request, path))

    @api.post(f"{_REVIEW}/replay")
    async def replay(request: Request, at: str = "0") -> Response:
        study, players = await study_of(request), cookie.players(request)
        if await in_open_event(study.table):
            raise Refusal("event-goes-on")
        intake.count_new_table(request)
        return await open_copy(await asyncio.to_thread(copies.replay, study, _number(at), players))

    @api.post("/records")
    async def open_record(request: Request) -> Response:
        opener = cookie.players(request)[0]
        intake.count_new_table(request)
        data = b""
        async for chunk in request.stream():
            if len(data := data + chunk) > limits.record_bytes:
                raise Refusal("record-too-large", kilobytes=limits.record_bytes // 1024)
        return await open_copy(await asyncio.to_thread(copies.of_file, data, opener))

    @api.get("/progress")
    async def read_progress(request: Request) -> Response:
        return json_response(await progress_of(reviews, cookie.players(request)))

    return api


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9):
        raise Refusal("bad-message", field=quoted(text), problem="int_parsing")
    return int(text)


def _awaited(table: TableState, in_open_event: bool) -> Literal["table", "event"] | None:
    if in_open_event:
        return "event"
    company = sum(seat.player is not None for seat in table.seats) > 1
    return "table" if company and table.phase != "over" else None
