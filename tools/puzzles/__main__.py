"""python -m tools.puzzles mine GAME SIZE | prune GAME | sort GAME | check GAME"""

import argparse
from collections import Counter
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tapete.coach import puzzles
from tapete.coach.profiles import PROFILES
from tapete.coach.puzzles.stock import stock
from tools.puzzles import checking, sorting
from tools.puzzles.mining import Miner, still_holds


def mine(game: str, size: int) -> None:
    """Each puzzle is written as it is found, so a run that is stopped loses nothing."""
    with _file(game).open("ab", buffering=0) as file:
        for puzzle in Miner(game, size, stock(game).values()).more():
            file.write(msgspec.json.encode(puzzle) + b"\n")
            print(puzzle.id, puzzle.difficulty, puzzle.habit, flush=True)


def prune(game: str) -> None:
    kept = [puzzle for puzzle in stock(game).values() if still_holds(puzzle)]
    _file(game).write_bytes(msgspec.json.Encoder().encode_lines(kept))
    print(f"{len(kept)} of {len(stock(game))} are kept")


def sort(game: str) -> None:
    """No id and no answer changes."""
    found, reasons = [], Counter[str]()
    for puzzle in stock(game).values():
        difficulty, tempting, reason, habit = sorting.of_puzzle(puzzle, search=True)
        found.append(replace(puzzle, habit=habit, difficulty=difficulty, tempting=str(tempting)))
        reasons[reason] += 1
    _file(game).write_bytes(msgspec.json.Encoder().encode_lines(found))
    for counts in (Counter(p.difficulty for p in found), Counter(p.habit for p in found), reasons):
        print(", ".join(f"{name} {count}" for name, count in counts.most_common()))


def check(game: str, start: int) -> None:
    checked, standing = list(stock(game).values())[start:], 0
    for number, puzzle in enumerate(checked, start):
        faults = list(checking.faults(puzzle))
        standing += not faults
        print(number, puzzle.id, "; ".join(faults) or "stands", flush=True)
    print(checking.summary(game, standing, len(checked)))


def _file(game: str) -> Path:
    return Path(puzzles.__file__).parent / f"{game}.jsonl"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    steps = parser.add_subparsers(required=True)
    for step, purpose in (
        (mine, "add puzzles until the stock has SIZE"),
        (prune, "drop the puzzles that a changed search no longer bears out"),
        (sort, "give each puzzle its habit and difficulty again"),
        (check, "value each puzzle again, with ten times the search"),
    ):
        options = steps.add_parser(step.__name__, help=purpose)
        options.set_defaults(step=step)
        options.add_argument("game", choices=PROFILES)
    steps.choices["mine"].add_argument("size", type=int)
    steps.choices["check"].add_argument("--start", type=int, default=0, help="skip so many")
    chosen = vars(parser.parse_args())
    chosen.pop("step")(**chosen)


if __name__ == "__main__":
    main()
