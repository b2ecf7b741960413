"""Finished deals and events, as files."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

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
from tapete.room.tournaments.state import TournamentState
from tapete.room.web import cookie
from tapete.room.web.limits import Quota
from tapete.room.web.responses import download

_BOARD_WRITERS: dict[str, Callable[[Sequence[Board]], str]] = {
    "boards.pbn": write_pbn,
    "boards.lin": write_lin,
}
_SHEET_WRITERS = {"results.csv": exports.results_csv, "ranking.csv": exports.ranking_csv}
_DOWNLOADS_FROM_ONE_ADDRESS = 64
_STEPS_PER_BOARD = 65


def router(room: Room) -> APIRouter:
    api = APIRouter(prefix="/api")
    downloads, offload = Quota("files-busy", _DOWNLOADS_FROM_ONE_ADDRESS), room.clock.offload

    @api.get("/tables/{table_id}/files/{name}")
    async def table_file(request: Request, table_id: str, name: str) -> Response:
        players = await cookie.players(room, request)
        state = await room.read_table(table_id, players)
        write = partial(_table_text, state, players, name, _language(request))
        with downloads.holding(request):
            text = await offload(write, players[0], state.seq)
        return download(text, f"tapete-{table_id}-{name}")

    @api.get("/events/{event_id}/files/{name}")
    async def event_file(request: Request, event_id: str, name: str) -> Response:
        players = await cookie.players(room, request)
        state = (await room.tournaments.visit(event_id)).state
        with downloads.holding(request):
            text = await event_text(state, players, name, _language(request))
        return download(text, f"tapete-{event_id}-{name}")

    async def event_text(
        state: TournamentState, players: Sequence[Player], name: str, language: str
    ) -> str:
        if name in _SHEET_WRITERS:
            return await offload(
                partial(_SHEET_WRITERS[name], state, players, language), players[0]
            )
        if name not in _BOARD_WRITERS:
            raise Refusal("no-such-file")
        # Replaying a large event takes seconds, so each board waits for its own turn.
        boards, found = exports.boards(state, players, language), list[Board]()
        steps = state.tables * _STEPS_PER_BOARD
        while tables := await offload(lambda: next(boards, None), players[0], steps):
            found += tables
        return await offload(partial(_BOARD_WRITERS[name], found), players[0], 5 * len(found))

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
