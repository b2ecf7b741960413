"""How often a hint has a reason drawn from the position, and how long hints and judging take."""

import argparse
import time
from collections import Counter

import tapete
from tapete.coach.advice import hint
from tapete.coach.judging import judge
from tapete.coach.phrases import say, seat_names

# With these there was nothing to choose, so they count neither way.
_FORCED: tuple[str, ...] = ("coach-forced", "coach-ready", "why-equals")
_FORCED += ("why-hearts-all-taken", "why-hearts-rest-yours", "why-hearts-no-more-tricks")


def hints(game: str, preset: str | None, seeds: range, language: str | None) -> None:
    """Every seat follows its hints through the first deal of a match."""
    told: Counter[tuple[str, bool]] = Counter()
    seconds = []
    for seed in seeds:
        match = tapete.new(game, preset, seed=seed, first=seed % 2)
        while match.waiting and (seen := match.seen_by(match.waiting[0])).view.deal == 1:
            began = time.process_time()
            found = hint(seen)
            took = time.process_time() - began
            assert found.move
            if found.reason.code not in _FORCED:
                seconds.append(took)
                told[found.move.split()[0], found.reason.code.startswith("why-")] += 1
                if language:
                    words = say(found.reason, language, seat_names(game, match.seats, language))
                    print(f"{found.move}: {words}")
            match.play(match.waiting[0], found.move)
    for verb in dict.fromkeys(verb for verb, _ in told):
        print(f"{verb}: {told[verb, True]} specific, {told[verb, False]} not")
    specific = sum(count for (_, is_specific), count in told.items() if is_specific)
    print(f"{specific / told.total():.1%} of {told.total()} unforced hints have a specific reason")
    first, *rest = seconds
    print(f"CPU seconds a hint: {first:.2f} for the first, which loads the search;", end=" ")
    print(f"then mean {sum(rest) / len(rest):.2f}, slowest {max(rest):.2f}")


def judgements(game: str, preset: str | None, seeds: range, level: str) -> None:
    """Seat 0 plays at a level, against club players, and each of its moves is judged."""
    seconds, habits, moves = [], Counter[str | None](), 0
    for seed in seeds:
        match, took = tapete.new(game, preset, seed=seed, first=seed % 2), 0.0
        while match.waiting and (seen := match.seen_by(match.waiting[0])).view.deal == 1:
            move = tapete.bot("club" if seen.seat else level, seed).choose(seen)
            assert move
            if seen.seat == 0:
                began = time.process_time()
                found = judge(seen, move)
                took += time.process_time() - began
                habits[found.habit] += found.mistake
                moves += 1
            match.play(match.waiting[0], move)
        seconds.append(took)
    print(f"{habits.total()} mistakes in {moves} moves of a {level}: {dict(+habits)}")
    print(f"CPU seconds a deal: mean {sum(seconds) / len(seconds):.2f}, slowest {max(seconds):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--preset")
    parser.add_argument("--deals", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--read", choices=("es", "en"), help="print each hint in this language")
    parser.add_argument("--judge", metavar="LEVEL", help="judge this level's moves instead")
    given = parser.parse_args()
    deals = range(given.seed, given.seed + given.deals)
    if given.judge:
        judgements(given.game, given.preset, deals, given.judge)
    else:
        hints(given.game, given.preset, deals, given.read)
