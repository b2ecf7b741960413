"""What every game must do, in every preset, at every size of table, and under mixed options."""

import copy
import json
import pickle
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import tapete
from examples import whist
from tapete.bots import roster
from tapete.core.events import Event
from tapete.core.game import Act
from tapete.games import GAMES
from tests.support.scripts import finish, random_step, refusal
from tests.support.secrets import all_cards, disguise, replay
from tests.support.tables import tables, tables_of

MOST_STEPS = 3000

pytestmark = pytest.mark.usefixtures("little_work")


@pytest.fixture(autouse=True)
def _with_the_example(monkeypatch):
    monkeypatch.setitem(GAMES, "whist", whist.WHIST)


@pytest.fixture(params=[*tables(), *tables_of(whist.WHIST)])
def new(request):
    return starter(*request.param)


@pytest.fixture
def levels_of(pytestconfig):
    """A game's levels. A quick run leaves out those that need the kernel, and checks the rest."""

    def levels(game):
        bots = roster(game.name)
        left_out = bots.slow if bots.compiler and pytestconfig.getoption("quick") else ()
        return [level for level in bots.levels if level not in left_out]

    return levels


def starter(game, preset, options):
    return lambda seed, deals=2: tapete.new(game, preset, seed=seed, deals=deals, **options)


def positions(match, seed, share=1.0):
    """Plays at random, stopping at some of the positions on the way."""
    random = Random(seed)
    for _ in range(MOST_STEPS):
        if match.over:
            return
        if random.random() < share:
            yield random
        random_step(match, random)
    raise AssertionError("random play did not end")


def many_positions(new, share):
    for seed in range(5, 60):
        match = new(seed, deals=1)
        for random in positions(match, seed, share):
            yield match, random


def test_random_play_ends_and_conserves_cards(new):
    match = new(1)
    pack = Counter(match._snapshot.inputs[0].cards)
    for _ in positions(match, 1):
        snapshot = match._snapshot
        assert Counter(all_cards(snapshot)) == pack
        assert not match.winners
        assert match.waiting or snapshot.pending.timer
        able = {seat for seat in range(match.seats) if snapshot.offers(seat)}
        assert able == {*match.waiting, *snapshot.pending.may}
        assert not snapshot.offers(None)
    assert match.winners
    assert len(match.scores) == match.seats
    assert not any(match.legal(seat) for seat in range(match.seats))


def test_offered_moves_are_taken_and_others_refused(new):
    ever_legal = set()
    for match, random in islice(many_positions(new, share=0.3), 20):
        legal = [match.legal(seat) for seat in range(match.seats)]
        for moves in legal:
            assert len(moves) == len(set(moves))
            ever_legal.update(random.sample(moves, min(8, len(moves))))
        for seat in {*match.waiting[:1], random.randrange(match.seats)}:
            for move in random.sample(legal[seat], min(20, len(legal[seat]))):
                assert str(match._snapshot.game.parse(move)) == move
                after = copy.copy(match)
                after.play(seat, move)
                assert after._snapshot is not match._snapshot
            others = sorted(ever_legal - set(legal[seat]))
            for move in random.sample(others, min(4, len(others))):
                refusal(match, seat, move)
    assert ever_legal


def test_records_replay_and_matches_pickle(new):
    match = new(3)
    for _ in positions(match, 3, share=0.02):
        for again in (tapete.load(match.record(), seed=3), pickle.loads(pickle.dumps(match))):
            assert again.record() == match.record()
            assert again.seen_by(0) == match.seen_by(0)
    again = tapete.load(match.record())
    assert (again.over, again.scores, again.winners) == (True, match.scores, match.winners)
    for seat in (None, *range(match.seats)):
        assert json.loads(json.dumps(match.view(seat))) == again.view(seat)
        assert pickle.loads(pickle.dumps(match.seen_by(seat))) == again.seen_by(seat)


def test_a_spent_token_never_comes_back(new):
    match = new(4)
    spent, before = set(), match._snapshot
    for _ in positions(match, 4):
        now = match._snapshot
        if now is not before:
            step = list(now.history())[len(list(before.history()))]
            if isinstance(step, Act):
                spent.add((step.seat, before.offer_for(step.seat, step.move).token))
        assert not spent & {(s, offer.token) for s in range(match.seats) for offer in now.offers(s)}
        before = now
    assert spent


def test_nothing_depends_on_hidden_cards(new, levels_of):
    compared = 0
    for match, random in many_positions(new, share=0.08):
        real = match._snapshot
        seat = random.choice((*match.waiting[:1] * 2, random.randrange(match.seats), None))
        if not (steps := disguise(real, seat, random)):
            continue
        other = replay(real, steps)[-1]
        seen, seen_otherwise = real.seen_by(seat), other.seen_by(seat)
        assert seen == seen_otherwise, "a hidden card shows"
        assert (seat in real.pending.settled) == (seat in other.pending.settled)
        for level in levels_of(real.game) if seat in real.pending.must else ():
            bot = tapete.bot(level, seed=compared)
            assert bot.choose(seen) == bot.choose(seen_otherwise)
        compared += 1
        if compared == 6:
            return
    raise AssertionError("too few positions could be disguised")


def showing_the_bottom_card(state, seat):
    return replace(whist.view(state, seat), turned_up=state.stock[-1])


def dealing_face_up(state, step):
    state, events = whist.apply(state, step)
    return state, tuple(Event(event.seen_by(0)) for event in events)


@pytest.mark.parametrize("leak", [{"view": showing_the_bottom_card}, {"apply": dealing_face_up}])
def test_a_planted_leak_is_caught(monkeypatch, levels_of, leak):
    monkeypatch.setitem(GAMES, "whist", replace(whist.WHIST, **leak))
    with pytest.raises(AssertionError, match="a hidden card shows"):
        test_nothing_depends_on_hidden_cards(starter("whist", None, {}), levels_of)


def test_bots_play_a_legal_match(new, levels_of):
    match = new(6, deals=1)
    levels = levels_of(match._snapshot.game)
    bots = [tapete.bot(levels[seat % len(levels)], seed=seat) for seat in range(match.seats)]
    assert finish(match, bots).winners
