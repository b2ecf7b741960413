"""The stock as it is committed, and the script that mines and checks it."""

import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from tapete import locales
from tapete.coach.phrases import say, seat_names
from tapete.coach.puzzles import solving
from tapete.coach.puzzles.stock import DIFFICULTIES, stock
from tapete.coach.reasons import mistake_threshold
from tapete.coach.review.deal import finished_deal
from tapete.core.moves import Move
from tests.support.reviews import BLUNDER, blundered
from tools.puzzles import checking, mining
from tools.puzzles.valuing import Cost

LEAST = {"hearts": 500, "spades": 100, "bridge": 100, "cuadrado": 100}


@pytest.mark.parametrize("game", LEAST)
def test_the_stock_is_large_and_varied(game):
    puzzles = stock(game).values()
    assert len({puzzle.pack for puzzle in puzzles}) == len(puzzles) >= LEAST[game]
    difficulties, habits = Counter(p.difficulty for p in puzzles), Counter(p.habit for p in puzzles)
    assert min(difficulties[name] for name in DIFFICULTIES) >= len(puzzles) / 10
    assert max(habits.values()) <= len(puzzles) * 0.6
    assert all(locales.text(f"{habit}.advice", "es") for habit in habits)


@pytest.mark.parametrize("game", LEAST)
def test_each_puzzle_replays_to_a_decision_whose_moves_it_has_all_valued(game):
    for puzzle in stock(game).values():
        assert puzzle.id == mining.name(game, puzzle.options, puzzle.pack, puzzle.moves)
        seen = puzzle.position().seen_by(puzzle.seat)
        asked = (offer for offer in seen.offers if offer.verb not in ("claim", "snap"))
        assert set(puzzle.costs) == {str(move) for offer in asked for move in offer.moves()}
        assert 1 <= len(puzzle.right) <= len(puzzle.costs) / 2
        assert min(filter(None, puzzle.costs.values())) >= mistake_threshold(seen) - 0.05
        assert puzzle.costs[puzzle.tempting]


@pytest.mark.usefixtures("little_work")
@pytest.mark.parametrize("game", LEAST)
def test_every_wrong_move_has_a_reason_in_both_languages(game):
    for puzzle in list(stock(game).values())[:2]:
        position = puzzle.position()
        seen, best = position.seen_by(puzzle.seat), position.game.parse(puzzle.right[0])
        for wrong in list(puzzle.costs)[len(puzzle.right) :]:
            search = wrong == puzzle.tempting
            reason, _ = solving.explain(seen, best, position.game.parse(wrong), search)
            words = {say(reason, one, seat_names(game, 4, one)) for one in locales.LANGUAGES}
            assert len(words) == 2


def test_an_own_mistake_is_mended_by_any_move_that_a_review_would_not_fault():
    made = finished_deal(blundered()._snapshot, 1).positions[BLUNDER]
    seen, queen = made.snapshot.seen_by(0), made.act.move
    again = solving.by_search(seen, queen, queen)
    assert (again.right, again.worse, again.cost > 2) == (False, "play QS", True)
    for card in ("2S", "3S"):
        assert solving.by_search(seen, Move("play", (card,)), queen).right


def test_what_the_apps_search_worker_is_sent_needs_none_of_the_rooms_packages():
    code = "import sys, tapete.coach.puzzles.solving, tapete.room.searches; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"msgspec", "pydantic"} & set(loaded)


@pytest.mark.parametrize(
    ("others", "right"),
    [
        ([(0.1, 0.1), (4.0, 0.5)], 2),
        ([(0.5, 0.1), (4.0, 0.5)], 0),
        ([(1.2, 0.4), (4.0, 0.5)], 0),
        ([(1.2, 0.1), (4.0, 0.5)], 1),
    ],
)
def test_a_move_that_is_neither_as_good_nor_surely_worse_spoils_a_puzzle(others, right):
    found = [Cost(Move(f"move{n}"), *cost) for n, cost in enumerate([(0.0, 0.0), *others])]
    assert mining.clearly_right(found, threshold=1.0) == [cost.move for cost in found[:right]]


def test_mining_adds_a_puzzle_from_a_later_deal_and_the_check_can_fail():
    kept = list(stock("spades").values())[:2]
    found = next(mining.Miner("spades", 100, kept).more())
    assert found.seed > kept[-1].seed
    assert not list(checking.faults(found, work=1))
    swapped = {move: 0 if cost else 9 for move, cost in found.costs.items()}
    assert len(list(checking.faults(replace(found, costs=swapped), work=0.5))) >= 3
