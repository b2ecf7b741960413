"""How long each level takes over a move, on one core, in self-play with no deadline."""

import argparse
import statistics
import time

import tapete


def times(game: str, level: str, deals: int) -> list[float]:
    """CPU milliseconds for each move but calls and forced cards, which take almost none."""
    bot, found = tapete.bot(level, seed=0), []
    # The first choice loads or compiles what the level needs.
    bot.choose(tapete.new(game, seed=0).seen_by(0))
    for seed in range(deals):
        match = tapete.new(game, seed=seed, deals=1, first=seed % 4)
        while match.waiting:
            seen = match.seen_by(seat := match.waiting[0])
            began = time.process_time()
            move = bot.choose(seen)
            took = 1000 * (time.process_time() - began)
            assert move is not None
            if not move.startswith("call") and len(seen.offers[0].choices) != 1:
                found.append(took)
            match.play(seat, move)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("level")
    parser.add_argument("--deals", type=int, default=40)
    given = parser.parse_args()
    ms = times(given.game, given.level, given.deals)
    cuts = statistics.quantiles(ms, n=100)
    print(f"{len(ms)} choices, in ms: mean {statistics.fmean(ms):.2f}", end=", ")
    print(f"95th percentile {cuts[94]:.2f}, 99th {cuts[98]:.2f}, slowest {max(ms):.2f}")
