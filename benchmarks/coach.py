"""How often a hint has a reason drawn from the position, and how long hints and judging take."""

import argparse
import itertools
import re
import time
from collections import Counter
from collections.abc import Iterator

from coach_positions import describe  # type: ignore[import-not-found]

import tapete
from tapete.coach.advice import hint
from tapete.coach.judging import judge
from tapete.coach.phrases import Phrase, say, seat_names

# With these there was nothing to choose, so they count neither way.
_FORCED: tuple[str, ...] = ("coach-forced", "coach-ready", "why-equals")
_FORCED += ("why-hearts-all-taken", "why-hearts-rest-yours", "why-hearts-no-more-tricks")


def _is_specific(reason: Phrase) -> bool:
    """A rule, or a stake other than the bare points or tricks."""
    codes = [sentence.code for sentence in reason.sentences]
    return any(c.startswith("why-") or re.match("stake-(?!.*-(points|tricks)$)", c) for c in codes)


def hints(game: str, preset: str | None, seeds: range) -> None:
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
                told[found.move.split()[0], _is_specific(found.reason)] += 1
            match.play(match.waiting[0], found.move)
    for verb in dict.fromkeys(verb for verb, _ in told):
        print(f"{verb}: {told[verb, True]} specific, {told[verb, False]} not")
    specific = sum(count for (_, is_specific), count in told.items() if is_specific)
    print(f"{specific / told.total():.1%} of {told.total()} unforced hints have a specific reason")
    first, *rest = seconds
    print(f"CPU seconds a hint: {first:.2f} for the first, which loads the search;", end=" ")
    print(f"then mean {sum(rest) / len(rest):.2f}, slowest {max(rest):.2f}")


def reading(game: str, preset: str | None, first_seed: int, language: str) -> Iterator[str]:
    """Each unforced hint with its position, as seat 0 follows them against club players."""
    for seed in itertools.count(first_seed):
        match, club = tapete.new(game, preset, seed=seed, first=seed % 2), tapete.bot("club", seed)
        names = seat_names(game, match.seats, language)
        while match.waiting and (seen := match.seen_by(match.waiting[0])).view.deal == 1:
            found = None if seen.seat else hint(seen)
            move = found.move if found else club.choose(seen)
            assert move
            if found and found.reason.code not in _FORCED:
                advice = f"HINT: {move}. {say(found.reason, language, names)}"
                yield "\n  ".join([f"seed {seed}", *describe(seen, names), advice])
            match.play(match.waiting[0], move)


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
    parser.add_argument("--read", choices=("es", "en"), help="print hints, with their positions")
    parser.add_argument("--count", type=int, default=100, help="how many hints --read prints")
    parser.add_argument("--judge", metavar="LEVEL", help="judge this level's moves instead")
    given = parser.parse_args()
    deals = range(given.seed, given.seed + given.deals)
    if given.judge:
        judgements(given.game, given.preset, deals, given.judge)
    elif given.read:
        pages = reading(given.game, given.preset, given.seed, given.read)
        for number, page in enumerate(itertools.islice(pages, given.count), 1):
            print(f"{number}. {page}\n")
    else:
        hints(given.game, given.preset, deals)
