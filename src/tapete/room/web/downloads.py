"""Finished deals and events, as files."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from tapete import locales
from tapete.formats.board import Board
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import boards_of
from tapete.games.bridge import BRIDGE
from tapete.room.errors import Refusal
from tapete.room.names import shown_name
from tapete.room.players import Player
from tapete.room.reviews import records
from tapete.room.room import Room
from tapete.room.tables.authorship import FinishedDeal
from tapete.room.tables.state import TableState
from tapete.room.tournaments.bridge import exports
from tapete.room.web import cookie
from tapete.room.web.responses import download

_BOARD_WRITERS: dict[str, Callable[[Sequence[Board]], str]] = {
    "boards.pbn": write_pbn,
    "boards.lin": write_lin,
}
_SHEET_WRITERS = {"results.csv": exports.results_csv, "ranking.csv": exports.ranking_csv}


def router(room: Room) -> APIRouter:
    api = APIRouter(prefix="/api")

    @api.get("/tables/{table_id}/files/{name}")
    async def table_file(request: Request, table_id: str, name: str) -> Response:
        players = await cookie.players(room, request)
        state = await room.read_table(table_id, players)
        text = await asyncio.to_thread(_table_text, state, players, name, _language(request))
        return download(text, f"tapete-{table_id}-{name}")

    @api.get("/events/{event_id}/files/{name}")
    async def event_file(request: Request, event_id: str, name: str) -> Response:
        players = await cookie.players(room, request)
        state = (await room.tournaments.visit(event_id)).state

        def write() -> str:
            if name in _SHEET_WRITERS:
                return _SHEET_WRITERS[name](state, players, _language(request))
            if name in _BOARD_WRITERS:
                return _BOARD_WRITERS[name](exports.boards(state, players, _language(request)))
            raise Refusal("no-such-file")

        return download(await asyncio.to_thread(write), f"tapete-{event_id}-{name}")

    return api


def _table_text(state: TableState, players: Sequence[Player], name: str, language: str) -> str:
    snapshot = state.snapshot
    if not snapshot.finished:
        raise Refusal("no-finished-deal")
    if name == "record.jsonl":
        return records.write(state, players)
    if name not in _BOARD_WRITERS or snapshot.game.name != BRIDGE.name:
        raise Refusal("no-such-file")
    pairs = zip(boards_of(snapshot), state.finished, strict=True)
    boards = [replace(board, players=_authors(deal, language)) for board, deal in pairs]
    return _BOARD_WRITERS[name](boards)


def _authors(deal: FinishedDeal, language: str) -> tuple[str, ...]:
    return tuple(
        shown_name(author, language)
        if (author := deal.author(seat)).player
        else locales.text(f"bot-name-{seat}", language)
        for seat in range(len(deal.seats))
    )


def _language(request: Request) -> str:
    wanted = request.query_params.get("lang")
    return wanted if wanted in locales.LANGUAGES else "en"
