"""Tricks that a bridge level gives away double-dummy in self-play, and its time for a card.

Each played deal is a line of the results file, so the same command carries on after a stop.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import Any

from rich.progress import Progress

import tapete
from tapete.bots.bridge.play import solver
from tapete.bots.strategy import WORK
from tapete.core.intervals import interval

Deal = dict[str, Any]


def play(level: str, seed: int, board: int) -> Deal | None:
    """The deal's record and each card that was a choice, or nothing if it was passed out."""
    shuffle, bots = (Random(f"{use}/{seed}/{board}").getrandbits(53) for use in ("packs", "bots"))
    match = tapete.new("bridge", "duplicate", seed=shuffle, deals=1, board=board)
    cards = []
    while not match.over:
        seen = match.seen_by(seat := match.waiting[0])
        view, wall, cpu = seen.view, time.perf_counter(), time.process_time()
        move = tapete.bot(level, seed=bots + seat).choose(seen)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        assert move is not None
        if view.contract and len(seen.offers[0].choices) > 1:
            hands = [match.seen_by(n).view.hand for n in range(4)]
            tricks = solver.solve(hands, view.contract.trumps, view.trick, view.turn)
            is_lead = not (view.trick or view.trick_winners)
            role = "declarer" if seat == view.contract.declarer else "defence"
            cards.append(
                {
                    "card": move[-2:],
                    "by": "lead" if is_lead else role,
                    "trick": len(view.trick_winners) + 1,
                    "cost": max(tricks.values()) - tricks[move[-2:]],
                    "wall": round(wall, 4),
                    "cpu": round(cpu, 4),
                }
            )
        match.play(seat, move)
    return {"board": board, "cards": cards, "record": match.record()} if cards else None


def results(file: Path, level: str, seed: int, work: float) -> Iterator[Deal]:
    """Those in the file, and then new ones without end."""
    run, board = {"level": level, "seed": seed, "work": work}, 0
    # A stop may have left half a line, after the last line end.
    lines = file.read_bytes().split(b"\n")[:-1] if file.exists() else []
    for deal in map(json.loads, lines):
        if deal["run"] != run:
            raise SystemExit(f"{file} holds another run: {deal['run']}")
        board = deal["board"]
        yield deal
    WORK.set(work)
    with file.open("ab", buffering=0) as out:
        out.truncate(sum(len(line) + 1 for line in lines))
        for deal in filter(None, (play(level, seed, n) for n in count(board + 1))):
            out.write(json.dumps({"run": run, **deal}).encode() + b"\n")
            yield deal


def report(deals: list[Deal]) -> None:
    print(f"{len(deals)} played deals. Tricks given away a deal, with 95% intervals:")
    rows = {"declarer": ["declarer"], "defence": ["defence", "lead"], "the lead alone": ["lead"]}
    for name, roles in rows.items():
        costs = [sum(c["cost"] for c in deal["cards"] if c["by"] in roles) for deal in deals]
        low, high = interval(costs) or (0, 13)
        print(f"  {name}: {fmean(costs):.3f} ({low:.3f} to {high:.3f})")
    for clock in ("wall", "cpu"):
        times = [card[clock] for deal in deals for card in deal["cards"]]
        print(
            f"Seconds for an unforced card, {clock}: mean {fmean(times):.3f},",
            f"95th percentile {quantiles(times, n=20)[-1]:.3f}, slowest {max(times):.2f}",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--level", default="expert")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--work", type=float, default=1.0)
    given = parser.parse_args()
    with Progress(transient=True) as progress:
        every = results(given.results, given.level, given.seed, given.work)
        deals = [next(every) for _ in progress.track(range(given.deals), description="Playing")]
    report(deals)
