import pytest

import tapete
from tapete.games.hearts.rules import build
from tapete.games.hearts.scoring import DealScore, winners
from tests.support.scripts import pack_of, play_all, refusal

SPADES, HEARTS, DIAMONDS, CLUBS = (" ".join(r + s for r in "AKQJT98765432") for s in "SHDC")


def held(*hands, **options):
    return tapete.new("hearts", decks=[pack_of(*hands, size=13)], passing=["hold"], **options)


def test_the_worked_deal_gives_14_1_0_0():
    south = "AS KS 4S AH 9H 6H TD 7D 5D 2D 8C 5C 2C"
    west = "KH QH 5H 3H KD QD JD 8D 6D 9C  QS AC KC"
    north = "8S 7S 6S 3S 2S JH TH 2H 7C 4C  JS AD QC"
    east = "TS 9S 5S 8H 7H 9D 4D TC 6C 3C  JC 3D 4H"
    match = tapete.new("hearts", decks=[pack_of(south, west, north, east)])
    for seat, cards in enumerate(("AS KS AH", "QS AC KC", "JS AD QC", "JC 3D 4H")):
        match.play(seat, f"pass {cards}")
    assert " ".join(match.view(0)["hand"]) == "4S 9H 6H 4H TD 7D 5D 3D 2D JC 8C 5C 2C"
    play_all(match, "play", "2C 9C KC 3C / AC 6C JC 5H / 3S JS 4S KS / AS 6S 5S 9H / KD QS 9D 2D")
    south, west, north, east = (seat["points"] for seat in match.view(None)["seats"])
    assert (west, north, south, east) == (14, 1, 0, 0)


def test_everyone_passes_at_once_and_sees_nothing_until_all_have():
    match = tapete.new("hearts", decks=[pack_of(SPADES, HEARTS, DIAMONDS, CLUBS)])
    assert match.waiting == (0, 1, 2, 3)
    assert len(match.legal(2)) == 286
    match.play(3, "pass 3c 2♣ 10C")
    match.play(1, "pass AH KH QH")
    assert match.waiting == (0, 2)
    assert match.view(0)["received"] == []
    assert refusal(match, 3, "pass 4C 5C 6C") == "already-passed"
    assert refusal(match, 0, "play AS") == "still-passing"
    assert refusal(match, 0, "pass AS KS") == "pass-three"
    assert refusal(match, 0, "pass AS AS KS") == "card-repeated"
    assert refusal(match, 0, "pass AS KS AH") == "card-not-held"
    match.play(0, "pass AS KS QS")
    match.play(2, "pass AD KD QD")
    assert match.view(0)["received"] == ["TC", "3C", "2C"]
    assert (match.waiting, match.legal(0)) == ((0,), ["play 2C"])
    assert refusal(match, 0, "pass 2S 3S 4S") == "not-passing"


def test_the_pass_goes_left_right_across_and_holds():
    rules = build({})
    assert [rules.receiver(deal, 0) for deal in range(1, 6)] == [1, 3, 2, 0, 1]


def test_the_first_trick():
    match = held(
        "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2D", "QS AS KS " + HEARTS[9:], "AC 3D", "AH KH"
    )
    assert refusal(match, 0, "play 3C") == "must-lead-club"
    assert refusal(match, 1, "play AS") == "not-your-turn"
    match.play(0, "play 2C")
    assert match.legal(1) == ["play AS", "play KS"]
    assert refusal(match, 1, "play QS") == refusal(match, 1, "play 2H") == "no-points-first-trick"
    match.play(1, "play AS")
    assert refusal(match, 2, "play 3D") == "must-follow-suit"


def test_a_hand_of_nothing_but_points_may_play_them_first_and_that_breaks_hearts():
    match = play_all(held(CLUBS, "QS " + HEARTS[3:], "AH", ""), "play", "2C")
    assert len(match.legal(1)) == 13
    match.play(1, "play 2H")
    assert match.view(None)["hearts_broken"]


@pytest.mark.parametrize(
    ("options", "leads"),
    [({}, 1), ({"heart_lead_with_queen": True}, 12), ({"must_break_hearts": False}, 12)],
)
def test_hearts_and_the_queen_must_lead_the_queen(options, leads):
    match = held("2C AH KH", "AC QS " + HEARTS[6:], "3C", "4C", **options)
    play_all(match, "play", "2C AC 3C 4C")
    assert len(match.legal(1)) == leads
    assert "play QS" in match.legal(1)
    if leads == 1:
        assert refusal(match, 1, "play 2H") == "hearts-not-broken"


def play_first_legal(match):
    while not match.over:
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    return match


def test_the_moon():
    match = play_first_legal(held(SPADES, HEARTS, CLUBS, DIAMONDS, deals=1))
    assert (match.scores, match.winners) == ((26, 26, 0, 26), (2,))
    assert refusal(match, 0, "play AS") == "match-over"


@pytest.mark.parametrize(
    ("deals", "options", "expected"),
    [
        ([(99, 5, 6, 7)], {}, ()),
        ([(100, 5, 6, 7)], {}, (1,)),
        ([(100, 5, 5, 7)], {}, ()),
        ([(100, 5, 5, 7), (-10, 1, 0, 0)], {}, (2,)),
        ([(50, 5, 6, 7)], {"target": 50}, (1,)),
        ([(16, 5, 0, 5), (0, 0, 5, 21)], {"deals": 2}, (1, 2)),
    ],
)
def test_when_a_match_ends(deals, options, expected):
    assert winners(build(options), [DealScore(points) for points in deals]) == expected


def test_when_a_deal_is_settled():
    match = held("2C " + SPADES[3:], "3C " + HEARTS[3:], "AC AH AS", "4C")
    assert match._snapshot.pending.settled == ()
    # Thirteen clubs take the rest, which only their holder can know.
    assert held(CLUBS, HEARTS, SPADES, DIAMONDS)._snapshot.pending.settled == (0,)
    settled_early = 0
    for seed in range(30):
        match = tapete.new("hearts", seed=seed, deals=1)
        while not match.over:
            view = match.view(None)
            all_taken = sum(seat["points"] for seat in view["seats"]) == 26
            everyone = len(match._snapshot.pending.settled) == 4
            assert everyone == (all_taken or view["tricks_played"] == 12)
            settled_early += everyone and view["tricks_played"] < 12
            match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    assert settled_early
