"""Reading bridge files, beside endplay: CPU time, peak memory, and growth with the file.

Each reading runs in a fresh process. The time leaves out imports; the memory includes them.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sized
from dataclasses import replace
from pathlib import Path
from random import Random

from tapete.core.tricks import Play, following
from tapete.formats.board import Board, Outcome, leaders_of
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import random_board
from tapete.games.bridge.auction import contract_of

BOARDS = 10_000
RUNS = 3
CALLS = ("1C", "1H", "X", "2H", "P", "P", "2S", "P", "3NT", "P", "P", "P")


def played_out(board: Board, dice: Random) -> Board:
    """With an auction, 52 legal cards and their result."""
    contract = contract_of(CALLS, board.dealer or 0)
    assert contract
    assert board.whole_deal
    hands, play = [list(hand) for hand in board.whole_deal], list[str]()
    for _ in range(13):
        leader, trick = leaders_of(play, contract)[-1], list[Play]()
        for seat in ((leader + turn) % 4 for turn in range(4)):
            trick.append(Play(seat, dice.choice(following(hands[seat], tuple(trick)))))
            hands[seat].remove(trick[-1].card)
        play += [one.card for one in trick]
    won = sum(seat % 2 == contract.declarer % 2 for seat in leaders_of(play, contract)[1:])
    outcome, players = Outcome.reached(contract, won), ("Ana", "Íñigo", "Eva", "Tom")
    return replace(board, calls=CALLS, play=tuple(play), outcome=outcome, players=players)


def reader(name: str, path: Path) -> Callable[[], Sized]:
    if name == "tapete":
        from tapete.formats.reading import decode, read

        return lambda: read(decode(path.read_bytes())).boards
    from endplay.parsers import lin, pbn

    return lambda: (lin if path.suffix == ".lin" else pbn).loads(path.read_text("utf-8"))


def measure_here(name: str, path: Path) -> None:
    read, began = reader(name, path), time.process_time()
    count, seconds = len(read()), time.process_time() - began
    # Not `ru_maxrss`, which starts from the size of the parent.
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    print(count, seconds, int(peak) / 1000)


def measure(*readings: tuple[str, Path, int]) -> list[tuple[float, float]]:
    """For each reader, file and count of boards: its least CPU time, and its peak memory in MB.

    They take turns, so that a busy spell of the machine slows them alike.
    """
    best = [(float("inf"), 0.0)] * len(readings)
    for _ in range(RUNS):
        for place, (name, path, expected) in enumerate(readings):
            printed = subprocess.check_output([sys.executable, __file__, name, str(path)])
            count, seconds, memory = map(float, printed.split())
            assert count == expected
            best[place] = min(best[place][0], seconds), max(best[place][1], memory)
    return best


def main() -> None:
    dice, deals = Random(1), [random_board(number, 1) for number in range(1, BOARDS + 1)]
    played = [played_out(board, dice) for board in deals]
    files = {
        "played.pbn": (write_pbn, played),
        "deals.pbn": (write_pbn, deals),
        "played.lin": (write_lin, played),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, (write, boards) in files.items():
            path, short = Path(folder, name), Path(folder, f"short-{name}")
            path.write_text(write(boards), "utf-8", newline="")
            short.write_text(write(boards[: BOARDS // 10]), "utf-8", newline="")
            (ours, memory), (theirs, their_memory), (tenth, _) = measure(
                ("tapete", path, BOARDS), ("endplay", path, BOARDS), ("tapete", short, BOARDS // 10)
            )
            print(
                f"{name}, {BOARDS} boards: {ours:.2f} s and {memory:.0f} MB; "
                f"endplay {theirs:.2f} s and {their_memory:.0f} MB; {theirs / ours:.1f} times as "
                f"fast; {ours / tenth:.1f} times as long as a tenth of them"
            )


if __name__ == "__main__":
    measure_here(sys.argv[1], Path(sys.argv[2])) if sys.argv[1:] else main()
