"""The accuracy of each level of bot, and how often 20 deals put the levels in order.

The levels share a table and change seats at each deal. Every judged deal is added to the file of
costs, so a run goes on where it stopped, and another formula for accuracy needs no new search.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import msgspec

from tapete import bots, games
from tapete.bots.strategy import LEVELS, WORK, Level
from tapete.coach import reasons
from tapete.coach.judging import judge
from tapete.coach.review import accuracy, levels
from tapete.coach.review.deal import PlayedDeal, finished_deal
from tapete.coach.review.edition import edition
from tapete.coach.review.frames import worth
from tapete.coach.review.variants import variant_of
from tapete.core.game import Act, Input, Timeout
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot

_TRIAL = 20


class JudgedSeat(msgspec.Struct):
    level: Level
    # The deal's result, where higher is better.
    worth: float
    # The cost of each decision that could be valued, and the least that would be a mistake.
    costs: list[tuple[float, float]]

    def accuracy(self) -> float | None:
        return accuracy.of_deal(accuracy.of_decision(*cost) for cost in self.costs)


class JudgedDeal(msgspec.Struct):
    """A line of the file of costs."""

    # The game, the variant, the coach's edition and its work.
    run: str
    seed: int
    seats: list[JudgedSeat]


def opening(game: str, preset: str | None, seed: int) -> Snapshot:
    """A match's first deal, but with the pass and the dealer of any of its first twelve."""
    rules = Snapshot.open(games.find(game), preset, {}).rules
    options = bots.roster(game).deal_options(rules, seed % 12 + 1)
    return Snapshot.open(games.find(game), preset, options)


def next_input(match: Snapshot, lineup: Sequence[Level], dealer: Dealer, lot: Random) -> Input:
    pending, players = match.pending, bots.roster(match.game.name).levels
    if pending.shuffle:
        return dealer.shuffle(pending.shuffle)
    racers = lot.sample(pending.race.seats, len(pending.race.seats)) if pending.race else []
    for seat, racing in [*((seat, True) for seat in racers), *((s, False) for s in pending.must)]:
        seen = match.seen_by(seat)
        offers = tuple(offer for offer in seen.offers if (offer.race == "enters") == racing)
        # Never one of the coach's seeds, or the expert would agree with it even in its noise.
        seed = Random(f"bot/{dealer.seed}/{seat}").randrange(2, 2**53)
        if move := players[lineup[seat]](replace(seen, offers=offers), seed):
            return Act(seat, move)
    return Timeout()


def costs_of(deal: PlayedDeal, seat: int) -> Iterator[tuple[float, float]]:
    for position, act in deal.decisions().items():
        if act.seat == seat:
            seen = deal.positions[position].snapshot.seen_by(seat)
            if (found := judge(seen, act.move)).value_played is not None:
                yield found.cost, reasons.mistake_threshold(seen)


def play_and_judge(match: Snapshot, seed: int, work: float) -> list[JudgedSeat]:
    """A seat for each level, as far as they go. Any others are a club player's, and not judged."""
    lot, count = Random(f"lot/{seed}"), match.rules.seats
    in_turn = LEVELS[seed % 3 :] + LEVELS[: seed % 3]
    judged = dict(zip(lot.sample(range(count), count), in_turn, strict=False))
    lineup, dealer = [judged.get(seat, "club") for seat in range(count)], Dealer(seed)
    while not match.finished:
        match, _ = match.apply(next_input(match, lineup, dealer, lot))
    deal, before = finished_deal(match, 1), WORK.set(work)
    seats = [JudgedSeat(judged[n], worth(deal, n), list(costs_of(deal, n))) for n in judged]
    WORK.reset(before)
    return seats


def measure(given: argparse.Namespace, variant: str) -> list[JudgedDeal]:
    run = f"{given.game} {variant} {edition(given.game)} {given.work}"
    given.costs.touch()
    stored = msgspec.json.Decoder(JudgedDeal).decode_lines(given.costs.read_bytes())
    done, seeds = (
        {d.seed: d for d in stored if d.run == run},
        range(given.seed, given.seed + given.deals),
    )
    for seed in seeds:
        if seed not in done:
            match = opening(given.game, given.preset, seed)
            done[seed] = JudgedDeal(run, seed, play_and_judge(match, seed, given.work))
            with given.costs.open("ab") as file:
                file.write(msgspec.json.encode(done[seed]) + b"\n")
    return [done[seed] for seed in seeds]


def by_level(deals: Sequence[JudgedDeal], of_points: bool = False) -> dict[Level, list[float]]:
    figures = defaultdict(list)
    for seat in (seat for deal in deals for seat in deal.seats):
        if (figure := seat.worth if of_points else seat.accuracy()) is not None:
            figures[seat.level].append(figure)
    return {level: figures[level] for level in LEVELS if figures[level]}


def is_in_order(figures: Mapping[Level, Sequence[float]]) -> bool:
    return all(lower < higher for lower, higher in pairwise(map(fmean, figures.values())))


def main(given: argparse.Namespace) -> None:
    variant = variant_of(Snapshot.open(games.find(given.game), given.preset, {}))
    deals = measure(given, variant)
    averages = {level: accuracy.average(scores) for level, scores in by_level(deals).items()}
    for level, one in averages.items():
        print(f"{level}: {one.mean} ({one.low} to {one.high}) in {one.deals} deals")
    if trials := [deals[end - _TRIAL : end] for end in range(_TRIAL, len(deals) + 1, _TRIAL)]:
        for name, of_points in (("accuracy", False), ("points", True)):
            ordered = sum(is_in_order(by_level(trial, of_points)) for trial in trials)
            print(f"in order by {name}: {ordered} of {len(trials)} trials of {_TRIAL} deals")
    if given.store:
        measured = levels.measured()
        measured.setdefault(given.game, {})[variant] = averages
        levels.FILE.write_bytes(msgspec.json.format(msgspec.json.encode(measured)) + b"\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("costs", type=Path, help="the file of costs, which is made if it is new")
    parser.add_argument("--preset")
    parser.add_argument("--deals", type=int, default=_TRIAL)
    parser.add_argument("--seed", type=int, default=1000)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--work", type=float, default=1.0, help="scales the judge's search")
    either.add_argument("--store", action="store_true", help="keep the figures for progress")
    main(parser.parse_args())
