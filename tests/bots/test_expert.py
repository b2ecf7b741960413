"""The expert in Hearts and Spades."""

import subprocess
import sys
import zlib
from dataclasses import replace
from random import Random

import pytest

import tapete
from tapete.bots import ROSTERS
from tapete.bots.kernel import COMPILER, entries, search, trials
from tapete.bots.strategy import DEADLINE
from tapete.core.cards import PACK, without
from tapete.core.moves import Move
from tapete.core.tricks import Play, winning
from tests.support.scripts import finish, pack_of, play_all

EXPERT = tapete.bot("expert", seed=0)


def position(cards, hand, seed=0, **options):
    """What seat 0 has seen of a hold deal that it opened. `hand` is what it still holds."""
    held, voids, leader = [hand.split(), [], [], []], [set() for _ in range(4)], 0
    for text in cards.split("/"):
        trick = tuple(Play((leader + n) % 4, card) for n, card in enumerate(text.split()))
        for play in trick:
            held[play.seat].append(play.card)
            voids[play.seat] |= {trick[0].card[1]} - {play.card[1]}
        leader = winning(trick).seat
    rest, random = without(PACK, [card for cards in held for card in cards]), Random(seed)
    holders = [seat for seat in range(4) for _ in range(13 - len(held[seat]))]
    while True:
        filling = list(zip(holders, random.sample(rest, len(rest)), strict=True))
        if not any(card[1] in voids[seat] for seat, card in filling):
            break
    for seat, card in filling:
        held[seat].append(card)
    match = tapete.new("hearts", passing=["hold"], decks=[pack_of(*map(" ".join, held))], **options)
    return play_all(match, "play", cards).seen_by(0)


OPENED = "2C AC 3C 4C"
REST = "9S 6S 3S JH 7H 4H 2H TC 8C 5C"
SHOOTING = f"{OPENED} / AS QS 2S 3S / KC 5C 6H 6C / QC 7C 7H 8C / AD 2D 3D 6D / KS 4S 8H 5S"
ENDING = (
    f"{OPENED} / AS QS 2S 3S / 3D AD 4D 5D / KD 6D 7D 8D / 9D QD TD JD / KC 5C 6C 3H"
    " / 7C 8C 9C 4H / 4S KS 5S 6S / 7S 8S JS 9S / QC TC 5H JC / TS 6H 7H 8H"
)

# The mistakes that players have reported in other programs' bots.
REPORTED = {
    "ducks the queen": (f"{OPENED} / 8D QS 5D", f"KD 4D {REST}", None, "4D"),
    "drops the queen under the ace": (
        "2C 3C AC 4C / 3S AS",
        "KS QS 9D 6D 3D JH 7H 4H 2H TC 8C 5C",
        None,
        "QS",
    ),
    "stops a moon": (f"{SHOOTING} / 5H 4H 3H", "9H 2H 4D 7D 9D 7S 9C", None, "9H"),
    "leaves the bonus for the queen": ("2C 3C AC 4C / TD QS", f"QD 4D {REST}", "JD", "4D"),
    "takes the bonus": (f"{OPENED} / 5D JD 7D", f"AD 2D {REST}", "JD", "AD"),
    "gets off lead": (ENDING, "2D 2H", None, "2H"),
}


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize("name", REPORTED)
def test_a_reported_position(name, level):
    cards, hand, bonus, right = REPORTED[name]
    seen = position(cards, hand, bonus=bonus)
    assert len(seen.offers[0].choices) > 1
    assert tapete.bot(level, seed=0).choose(seen) == f"play {right}"


@pytest.mark.parametrize(("own_score", "drops_her"), [(50, False), (5, True)])
def test_it_ends_the_match_only_if_it_is_winning(own_score, drops_her):
    cards = f"{OPENED} / 2D 3D 4D 5D / 5C KC 6C 3H / AD 6D 7D"
    seen = position(cards, "QS 2S 3S 4S 5S 6S KH 4H 2H 7C")
    seen = replace(seen, view=replace(seen.view, scores=(own_score, 90, 40, 50)))
    assert (EXPERT.choose(seen) == "play QS") == drops_her


def test_it_passes_its_losers_and_shoots_the_moon():
    pack = pack_of("AH KH QH JH TH 9H AS KS QS AC 4D 3D 2D", "", "", "AD KD KC", size=13)
    match = tapete.new("hearts", decks=[pack], deals=1)
    assert EXPERT.choose(match.seen_by(0)) == "pass 4D 3D 2D"
    assert finish(match, [EXPERT] + [tapete.bot("club")] * 3).scores == (0, 26, 26, 26)


