"""A table's waits, in deals with a backlog of reviews under way and in deals without."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import sqlalchemy as sa

from tapete.bots.strategy import Level
from tapete.core.intervals import interval
from tapete.core.shuffling import Dealer
from tapete.room import requests
from tapete.room.config import Config
from tapete.room.logs.actor import Watcher
from tapete.room.room import Room
from tapete.room.store.opening import sqlite_url
from tapete.room.store.schema import reviews
from tapete.room.tables.log import Settings

_PLAYER = "ana"
# In seconds. A person's pause is when a review can start, and a move then finds it under way.
_THINKING, _LOOK_AGAIN = 0.3, 0.05
_BACKLOG_PER_DEAL = 10
Waits = defaultdict[str, list[float]]


async def play(room: Room, level: Level, waits: Waits | None = None) -> None:
    """One deal of Hearts. If it is timed, its player asks for a hint at every turn."""
    rules = requests.HouseRules(game="hearts", options={"deals": 1})
    wanted = requests.NewTable(rules=rules, settings=Settings(level=level), start=True)
    heard = asyncio.Queue[str]()
    watcher = Watcher((_PLAYER,), heard.put_nowait, lambda: None)
    table = await room.join_table(await room.open_table(wanted, _PLAYER), watcher)
    while True:
        began = time.perf_counter()
        while not table.state.awaited() and table.state.phase != "over":
            await heard.get()
        if not table.state.awaited():
            break
        if waits is not None:
            waits["the experts' moves"].append(time.perf_counter() - began)
            await asyncio.sleep(_THINKING)
            began = time.perf_counter()
            await table.receive(watcher, requests.AskHint(type="hint"))
            while json.loads(await heard.get())["type"] != "hint":
                pass
            waits["a hint"].append(time.perf_counter() - began)
            await asyncio.sleep(_THINKING)
        (offer,) = table.state.snapshot.offers(0)
        move, began = str(next(offer.moves())), time.perf_counter()
        await table.receive(
            watcher, requests.MakeMove(type="move", id=offer.token, move=move, token=offer.token)
        )
        if waits is not None:
            waits["a person's move"].append(time.perf_counter() - began)
    await room.tables.part(table, watcher)


async def play_while_reviewing(room: Room, waits: Waits) -> None:
    """It looks for idle time a hundred times as often as a room does, so as to use all of it."""
    playing = asyncio.create_task(play(room, "expert", waits))
    reviewing = asyncio.create_task(keep_reviewing(room))
    await playing
    assert not reviewing.done(), "the backlog ran out"
    reviewing.cancel()
    # The decision that has begun must not run into the next deal.
    while room.workers.is_busy:  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_AGAIN)


async def keep_reviewing(room: Room) -> None:
    while not await room.idle_reviews.catch_up():  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_AGAIN)


async def main(folder: Path, pairs: int) -> None:
    room = Room(Config(database=sqlite_url(folder), pace=0.0, dealer=Dealer(1)))
    for _ in range(_BACKLOG_PER_DEAL * (pairs + 1)):
        await play(room, "beginner")
    while await room.bots.is_compiling("hearts"):  # noqa: ASYNC110
        await asyncio.sleep(1)
    # This one starts the workers.
    await play_while_reviewing(room, defaultdict(list))
    quiet: Waits = defaultdict(list)
    busy: Waits = defaultdict(list)
    for _ in range(pairs):
        await play(room, "expert", quiet)
        await play_while_reviewing(room, busy)
    made = await room.database.read(sa.select(reviews.c.deal).where(reviews.c.accuracy >= 0))
    await room.close()
    print(f"{len(made)} deals were reviewed")
    for name in quiet:
        for label, waits in (("without", quiet[name]), ("with", busy[name])):
            ms = [1000 * wait for wait in waits]
            low, high = interval(ms) or (0, 0)
            print(f"{name}, {label} reviews: mean {statistics.fmean(ms):.1f} ms", end=" ")
            print(f"({low:.1f} to {high:.1f}), slowest {max(ms):.0f}, of {len(ms)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=3, help="of deals")
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(main(Path(data), parser.parse_args().pairs))
