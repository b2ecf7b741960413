"""The counting aid, against the whole position."""

import pytest

import tapete
from tapete.coach.counting import count
from tapete.games import GAMES
from tests.bots.test_hearts import ONE_TAKER, position
from tests.coach.positions import positions
from tests.coach.truth.hearts import Hearts
from tests.coach.truth.partnerships import Partners
from tests.coach.truth.whole_deal import suited
from tests.support.scripts import play_all

TABLES = [("hearts", preset) for preset in GAMES["hearts"].presets]


@pytest.mark.parametrize(("game", "preset"), [*TABLES, ("spades", None), ("bridge", None)])
def test_the_count_is_right_at_every_card(game, preset):
    counted = 0
    for snapshot, seen, move in positions(game, preset, 2):
        found = count(seen)
        assert (found is not None) == (move.verb == "play")
        if found is None:
            continue
        truth = (Hearts if game == "hearts" else Partners)(snapshot, seen.seat, move)
        in_sight = {seen.seat, *getattr(truth.deal, "face_up", ())}
        out = truth.out if game == "hearts" else truth.held_by({0, 1, 2, 3} - in_sight)
        for suit in found.suits:
            assert sorted(suit.gone) == sorted(suited([c for _, c in truth.plays], suit.suit))
            assert suit.out == len(suited(out, suit.suit))
        for seat, voids in enumerate(found.voids):
            assert voids == tuple(suit for suit in "SHDC" if truth.has_shown_out(seat, suit))
        high = [c for c in suited(out, getattr(truth, "trumps", "S")) if c[0] in "AKQ"]
        assert sorted(found.high_cards) == sorted(high)
        assert found.moon is None or truth.threatens(found.moon)
        counted += 1
    assert counted >= 26


def test_a_moon_is_warned_of_once_it_is_under_way_and_until_it_is_stopped():
    def warning(earlier, **options):
        return count(position("2D", earlier=earlier, **options)).moon

    running = f"{ONE_TAKER} / 1: AH 2H 3H 4H"
    assert warning(ONE_TAKER) is None
    assert warning(running) == 1
    assert warning(running, moon="off") is None
    assert warning(f"{running} / 1: 5H KH 6H 7H") is None
    assert warning(f"{running} / 1: 3D JD 4D 5D", bonus="JD") == 1
    assert warning(f"{running} / 1: 3D JD 4D 5D", bonus="JD", moon_needs_bonus=True) is None


def test_a_spectator_counts_every_hand_as_unseen():
    match = play_all(tapete.new("spades", seed=1), "bid", "3 3 3 3")
    assert [suit.out for suit in count(match.seen_by(None)).suits] == [13] * 4


def test_cuadrado_has_no_count():
    assert {count(seen) for _, seen, _ in positions("cuadrado", None, 1)} == {None}
