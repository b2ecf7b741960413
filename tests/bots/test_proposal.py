"""The proposal makes worlds count for more, and changes nothing that they say."""

from random import Random

import numpy as np
import pytest

import tapete
from tapete.bots.kernel.sampler import TRUST, Sampler

GAMES = [("hearts", "classic"), ("hearts", "cancellation"), ("spades", "classic")]


def in_mid_deal(game, preset, seed):
    match, player = tapete.new(game, preset, seed=seed), tapete.bot("expert", work=0)
    while len(match.seen_by(match.waiting[0]).view.hand) != 6:
        match.play(match.waiting[0], player.choose(match.seen_by(match.waiting[0])))
    return Sampler(match.seen_by(match.waiting[0]), Random(0))


def chances_of_holding(sampler):
    worlds, weights = sampler.draw(12_000)
    return np.average(worlds["hand"][..., None] >> np.arange(64) & 1, axis=0, weights=weights)


def share_that_counts(sampler):
    weights = sampler.draw(500)[1]
    return weights.mean() ** 2 / (weights**2).mean()


@pytest.mark.parametrize(("game", "preset"), GAMES)
def test_even_a_wild_guess_moves_no_card_s_chances(game, preset, monkeypatch):
    monkeypatch.setattr("tapete.bots.kernel.sampler.TRUST", TRUST._replace(plays=0.1, passes=0.1))
    sampler = in_mid_deal(game, preset, 1)
    dealt_evenly = chances_of_holding(sampler)
    terms = sampler.evidence.proposal
    terms[:] = np.random.default_rng(0).normal(0, 1 / len(terms), terms.shape)
    assert chances_of_holding(sampler) == pytest.approx(dealt_evenly, abs=0.05)


@pytest.mark.parametrize(("game", "preset"), GAMES)
def test_it_wastes_fewer_worlds(game, preset):
    samplers = [in_mid_deal(game, preset, seed) for seed in range(4)]
    dealt_evenly = np.median([share_that_counts(sampler) for sampler in samplers])
    for sampler in samplers:
        sampler.adapt()
    assert np.median([share_that_counts(sampler) for sampler in samplers]) > 2 * dealt_evenly
