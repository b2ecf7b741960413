"""How long a deal's review takes through the routes of a room whose workers have yet to start."""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import httpx
import psutil

import tapete
from tapete.room.config import Config
from tapete.room.room import Room
from tapete.room.store.opening import sqlite_url
from tapete.room.web.app import create_app
from tapete.room.web.page import Page
from tapete.room.web.public_urls import PublicUrls


def record(game: str, seed: int) -> str:
    """One deal between beginners, whose mistakes take the longest to judge."""
    match, bot = tapete.new(game, seed=seed, deals=1), tapete.bot("beginner", seed=seed)
    while not match.over:
        if match.waiting:
            match.play(match.waiting[0], str(bot.choose(match.seen_by(match.waiting[0]))))
        else:
            match.timeout()
    return match.record()


def cpu_seconds() -> float:
    workers = (sum(child.cpu_times()[:2]) for child in psutil.Process().children())
    return time.process_time() + float(sum(workers))


async def review_once(text: str, folder: Path) -> tuple[float, float, float]:
    """Seconds until it shows and until it is whole, and the CPU time of all that."""
    room = Room(Config(database=sqlite_url(folder)))
    urls = PublicUrls(room.config, lambda _address: room.close())
    app = httpx.ASGITransport(create_app(room, urls, Page("")))
    async with httpx.AsyncClient(transport=app, base_url="http://localhost/api/") as http:
        await http.get("room")
        path = f"tables/{(await http.post('records', content=text)).json()}/reviews/1/0"
        began, cpu_before = time.perf_counter(), cpu_seconds()
        judged = (await http.get(path)).raise_for_status().json()["judged"]
        shown = time.perf_counter() - began
        while len(judged["verdicts"]) < len(judged["decisions"]):
            judged = (await http.post(f"{path}/judge")).raise_for_status().json()
        figures = shown, time.perf_counter() - began, cpu_seconds() - cpu_before
    await room.close()
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--deals", type=int, default=10)
    given = parser.parse_args()
    runs = []
    for seed in range(given.deals):
        with tempfile.TemporaryDirectory() as data:
            runs.append(asyncio.run(review_once(record(given.game, seed), Path(data))))
    for name, times in zip(("shown", "whole", "CPU"), zip(*runs, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
