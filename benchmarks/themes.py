"""How long `tapete bridge deal 16` takes on each theme, start-up included, and to refuse.

With --experts N: on how many of N boards of the slam theme four experts also bid a slam.
"""

import argparse
import os
import subprocess
import sys
import time

import tapete
from tapete.coach.dealing.boards import Recipe, deal_boards
from tapete.coach.dealing.themes import THEMES
from tapete.core.intervals import interval
from tapete.games.bridge.conventions import SYSTEMS

REFUSED = {
    "impossible": ["--north", "22+", "--south", "19+"],
    "too rare": ["--north", "9 spades", "--east", "9 hearts", "--south", "9 clubs"],
    "never bid": ["--theme", "stayman", "--dealer", "N", "--east", "8+ spades, 10+ points"],
    "never a slam": [
        "--theme",
        "slam",
        "--dealer",
        "N",
        "--north",
        "14 4333",
        "--south",
        "16 4333",
    ],
}


def timed(flags: list[str], seed: int, status: int = 0) -> tuple[float, float]:
    """Seconds of CPU, and by the clock."""
    command = [sys.executable, "-m", "tapete", "bridge", "deal", "16", "--seed", str(seed), *flags]
    before, began = os.times(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    after, seconds = os.times(), time.perf_counter() - began
    if done.returncode != status:
        raise SystemExit(f"{flags}: status {done.returncode}. {done.stderr}")
    return sum(after[2:4]) - sum(before[2:4]), seconds


def expert_slams(count: int, seed: int) -> list[bool]:
    slams = []
    for board in deal_boards(Recipe(theme=THEMES["slam"]), range(1, count + 1), seed):
        pack = [card for hand in board.hands for card in hand or ()]
        match = tapete.new("bridge", "duplicate", decks=[pack], board=board.number)
        bot = tapete.bot("expert", seed=board.number)
        while not (contract := match.view(0)["contract"]):
            seat = match.waiting[0]
            match.play(seat, str(bot.choose(match.seen_by(seat))))
        slams.append(contract["level"] >= 6)
    return slams


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--experts", type=int, metavar="N")
    asked = parser.parse_args()
    if asked.experts:
        slams = expert_slams(asked.experts, asked.seed)
        low, high = interval(slams) or (0, 1)
        print(f"{sum(slams)} of {asked.experts} ({low:.0%} to {high:.0%})")
        return
    for theme in THEMES:
        cpu, clock = max(timed(["--theme", theme, "--system", s], asked.seed) for s in SYSTEMS)
        print(f"{theme:16} slowest system: {cpu:.2f} s of CPU, {clock:.2f} s by the clock")
    for name, flags in REFUSED.items():
        cpu, clock = timed(flags, asked.seed, status=2)
        print(f"{name:16} refused after {cpu:.2f} s of CPU, {clock:.2f} s by the clock")


if __name__ == "__main__":
    main()
