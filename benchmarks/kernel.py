"""Random Hearts deals a CPU second, in the kernel and in OpenSpiel; and a worker's memory."""

import asyncio
import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import psutil
import pyspiel

import tapete
from tapete.bots import kernel
from tapete.bots.kernel import setups
from tapete.bots.kernel.compiled.dealing import play_at_random
from tapete.games import GAMES
from tapete.room.clock import Clock
from tapete.room.workers.bots import BotPool
from tapete.room.workers.pool import WorkerPool

_TURNS = 5


def in_the_kernel(deals: int) -> None:
    """A quarter with each pass, as OpenSpiel draws them. Dealt, passed, played and scored."""
    rules = tapete.new("hearts").seen_by(0).view.rules
    for deal in range(1, 5):
        setting, scores = setups.hearts(rules, deal), np.empty((deals // 4, 4), np.int16)
        pack, seed = setups.numbers(setting.pack), random.getrandbits(60)
        play_at_random(setting.rules, setting.blank(2), pack, seed, scores)


def in_open_spiel(deals: int) -> None:
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    for _ in range(deals):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Its chance nodes are uniform, and this is quicker than asking for their odds.
            state.apply_action(random.choice(state.legal_actions()))
        state.returns()


def rate(play: Callable[[int], None], deals: int) -> float:
    began = time.process_time()
    play(deals)
    return deals / (time.process_time() - began)


async def worker_megabytes() -> float:
    """The most that a room's worker holds, over a deal of every preset that uses the kernel."""
    workers = WorkerPool()
    bots, most = BotPool(workers, Clock()), 0
    for game in ("hearts", "spades"):
        for preset in GAMES[game].presets:
            match = tapete.new(game, preset, seed=0, deals=1)
            while match.waiting:
                seen = match.seen_by(seat := match.waiting[0])
                match.play(seat, str(await bots.choose("club" if seat else "expert", 0, seen)))
                most = max(most, 0, *(p.memory_info().rss for p in psutil.Process().children()))
    bots.close()
    workers.close()
    return most / 1e6


if __name__ == "__main__":
    kernel.COMPILER.run()
    in_the_kernel(4)
    turns = [(rate(in_the_kernel, 400_000), rate(in_open_spiel, 3000)) for _ in range(_TURNS)]
    ours, theirs = map(statistics.median, zip(*turns, strict=True))
    print(f"deals a second: kernel {ours:,.0f}, OpenSpiel {theirs:,.0f}: {ours / theirs:.0f} times")
    print(f"a worker holds at most {asyncio.run(worker_megabytes()):.0f} MB")
