"""Choosing a card with the solver, and what each card is thought to be worth."""

from collections import Counter
from math import inf, sqrt
from operator import attrgetter
from random import Random
from statistics import fmean, stdev

from tapete.bots.bridge.play import bits, stakes
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.effort import Effort
from tapete.bots.bridge.play.lines import Lines
from tapete.bots.bridge.play.options import Option, options
from tapete.bots.bridge.play.search import Search
from tapete.bots.strategy import WORK, Estimate, out_of_time
from tapete.core.cards import Card
from tapete.core.moves import Move

# Endings of this many tricks are played out, in this many deals, for this many cards.
_ENDING, _WORLDS, _LINES = 6, 24, 4
_SOLVES_A_LINE = 600
# The share of a line's shortfall that is believed: a better line may have gone unfound.
_TRUST = 0.8


def card(context: PlayContext, legal: list[Card], effort: Effort, random: Random) -> Card:
    every = options(context, legal, random)
    if len(every) == 1:
        return bits.name(every[0].card)
    if not WORK.get():
        return bits.name(max(every, key=attrgetter("allowed", "cashes", "hunch")).card)
    return bits.name(_best(Search(context, effort, random), every).card)


def estimates(
    context: PlayContext, legal: list[Card], effort: Effort, random: Random
) -> list[Estimate]:
    """Every legal card in points, with the one that `card` gives first."""
    every = options(context, legal, random)
    search = Search(context, effort, random)
    best, points = _best(search, every), stakes.points(context)
    search.revisit(every)
    scores = {option.card: [points[tricks] for tricks in option.tricks] for option in every}
    found = []
    for option in every:
        gaps = [own - top for own, top in zip(scores[option.card], scores[best.card], strict=False)]
        value = fmean(scores[best.card]) + fmean(gaps)
        error = stdev(gaps) / sqrt(len(gaps))
        outcome = stakes.outcome(context, option.tricks, best.tricks)
        for equal in option.equals:
            move = Move("play", (bits.name(equal),))
            estimate = Estimate(move, value, error, outcome, len(gaps))
            found.append((equal != best.card, -value, equal, estimate))
    return [estimate for *_, estimate in sorted(found)]


def _best(search: Search, every: list[Option]) -> Option:
    context, ranked = search.context, search.run([option for option in every if option.allowed])
    is_ending = len(search.worth) - 1 <= _ENDING and search.effort.thorough
    if not is_ending or len(ranked) == 1 or (context.trick and not context.declaring):
        return ranked[0]
    own = (context.seat, context.contract.dummy) if context.declaring else (context.seat,)
    lines, worlds = Lines(own, context.hands, search.worth), Counter(search.first(_WORLDS))
    solves = round(_SOLVES_A_LINE * WORK.get()) if context.declaring else 0
    best, most = ranked[0], -inf
    for option in ranked[:_LINES]:
        if (value := -search.behind(option, ranked[0])) <= most:
            break
        value -= _TRUST * lines.shortfall(worlds, option.card, solves)
        if value > most and not out_of_time():
            best, most = option, value
    return best
