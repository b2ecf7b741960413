"""OpenSpiel as an outside referee: the same legal moves at every step, and the same scores."""

from random import Random

import pyspiel
import pytest

import tapete
from tapete.core.cards import PACK, RANKS

DIRECTIONS = ("hold", "left", "across", "right")


def action(card):
    return RANKS.index(card[0]) * 4 + "CDHS".index(card[1])


def lopsided(random):
    """Long suits and voids, and now and then a hand of nothing but points."""
    order = random.sample("SHDC", 4)
    noise = random.choice((0.3, 1.2, 2.5))

    def place(card):
        return order.index("H" if card == "QS" else card[1]) + random.random() * noise

    return sorted(PACK, key=place)


def compare(game, seed, options):
    random = Random(seed)
    pack = lopsided(random) if seed % 2 else random.sample(PACK, 52)
    direction = random.randrange(4)
    match = tapete.new("hearts", decks=[pack], deals=1, passing=[DIRECTIONS[direction]], **options)
    state = game.new_initial_state()
    state.apply_action(direction)
    for dealt in range(52):
        state.apply_action(action(pack[dealt % 4 * 13 + dealt // 4]))
    for seat in range(4) if direction else ():
        cards = random.sample(match.view(seat)["hand"], 3)
        match.play(seat, f"pass {' '.join(cards)}")
        for card in cards:
            state.apply_action(action(card))
    while not match.over:
        (seat,) = match.waiting
        legal = match.legal(seat)
        assert state.current_player() == seat, seed
        assert sorted(action(move[-2:]) for move in legal) == state.legal_actions(), seed
        move = random.choice(legal)
        match.play(seat, move)
        state.apply_action(action(move[-2:]))
    assert state.is_terminal()
    assert [26 - value for value in state.returns()] == list(match.scores), seed
    return match


@pytest.mark.parametrize("batch", range(3))
def test_classic(batch):
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    matches = [compare(game, seed, {}) for seed in range(batch * 1000, (batch + 1) * 1000)]
    assert any(sum(match.scores) == 78 for match in matches), "no moon was compared"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"queen_breaks_hearts": True}, {"qs_breaks_hearts": True}),
        ({"must_break_hearts": False}, {"must_break_hearts": False}),
        ({"first_trick_points": True}, {"no_pts_on_first_trick": False}),
        ({"heart_lead_with_queen": True}, {"can_lead_hearts_instead_of_qs": True}),
        ({"bonus": "JD"}, {"jd_bonus": True}),
    ],
)
def test_shared_options(ours, theirs):
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False, **theirs})
    assert all(compare(game, seed, ours).over for seed in range(200))
