"""A bidding system against SAYC, with the same bots and with contracts scored double-dummy.

The arena cannot ask this: its cards belong to the seats, which its players exchange.
"""

import argparse
import statistics
from collections.abc import Iterator
from random import Random
from typing import Any

import tapete
from tapete.bots.arena.bidding.contracts import ContractSolver
from tapete.core.snapshot import Snapshot


def playing(level: str, shuffle: int, **options: Any) -> Iterator[Snapshot]:
    match, bot = tapete.new("bridge", "duplicate", seed=shuffle, **options), tapete.bot(level, 0)
    while True:
        yield match._snapshot
        seat = match.waiting[0]
        match.play(seat, str(bot.choose(match.seen_by(seat))))


def main(system: str, level: str, deals: int, seed: int) -> None:
    solver, swings = ContractSolver(), []
    for deal in range(deals):
        shuffle, board = Random(f"{seed}/{deal}").getrandbits(48), deal % 16 + 1
        tables = (
            playing(level, shuffle, deals=1, board=board, **{option: system})
            for option in ("ns_system", "ew_system")
        )
        swings.append(solver.board(tables).swing)
    mean, error = statistics.fmean(swings), 1.96 * statistics.stdev(swings) / deals**0.5
    print(f"{system}: {mean:+.2f} IMPs a board ({mean - error:+.2f} to {mean + error:+.2f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    main(given.system, given.level, given.deals, given.seed)
