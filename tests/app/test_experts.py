"""The app's experts, in its search worker in Chromium, choose what the library's do.

A whole search in both takes a quarter of a second. So nine decisions in ten get a tenth of the
work, in which a choice turns on fewer samples. `TAPETE_STRESS=full` gives each the whole.
"""

import os
from collections import Counter
from functools import partial
from itertools import count, cycle, islice
from random import Random

import pytest

import tapete
from tapete import games
from tapete.bots import roster
from tapete.bots.bridge.play import solver
from tapete.coach.advice import hint
from tapete.coach.dealing.boards import Recipe, deal_boards
from tapete.coach.dealing.themes import THEMES
from tapete.core.cards import PACK
from tapete.games.bridge.conventions import SYSTEMS
from tapete.room import searches

needs_solver = pytest.mark.skipif(not solver.installed(), reason="DDS is missing")

WORKS = (1.0,) if os.environ.get("TAPETE_STRESS") == "full" else (1.0, *[0.1] * 9)
# Beside the presets, tables with the house rules that no preset has.
HOUSE_RULES = {
    "hearts": [{"moon": "new", "first_trick_points": True, "queen_breaks_hearts": True}],
    "spades": [{"overtricks": "set"}],
    "cuadrado": [{"seats": 2, "queen": "private", "swapped_powers": True}],
}


def decisions(game, share):
    """A share of the real choices in a deal of each preset in turn, as quick bots play it."""
    tables = [(preset, {}) for preset in games.find(game).presets]
    tables += [(None, options) for options in HOUSE_RULES.get(game, ())]
    bots, random = roster(game), Random(0)
    for seed, (preset, options) in zip(count(), cycle(tables)):
        match = tapete.new(game, preset, seed=seed, **options)
        while match.waiting and not (seen := match.seen_by(match.waiting[0])).earlier_deals:
            first, *others = (move for offer in seen.offers for move in islice(offer.moves(), 2))
            if others and random.random() < share:
                yield seen
            match.play(seen.seat, str((bots.quick or bots.levels["club"])(seen, seed) or first))


def set_work(search_worker, work):
    setting = partial(exec, f"from tapete.bots.strategy import WORK; WORK.set({work})", {})
    search_worker.run(setting)
    setting()


def same_choices(search_worker, positions):
    """Counts the choices by their verb."""
    verbs = Counter()
    try:
        for seed, (seen, work) in enumerate(zip(positions, cycle(WORKS))):
            set_work(search_worker, work)
            choose = partial(searches.choose, "expert", seed, seen)
            move = choose()
            assert search_worker.run(choose) == move, f"decision {seed}: {seen.view}"
            verbs[move and move.verb] += 1
    finally:
        set_work(search_worker, 1.0)
    return verbs


@pytest.mark.parametrize(
    ("game", "share", "verbs"),
    [
        ("hearts", 0.3, {"pass", "play"}),
        ("spades", 0.5, {"bid", "play"}),
        ("cuadrado", 0.5, {"draw", "keep", "discard", "snap", "peek", "swap", "stand"}),
    ],
)
def test_200_decisions(search_worker, game, share, verbs):
    positions = list(islice(decisions(game, share), 200))
    presets = games.find(game).presets
    assert {seen.view.rules for seen in positions} >= {
        tapete.new(game, preset).seen_by(0).view.rules for preset in presets
    }
    assert set(same_choices(search_worker, positions)) >= verbs


def test_a_theme_is_dealt_as_in_a_room(search_worker):
    asked = Recipe(theme=THEMES["stayman"]), [1, 2, 3], 1
    dealt = partial(eval, "list(deal(*asked))", {"deal": deal_boards, "asked": asked})
    assert search_worker.run(dealt) == list(deal_boards(*asked))


@needs_solver
def test_bridge_cards(search_worker):
    assert same_choices(search_worker, islice(decisions("bridge", 0.25), 20))["play"] >= 5


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_auction_in_each_system(search_worker, system):
    match = tapete.new("bridge", seed=3, ns_system=system, ew_system=system)
    positions = []
    while (seen := match.seen_by(match.waiting[0])).offers[0].verb == "call":
        positions.append(seen)
        match.play(seen.seat, str(searches.choose("club", 0, seen)))
    assert same_choices(search_worker, positions[:6])["call"] >= 4


@needs_solver
def test_solved_positions(search_worker):
    cards = Random(1).sample(PACK, 52)
    hands = [cards[seat::4] for seat in range(4)]
    for solve in (
        partial(solver.trick_table, hands),
        partial(solver.solve, hands, "H", (), 1),
        partial(solver.solve, [hand[:6] for hand in hands], None, (), 2),
    ):
        assert search_worker.run(solve) == solve()


@pytest.mark.parametrize(
    "game", ["hearts", "spades", "cuadrado", pytest.param("bridge", marks=needs_solver)]
)
def test_a_hint_has_the_same_figures_and_a_deadline_cuts_its_search_short(search_worker, game):
    seen = next(seen for seen in decisions(game, 1) if seen.offers[0].verb in ("play", "discard"))
    whole, hurried = partial(hint, seen), partial(searches.within, -1, partial(hint, seen))
    found = [search_worker.run(work) for work in (whole, hurried)]
    assert found == [whole(), hurried()]
    assert found[0] != found[1]
