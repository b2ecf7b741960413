"""The heavy inputs themselves."""

import json
from pathlib import Path
from random import Random
from typing import Any

import tapete
from tapete.formats.limits import LIMIT
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import random_board
from tapete.room.config import Config
from tapete.room.players.tokens import hashed, new_token
from tapete.room.room import Room
from tapete.room.store.opening import sqlite_url
from tapete.room.tournaments.bridge import requests, translation

# Its id, and its players' tokens. The first is the director's.
Event = tuple[str, list[str]]


def files() -> dict[str, bytes]:
    boards = write_pbn([random_board(number, seed=0) for number in range(1, 101)]).encode()
    return {
        "an endless auction": b"md|1S|" + b"mb|p|" * ((LIMIT - 6) // 5),
        "empty records": b'[A "b"]\n' * (LIMIT // 8),
        "50,000 sound boards": boards * 500,
    }


def long_record() -> str:
    match = tapete.new("hearts", seed=0, deals=150, target=10**6)
    while not match.over:
        seat = match.waiting[0]
        passing = match.view(seat)["phase"] == "pass"
        hand = match.view(seat)["hand"]
        match.play(seat, f"pass {' '.join(hand[:3])}" if passing else match.legal(seat)[0])
    return match.record()


def long_passing() -> str:
    """A record of one deal, whose cycle of passes has 70,000 steps."""
    match = tapete.new("hearts", seed=0, deals=1, passing=["hold"])
    while not match.over:
        match.play(seat := match.waiting[0], match.legal(seat)[0])
    header, moves = match.record().split("\n", 1)
    long = json.loads(header)
    long["options"]["passing"] *= 70_000
    return f"{json.dumps(long, separators=(',', ':'))}\n{moves}"


def pad_deals() -> list[dict[str, Any]]:
    """360 deals of ten seats and two packs."""
    random, deals = Random(0), []
    for _ in range(360):
        points = [0] * 10
        for value in (13, 13, *[1] * 26):
            points[random.randrange(10)] += value
        deals.append({"points": points})
    return deals


def ruling(table: int, board: int, tricks: int) -> dict[str, Any]:
    game = {"level": 4, "strain": "S", "doubled": 0, "declarer": 0}
    return {"type": "correct", "table": table, "board": board, "contract": game, "tricks": tricks}


async def store_event(folder: Path) -> Event:
    """Eighty people at the last of 48 boards."""
    room, tokens = Room(Config(sqlite_url(folder))), [new_token() for _ in range(80)]
    wanted = requests.NewEvent(format="mitchell", tables=20, boards=48, name="Director")
    opening = translation.opening(wanted, hashed(tokens[0]), room.config)
    event = await room.tournaments.logs.claim(await room.tournaments.open(*opening))

    async def act(token: str, action: dict[str, Any]) -> None:
        asked = requests.ACTION.validate_json(json.dumps(action))
        await event.act([hashed(token)], translation.action(asked))

    for number, token in enumerate(tokens[1:]):
        await act(token, {"type": "enter", "name": f"Player {number}"})
    await act(tokens[0], {"type": "start"})
    for one in event.state.assignments[:-20]:
        await act(tokens[0], ruling(one.table, one.board, 7 + one.table % 6))
    await room.close()
    return event.id, tokens
