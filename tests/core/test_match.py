import copy
import pickle
import subprocess
import sys

import pytest

import tapete
from tapete.core.cards import PACK, parse_card
from tests.support.scripts import finish, refusal

BEGINNERS = [tapete.bot("beginner", seed=0)] * 4


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", "10♥", "T♥\ufe0f", " TH "])
def test_a_card_can_be_written_many_ways(text):
    assert parse_card(text) == "TH"


@pytest.mark.parametrize(
    "move", ["", "play", "play 1C", "play 2C 3C", "fold", "pass", "pass AS KS ZZ", None, 7, "\0\n"]
)
def test_malformed_moves(move):
    assert refusal(tapete.new("hearts"), 0, move, tapete.BadNotation) in ("bad-move", "bad-card")


@pytest.mark.parametrize("seat", [-1, 4, "0", None, True, 1.0])
def test_seats_that_do_not_exist(seat):
    assert refusal(tapete.new("hearts"), seat, "play 2C") == "no-such-seat"


def test_timeout_needs_a_timer():
    with pytest.raises(tapete.IllegalMove, match="No timer"):
        tapete.new("hearts").timeout()


@pytest.mark.parametrize(
    ("arguments", "options", "code", "nearest"),
    [
        (["heart"], {}, "unknown-game", "hearts"),
        (["hearts", "clasic"], {}, "unknown-preset", "classic"),
        (["hearts"], {"targt": 50}, "unknown-option", "target"),
    ],
)
def test_a_misspelt_name_gets_the_nearest(arguments, options, code, nearest):
    with pytest.raises(tapete.BadRules, match=f"nearest is “{nearest}”") as caught:
        tapete.new(*arguments, **options)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "options",
    [
        *({"target": value} for value in (0, -5, "100", True, None, 1.5, 10**30)),
        {"deals": 0},
        {"seats": 11},
        {"passing": []},
        {"passing": "left"},
        {"passing": [["left"]]},
        {"moon": "full"},
        {"must_break_hearts": 1},
    ],
)
def test_a_bad_value_names_its_option(options):
    with pytest.raises(tapete.BadRules, match=f"option {next(iter(options))} cannot be"):
        tapete.new("hearts", **options)


@pytest.mark.parametrize(
    ("decks", "message"),
    [
        ([["QS", *PACK[1:]]], "deal 1 has QS twice"),
        ([PACK, PACK[1:]], "deal 2 lacks AS"),
        ([[*PACK, "JK"]], "JK, which is not in play"),
        (PACK, "a list of packs"),
        (7, "a list of packs"),
    ],
)
def test_a_bad_stacked_pack_is_refused_at_once(decks, message):
    with pytest.raises(tapete.BadRules, match=message):
        tapete.new("hearts", decks=decks)


def shuffles(match):
    return [line for line in match.record().splitlines() if "shuffle" in line]


def test_a_seeded_shuffle_depends_on_the_seed_and_the_deal_alone():
    plain = shuffles(finish(tapete.new("hearts", seed=7, deals=3), BEGINNERS))
    stacked = shuffles(finish(tapete.new("hearts", seed=7, deals=3, decks=[PACK]), BEGINNERS))
    assert len(set(plain)) == 3
    assert stacked[0] != plain[0]
    assert stacked[1:] == plain[1:]
    assert shuffles(tapete.new("hearts")) != shuffles(tapete.new("hearts"))


@pytest.mark.parametrize("repeated", [[], [PACK]])
def test_a_loaded_match_takes_its_next_packs_from_decks(repeated):
    record = tapete.new("hearts", deals=2, decks=[PACK]).record()
    match = finish(tapete.load(record, decks=[*repeated, PACK[::-1]]), BEGINNERS)
    assert shuffles(match)[1].startswith('{"shuffle": ["2C", "3C"')


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(clone):
    match = tapete.new("hearts", seed=1)
    other = clone(match)
    other.play(0, other.legal(0)[0])
    assert (match.waiting, other.waiting) == ((0, 1, 2, 3), (1, 2, 3))


def test_errors_are_value_errors_that_pickle():
    error = pickle.loads(pickle.dumps(tapete.IllegalMove("card-not-held", card="QS")))
    assert isinstance(error, tapete.TapeteError)
    assert isinstance(error, ValueError)
    assert (error.code, str(error)) == ("card-not-held", "You do not hold QS.")


def test_importing_the_library_loads_nothing_heavy():
    code = "import sys, tapete; tapete.new('hearts'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"numpy", "numba", "fastapi", "pydantic", "sqlalchemy", "babel", "tapete.bots"}
    assert "tapete.games" in loaded
    assert not heavy & set(loaded)
