"""Fits the constants of `bots/kernel/match_odds.py` to matches made of self-played deals."""

from dataclasses import replace

import numpy as np

import tapete
from tapete.bots.kernel import entries, match_odds, networks, setups
from tapete.bots.kernel.compiled import layout
from tapete.bots.kernel.compiled.layout import Array
from tapete.bots.kernel.match_odds import Fit, MatchOdds, Score
from tapete.bots.kernel.setups import DealSetup
from tapete.games.spades.scoring import BAG_LIMIT, BAG_PENALTY

_DEALS, _MATCHES = 20_000, 10_000
_NOISE = 0.5
# People upset more matches than equal bots do, so that constant is not fitted.
_FITTED = ("spread", "pace", "overrun", "bags", "bags_spread")


def self_played(setup: DealSetup, random: np.random.Generator) -> Array:
    """A row for each deal, as `play_out` gives it."""
    worlds, scores = setup.blank(_DEALS), np.empty((1, _DEALS, 4), np.int16)
    packs = random.permuted(np.tile(setups.numbers(setup.pack), (_DEALS, 1)), axis=1)
    worlds["hand"][:, :4] = (1 << packs).reshape(-1, 4, 13).sum(axis=-1)
    net, no_move = networks.load(setup.network), np.empty((1, 0), np.int64)
    activations, ends = np.zeros(1, layout.ACTIVATIONS)[0], np.empty((1, _DEALS), layout.STATE)
    entries.play_out(net, setup.rules, -1, no_move, worlds, _NOISE, 0, activations, ends, scores)
    return scores[0]


def matches(
    odds: MatchOdds, start: Score, deals: Array, random: np.random.Generator
) -> tuple[Score, Array]:
    """The score before each deal of many matches, and who won that match."""
    players, going = len(start.totals), np.arange(_MATCHES)
    totals, bags, met = np.zeros((_MATCHES, players)), np.zeros((_MATCHES, players)), []
    while len(going):
        met.append((going, totals[going], bags[going]))
        drawn = random.choice(deals, len(going))
        # Every player has each place at the table in turn.
        places = (np.arange(players) + len(met)) % players
        totals[going] += drawn[:, places]
        if odds.fit.bags:
            tens, bags[going] = np.divmod(bags[going] + drawn[:, players + places], BAG_LIMIT)
            totals[going] -= BAG_PENALTY * tens
        (going,) = odds.deals_to_go(start._replace(totals=totals)).nonzero()
    match, totals_met, bags_met = map(np.concatenate, zip(*met, strict=True))
    return Score(totals_met, bags_met, np.inf), (odds.sign * totals).argmax(axis=1)[match]


def loss(odds: MatchOdds, fit: Fit, scores: Score, winners: Array) -> float:
    chances = replace(odds, fit=fit).chances(scores)[np.arange(len(winners)), winners]
    return float(-np.log(chances).mean())


def fitted(odds: MatchOdds, scores: Score, winners: Array) -> Fit:
    """One constant at a time, by smaller and smaller factors."""
    best = odds.fit
    for factor in [1.3] * 4 + [1.1] * 4 + [1.03] * 3:
        for name in _FITTED:
            tried = (round(getattr(best, name) * by, 2) for by in (1, factor, 1 / factor))
            fits = (best._replace(**{name: value}) for value in tried)
            best = min(fits, key=lambda fit: loss(odds, fit, scores, winners))
    return best


if __name__ == "__main__":
    generator = np.random.default_rng(0)
    for game in ("hearts", "spades"):
        view = tapete.new(game).seen_by(0).view
        (shipped, opening), played = match_odds.of(view), self_played(setups.of(view), generator)
        found = fitted(shipped, *matches(shipped, opening, played, generator))
        fresh = matches(shipped, opening, played, generator)
        before, after = (loss(shipped, fit, *fresh) for fit in (shipped.fit, found))
        print(f"{game}: {found}\n  log loss on fresh matches: {after:.4f}, from {before:.4f}")
