"""A game plugs in to tournaments with a movement of its own."""

import pytest

from tapete.core.cards import PACK
from tapete.core.snapshot import Snapshot
from tapete.games import GAMES
from tapete.room import room
from tapete.room.players.tokens import hashed, new_token
from tapete.room.tables.log import Settings
from tapete.room.tournaments import log, requests
from tapete.room.tournaments.movement import Movement
from tapete.room.tournaments.tournaments import TournamentGame

pytestmark = pytest.mark.anyio

# Hearts for three, where everyone plays for themselves and nobody moves.
HEARTS = Movement(
    seats=3,
    entrant_of=lambda slot: slot,
    slots_at=lambda assignment: assignment.pairs,
    most_tables=lambda _, limit: limit,
    assignments=lambda _, tables, boards: tuple(
        log.BoardAssignment(round=0, table=n, board=board, pairs=(3 * n, 3 * n + 1, 3 * n + 2))
        for board in boards
        for n in range(tables)
    ),
    rules_of=lambda _board, _agreements: Snapshot.open(GAMES["hearts"], "three", {"deals": 1}),
    result_of=lambda end: list(end.standing.scores),
    read_result=tuple,
)


async def test_hearts_is_played_in_duplicate(build, monkeypatch):
    game = TournamentGame(HEARTS, lambda _id, _code, state, _players, _absent: state)
    monkeypatch.setitem(room.TOURNAMENT_GAMES, "hearts", game)
    home, token = build(), new_token()
    players, tournaments = (hashed(token),), home.room.tournaments
    pack = HEARTS.rules_of(None, ()).pending.shuffle.cards
    assert len(pack) < len(PACK)
    boards = (log.StoredBoard(number=1, pack=" ".join(pack)),)
    opened = log.Opened(
        game="hearts", format="", title="", director=players[0], boards=boards, settings=Settings()
    )
    name = await tournaments.open(opened, [log.Resized(tables=2)])
    await tournaments.act(name, players, requests.Enter(type="enter", name="Ana"))
    await tournaments.act(name, players, requests.Begin(type="start"))
    ana = await home.join(f"{name}.1-1", token)
    await home.play_deal([ana])
    await home.clock.drain()
    state = await tournaments.read(name, players)
    assert (state.phase, state.results[0, 1]) == ("over", tuple(ana.view["scores"]))
    assert [author.name for author in state.authors[0, 1]] == ["Ana", "", ""]
    assert sum(state.results[1, 1]) > 0
