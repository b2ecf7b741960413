import pytest

import tapete
from tapete.core.cards import PACK
from tapete.games.bridge.auction import Contract
from tests.support.scripts import pack_of, play_all, refusal


def after(auction, preset=None, pack=PACK, **options):
    """With the pack in order, North has the spades, East hearts, South diamonds, West clubs."""
    return play_all(tapete.new("bridge", preset, decks=[pack], seed=1, **options), "call", auction)


@pytest.mark.parametrize(
    ("auction", "contract"),
    [
        ("1S X 2S P P P", Contract(2, "S", 0, 0)),
        ("1S P 4S P P P", Contract(4, "S", 0, 0)),
        ("P 1H 2H X XX P P P", Contract(2, "H", 2, 2)),
        ("1c p 1n P 3NT P P X P P P", Contract(3, "NT", 1, 2)),
        ("P P P 1♦ P P P", Contract(1, "D", 0, 3)),
    ],
)
def test_the_contract(auction, contract):
    match = after(auction)
    assert match.seen_by(0).view.contract == contract
    assert match.waiting == ((contract.declarer + 1) % 4,)


@pytest.mark.parametrize(
    ("auction", "move", "code"),
    [
        ("1S", "call 1H", "insufficient-bid"),
        ("1S", "call 1S", "insufficient-bid"),
        ("1S P", "call X", "doubling-partner"),
        ("1S X P", "call X", "already-doubled"),
        ("", "call X", "nothing-to-double"),
        ("1S X P", "call XX", "nothing-to-redouble"),
        ("1S", "play AH", "auction-first"),
        ("1S", "claim 7", "auction-first"),
        ("1S P P P", "call P", "auction-over"),
        ("1S P P P", "claim 14", "impossible-claim"),
        ("1S P P P", "accept", "no-claim-to-answer"),
    ],
)
def test_refusals(auction, move, code):
    match = after(auction)
    assert refusal(match, match.waiting[0], move) == code


def test_a_passed_out_deal_counts_and_the_dealer_moves_on():
    match = after("P P P P", deals=2)
    assert (match.scores, match.waiting) == ((0,) * 4, (1,))
    assert play_all(match, "call", "P P P P").winners == (0, 1, 2, 3)


@pytest.mark.parametrize(("preset", "shown"), [("rubber", [60, 0]), ("chicago", [0, 0])])
def test_only_a_rubber_carries_a_part_score(preset, shown):
    match = after("2S P P P", preset)
    for seat, move in ((0, "claim 9"), (1, "accept"), (3, "accept")):
        match.play(seat, move)
    assert match.view(None)["part_scores"] == shown


def test_dummy_is_shown_after_the_lead_and_declarer_plays_it():
    match = after("1S P P P", pack=pack_of("AS 2H", "AH 3D", "KH 2D", "AC", size=13))
    assert match.view(3)["face_up"] == [None] * 4
    match.play(1, "play AH")
    assert (match.waiting, match.legal(2), "KH" in match.view(3)["face_up"][2]) == ((0,), [], True)
    assert refusal(match, 2, "play KH") == refusal(match, 2, "claim 7") == "dummy-is-silent"
    assert refusal(match, 0, "play 2H") == "dummys-turn"
    assert refusal(match, 0, "play 2D") == "must-follow-suit"


def test_a_trump_wins_and_its_hand_leads():
    assert play_all(after("1S P P P"), "play", "AH AD AC 2S").waiting == (0,)
    match = play_all(after("1D P P P"), "play", "AH 2D AC AS")
    assert (match.waiting, match.view(0)["turn"]) == ((0,), 2)


def test_both_defenders_answer_declarer_and_one_rejection_resumes_play():
    match = play_all(after("4S P P P"), "play", "AH AD AC 2S")
    assert [move for move in match.legal(0) if "claim" in move] == [
        f"claim {n}" for n in range(1, 14)
    ]
    match.play(0, "claim 13")
    assert (match.waiting, len(match.view(1)["face_up"][0])) == ((1, 3), 12)
    assert refusal(match, 0, "play AS") == "claim-first"
    match.play(3, "accept")
    match.play(1, "reject")
    assert refusal(match, 0, "claim 12") == "one-claim-a-trick"
    play_all(match, "play", "AS KH KD KC").play(0, "claim 13")
    assert match.view(None)["face_up"][0]
    match.play(1, "accept")
    match.play(3, "accept")
    assert match.scores == (120 + 90 + 150, 0) * 2


def test_declarer_alone_answers_a_defender_who_claims_out_of_turn():
    match = after("4S P P P", "duplicate")
    match.play(3, "claim 5")
    assert match.waiting == (0,)
    match.play(0, "accept")
    assert match.scores == (-100, 100) * 2


def boards(match, count):
    for _ in range(count):
        view = match.view(None)
        yield "NESW"[view["dealer"]], tuple(view["vulnerable"])
        play_all(match, "call", "P P P P")


def test_dealer_and_vulnerability_by_board():
    seen = list(boards(tapete.new("bridge", "duplicate", deals=17), 17))
    assert "".join(dealer for dealer, _ in seen) == "NESW" * 4 + "N"
    by_state = {state: [n for n, (_, v) in enumerate(seen, 1) if v == state] for _, state in seen}
    assert by_state == {
        (False, False): [1, 8, 11, 14, 17],
        (True, False): [2, 5, 12, 15],
        (False, True): [3, 6, 9, 16],
        (True, True): [4, 7, 10, 13],
    }


def test_overrides_hold_for_the_first_board_alone():
    match = tapete.new("bridge", "duplicate", board=3, first=1, vulnerable="All")
    assert list(boards(match, 3)) == [
        ("E", (True, True)),
        ("W", (True, True)),
        ("N", (True, False)),
    ]
    assert tapete.load(match.record()).view(0) == match.view(0)


def test_chicago():
    match = tapete.new("bridge", "chicago")
    assert [state for _, state in boards(match, 4)] == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert match.over


@pytest.mark.parametrize(
    ("preset", "options"), [("rubber", {"board": 2}), ("chicago", {"honours": True})]
)
def test_options_of_another_scoring_are_refused(preset, options):
    with pytest.raises(tapete.BadRules, match="scoring"):
        tapete.new("bridge", preset, **options)


def test_a_defender_may_object_to_partners_concession_until_declarer_accepts():
    match = after("4S P P P", "duplicate")
    match.play(3, "claim 0")
    assert (match.waiting, match.legal(1)) == ((0,), ["accept", "reject"])
    match.play(1, "reject")
    assert (match.view(0)["claim"], match.waiting, match.over) == (None, (1,), False)
    match.play(1, "claim 0")
    match.play(3, "accept")
    assert (match.waiting, refusal(match, 3, "reject")) == ((0,), "no-claim-to-answer")
    match.play(0, "accept")
    assert match.scores == (510, -510) * 2
