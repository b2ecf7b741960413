"""People at real sockets who play on through anything, as the page does, and note each answer."""

import asyncio
import json
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import count

import httpx
import sqlalchemy as sa
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tapete import games
from tapete.room.players.tokens import new_token
from tapete.room.store.opening import connect as open_database
from tapete.room.tables import log
from tapete.room.tables.fold import replay
from tapete.room.tables.outcomes import results_since
from tests.support.client import play_after

GAMES = tuple(games.GAMES)
_TROUBLE = (OSError, WebSocketException, TimeoutError)


def headers_of(token):
    return {"cookie": f"tapete={token}"}


def socket_at(url, table_id, token):
    address = f"{url.replace('http', 'ws', 1)}/api/tables/{table_id}/socket"
    return connect(address, additional_headers=headers_of(token), proxy=None, close_timeout=0.2)


class Crowd:
    """Each table has two people, and bots in its other seats. A new match follows each one."""

    def __init__(self, url, tables, pause=0.1):
        self.url, self.size, self.pause = url, tables, pause
        # By table and move id, the move.
        self.acknowledged = {}
        self.refusals, self.moves_at = Counter(), Counter()
        self.ids, self._tasks = count(), []

    @asynccontextmanager
    async def playing(self):
        self._tasks = [asyncio.create_task(self._table(number)) for number in range(self.size)]
        try:
            await self.goes_on(everywhere=True)
            yield self
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def goes_on(self, everywhere=False):
        """Until every table, or half of them, has had another move acknowledged."""
        before, wanted = self.moves_at.copy(), self.size if everywhere else self.size // 2
        await self.until(lambda: len(self.moves_at - before) >= wanted)

    async def until(self, happened):
        async with asyncio.timeout(180):
            while not happened():
                for task in self._tasks:
                    if task.done():
                        task.result()
                await asyncio.sleep(0.02)

    async def _table(self, number):
        game, tokens = GAMES[number % len(GAMES)], (new_token(), new_token())
        rules = {"game": game, "options": {"deals": 2}}
        wanted = {"rules": rules, "settings": {"level": "beginner"}}
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            while True:
                with suppress(httpx.HTTPError):
                    answer = await http.post(
                        f"{self.url}/api/tables", json=wanted, headers=headers_of(tokens[0])
                    )
                    table_id = answer.raise_for_status().json()
                    await asyncio.gather(*(self._person(number, table_id, t) for t in tokens))
                await asyncio.sleep(0.1)

    async def _person(self, number, table_id, token):
        """Until the match is over."""
        person = _Person(self, number, table_id)
        while not person.is_done:
            with suppress(*_TROUBLE):
                async with socket_at(self.url, table_id, token) as socket:
                    await person.attend(socket)
            await asyncio.sleep(0.2)

    def check(self, database):
        """Every acknowledged move is in its log once, and every log replays to its results."""
        (engine, _), logs = open_database(database), {}
        with engine.connect() as connection:
            query = """SELECT table_id, entries.seq, entry FROM entries JOIN tables ON id = table_id
                WHERE kind = 'table' ORDER BY table_id, entries.seq"""
            for table_id, seq, line in connection.execute(sa.text(query)):
                logs.setdefault(table_id, []).append(line)
                assert seq == len(logs[table_id])
            query = "SELECT table_id, deal, seat, points FROM results"
            results = {tuple(row[:3]): row.points for row in connection.execute(sa.text(query))}
        engine.dispose()
        stored = {}
        for table_id, lines in logs.items():
            for result in results_since(None, replay(lines), table_id, 0):
                assert results.pop((table_id, result.deal, result.seat)) == result.points
            for entry in map(log.read_entry, lines):
                if isinstance(entry, log.Step) and entry.move_id:
                    key = (table_id, entry.move_id.partition(":")[2])
                    assert key not in stored, f"{key} was repeated"
                    stored[key] = entry.line["move"]
        assert results == {}
        assert {key: stored.get(key) for key in self.acknowledged} == self.acknowledged
        print(f"{len(self.acknowledged)} moves acknowledged; refusals: {dict(self.refusals)}")


class _Person:
    def __init__(self, crowd, number, table_id):
        self.crowd, self.number, self.table_id = crowd, number, table_id
        self.table = self.play = self.pending = self.last = None
        self.is_done = False

    async def attend(self, socket):
        # The move before goes again as well, as from a client that missed its answer.
        resend = [move for move in (self.last, self.pending) if move]
        self.table = self.play = None
        while not self.is_done:
            try:
                async with asyncio.timeout(self.crowd.pause):
                    reply = self._hear(json.loads(await socket.recv()))
            except TimeoutError:
                reply = resend.pop(0) if resend and self.table else self._next()
            if reply:
                await socket.send(json.dumps(reply))

    def _hear(self, message):
        pending_id = self.pending and self.pending["id"]
        if message["type"] == "ping":
            return {"type": "pong", "n": message["n"]}
        if message["type"] == "refused":
            self.crowd.refusals[message["code"]] += 1
            if message["id"] == pending_id:
                self.pending = None
        if message["type"] == "update":
            self.table, self.play = message["table"] or self.table, play_after(self.play, message)
            self.is_done = bool(self.play) and self.play["phase"] == "over"
            if pending_id and message["ack"] == pending_id:
                self.crowd.acknowledged[self.table_id, pending_id] = self.pending["move"]
                self.crowd.moves_at[self.number] += 1
                self.last, self.pending = self.pending, None
        return None

    def _next(self):
        table, play = self.table, self.play
        if table is None or self.pending:
            return None
        if table["your_seat"] is None:
            return {"type": "sit", "name": "Guest"}
        if play is None:
            ready = table["you_host"] and sum(seat["person"] for seat in table["seats"]) == 2
            return {"type": "start"} if ready else None
        if table["your_seat"] not in play["waiting"] or play["settled"]:
            return None
        if play["phase"] == "sheet":
            return {"type": "read-sheet", "deal": play["deals"]}
        offer = next(offer for offer in play["offers"] if offer["race"] != "enters")
        move = " ".join([offer["verb"], *offer["choices"][: offer["pick"]]])
        name = f"m{next(self.crowd.ids)}"
        self.pending = {"type": "move", "id": name, "token": offer["token"], "move": move}
        return self.pending
