"""Finished deals and events, as files."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from tapete import locales
from tapete.core import record
from tapete.formats.board import Board
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import boards_of
from tapete.games.bridge import BRIDGE
from tapete.room.errors import Refusal
from tapete.room.events import exports
from tapete.room.lobby import Room
from tapete.room.table.state import TableState
from tapete.room.web import cookie
from tapete.room.web.intake import download

_BOARD_WRITERS: dict[str, Callable[[Sequence[Board]], str]] = {
    "boards.pbn": write_pbn,
    "boards.lin": write_lin,
}
_SHEET_WRITERS = {"results.csv": exports.results_csv, "ranking.csv": exports.ranking_csv}


def router(room: Room) -> APIRouter:
    api = APIRouter(prefix="/api")

    @api.get("/tables/{table_id}/files/{name}")
    async def table_file(request: Request, table_id: str, name: str) -> Response:
        state = (await room.table_for(table_id, cookie.players(request))).state
        text = await asyncio.to_thread(_table_text, state, name, _language(request))
        return download(text, f"tapete-{table_id}-{name}")

    @api.get("/events/{event_id}/files/{name}")
    async def event_file(request: Request, event_id: str, name: str) -> Response:
        state, players = (await room.events.visit(event_id)).state, cookie.players(request)

        def write() -> str:
            if name in _SHEET_WRITERS:
                return _SHEET_WRITERS[name](state, players, _language(request))
            if name in _BOARD_WRITERS:
                return _BOARD_WRITERS[name](exports.boards(state, players, _language(request)))
            raise Refusal("no-such-file")

        return download(await asyncio.to_thread(write), f"tapete-{event_id}-{name}")

    return api


def _table_text(state: TableState, name: str, language: str) -> str:
    snapshot = state.snapshot
    if not snapshot.finished:
        raise Refusal("no-finished-deal")
    if name == "record.jsonl":
        return record.write(snapshot, finished_only=True)
    if name not in _BOARD_WRITERS or snapshot.game is not BRIDGE:
        raise Refusal("no-such-file")
    players = tuple(
        seat.name or locales.text("guest" if seat.player else f"bot-name-{number}", language)
        for number, seat in enumerate(state.seats)
    )
    return _BOARD_WRITERS[name]([replace(b, players=players) for b in boards_of(snapshot)])


def _language(request: Request) -> str:
    wanted = request.query_params.get("lang")
    return wanted if wanted in locales.LANGUAGES else "en"