@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("2S 2H 3H 4H 6H 2D 3D 5D 7D 2C 3C 4C 5C", [0]),
        ("AS KS QS JS TS 9S AH KH AD 2D 3D 2C 3C", [8, 9, 10]),
    ],
)
def test_it_bids_its_hand(hand, bids):
    match = tapete.new("spades", decks=[pack_of(hand, "", "", "", size=13)])
    assert EXPERT.choose(match.seen_by(0)) in [f"bid {bid}" for bid in bids]


def test_estimates_price_every_card_in_points():
    seen = position(ENDING, "2D 2H", deals=1)
    best, other = ROSTERS["hearts"].estimates(seen, 0)
    # The last diamond wins both tricks, or this one: three hearts more than the deuce.
    assert (str(best.move), best.error, str(other.move)) == ("play 2H", 0, "play 2D")
    assert best.value - other.value == pytest.approx(3)
    seen = position("2C 3C AC 4C / 5D 6D AD 7D", REST + " 9C")
    found = ROSTERS["hearts"].estimates(seen, 0)
    assert str(found[0].move) == EXPERT.choose(seen)
    assert sorted(estimate.move for estimate in found) == sorted(seen.offers[0].moves())
    assert 0 < max(estimate.error for estimate in found) < 2


def test_any_moves_can_be_compared():
    pack = pack_of("AH KH QH JH TH 9H AS KS QS AC 4D 3D 2D", "", "", "", size=13)
    seen = tapete.new("hearts", decks=[pack]).seen_by(0)
    moves = [Move("pass", ("AH", "KH", "QH")), Move("pass", ("4D", "3D", "2D"))]
    timid, bold = ROSTERS["hearts"].compare(seen, 0, moves)
    assert [timid.move, bold.move] == moves
    assert timid.error == 0 < 5 * bold.error < bold.value - timid.value
    assert timid.moon < 0.3 < 0.5 < bold.moon


def test_out_of_time_it_takes_one_glance(monkeypatch):
    played, play_out = [], trials.Trials._play_out
    monkeypatch.setattr(
        trials.Trials, "_play_out", lambda *a: played.append(len(a[2])) or play_out(*a)
    )
    token = DEADLINE.set(0.0)
    try:
        move = EXPERT.choose(position(*REPORTED["ducks the queen"][:2]))
    finally:
        DEADLINE.reset(token)
    assert move == "play 4D"
    assert sum(played) <= 2


def test_with_no_work_it_plays_by_its_network_alone(monkeypatch):
    COMPILER.run()
    monkeypatch.setattr(trials.Trials, "run", lambda *_: pytest.fail("it searched"))
    bot = tapete.bot("expert", seed=0, work=0)
    assert bot.choose(position(*REPORTED["ducks the queen"][:2])) == "play 4D"
    for game in ("hearts", "spades"):
        assert any(finish(tapete.new(game, seed=0, deals=1), [bot] * 4).scores)


WITHOUT_NUMBA = """
import sys, warnings
sys.modules["numba"] = None
import tapete
seen = tapete.new("hearts", seed=1).seen_by(0)
with warnings.catch_warnings(action="error"):
    move = tapete.bot("club").choose(seen)
assert tapete.bot("expert").choose(seen) == move
tapete.sample(seen, 1)
"""


def test_without_numba_it_plays_as_club_and_says_so():
    said = subprocess.run([sys.executable, "-c", WITHOUT_NUMBA], capture_output=True, text=True)
    assert "UserWarning: Numba is missing" in said.stderr
    assert "BadRules: Searching, sampling and tapete.batch" in said.stderr


# The figures in docs/measurements.md stand while these do. A change that alters one has altered
# the play: measure it in the arena before changing the number.
SIGNATURES = {
    ("hearts", "classic"): 1143295163,
    ("hearts", "omnibus"): 2635185129,
    ("hearts", "five"): 2900467272,
    ("hearts", "two"): 1681865039,
    ("hearts", "cancellation"): 3918935705,
    ("spades", "classic"): 959593271,
}


@pytest.mark.parametrize(("game", "preset"), SIGNATURES)
def test_the_signature_of_its_play(game, preset):
    match, club, told = tapete.new(game, preset, seed=1), tapete.bot("club"), []
    while not any(match.scores):
        seen = match.seen_by(seat := match.waiting[0])
        if seat == 0:
            found = ROSTERS[game].estimates(seen, 0)
            told += [f"{found[0].move} {found[0].value:.1f} {found[-1].value:.1f}"]
        match.play(seat, str(found[0].move) if seat == 0 else club.choose(seen))
    assert zlib.crc32(" ".join(told).encode()) == SIGNATURES[game, preset]


@pytest.mark.usefixtures("little_work")
def test_one_rehearsal_compiles_all_that_any_game_needs():
    search.rehearse()
    for preset in ("five", "cancellation"):
        finish(match := tapete.new("hearts", preset, seed=0, deals=1), [EXPERT] * match.seats)
    assert {len(getattr(entries, name).signatures) for name in entries.__all__} == {1}
