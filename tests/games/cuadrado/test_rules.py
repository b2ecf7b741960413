import json

import pytest

import tapete
from tapete.games.cuadrado.rules import FULL_PACK, POINTS
from tests.support.scripts import pack_of, refusal

SQUARES = ("2C 5H 5S KH", "5D TC KS JK", "3C 4C JH 7C")


def table(stock, squares=SQUARES, **options):
    pack = pack_of(*squares, stock, pack=FULL_PACK)
    match = tapete.new("cuadrado", seats=len(squares), decks=[pack], seed=1, **options)
    return do(match, ", ".join(f"{seat} ready" for seat in range(match.seats)))


def do(match, script):
    for step in script.split(", "):
        match.play(int(step[0]), step[2:])
    return match


def square(match, seat):
    """The truth, which no view holds."""
    return [slot.card for slot in match._snapshot.state.deal.squares[seat]]


def told(match, seat):
    return repr(match.seen_by(seat))


def run_stock_down_to(match, left):
    while match.view(None)["stock"] > left:
        seat = match.waiting[0]
        do(match, f"{seat} draw, {seat} discard")
        if "skip" in match.legal(seat):
            match.play(seat, "skip")
    return match


def test_card_values():
    cards = "AS 2H 9D TC JH QS KS KC KH KD JK".split()
    assert [POINTS[card] for card in cards] == [1, 2, 9, 10, 10, 11, 12, 12, -5, -5, -1]


def test_the_start():
    match = tapete.new("cuadrado", seats=3, first=1, decks=[pack_of(*SQUARES, pack=FULL_PACK)])
    assert (match.waiting, match.view(0)["top"], match.view(0)["stock"]) == ((0, 1, 2), None, 42)
    assert [card in told(match, 0) for card in ("'2C'", "'5H'", "'5S'", "'KH'")] == [0, 0, 1, 1]
    assert "5S" not in json.dumps(match.view(0))
    do(match, "1 ready")
    assert refusal(match, 1, "draw") == "still-looking"
    assert refusal(match, 1, "ready") == "already-ready"
    assert do(match, "0 ready, 2 ready").legal(1) == ["draw", "stand"]


def test_a_turn():
    match = table("AS")
    assert refusal(match, 0, "discard") == "draw-first"
    assert refusal(match, 1, "draw") == "not-your-turn"
    assert refusal(match, 1, "snap 0.0") == "nothing-to-snap"
    do(match, "0 draw")
    assert (match.view(0)["drawn"], match.view(1)["drawn"]) == ("AS", None)
    assert refusal(match, 0, "stand") == "place-drawn-card"
    assert refusal(match, 0, "keep 4") == "no-card-there"
    do(match, "0 keep 1")
    assert (square(match, 0)[1], match.view(1)["top"], match.waiting) == ("AS", "5H", (1,))


@pytest.mark.parametrize("move", ["keep", "keep x", "snap 2", "swap 1 2", "draw 1", "snap -1.0"])
def test_malformed_moves(move):
    assert refusal(table("AS"), 0, move, tapete.BadNotation) == "bad-move"


def test_a_nine_shows_one_own_card_to_its_player():
    match = do(table("9S"), "0 draw, 0 discard, 0 peek 0")
    assert ("'2C'" in told(match, 0), "'2C'" in told(match, 1)) == (True, False)
    assert match.seen_by(1).facts[-1].slot == 0


@pytest.mark.parametrize(
    ("drawn", "options", "player_sees", "table_sees"),
    [("JS", {}, False, False), ("QS", {}, True, True), ("QS", {"queen": "private"}, True, False)],
)
def test_swaps(drawn, options, player_sees, table_sees):
    match = do(table(drawn, **options), "0 draw, 0 discard")
    assert refusal(match, 0, "swap 0 0.1") == "swap-needs-rival"
    assert refusal(match, 0, "draw") == "use-power"
    do(match, "0 swap 0 2.1")
    assert (square(match, 0)[0], square(match, 2)[1]) == ("4C", "2C")
    for card in ("'4C'", "'2C'"):
        assert (card in told(match, 0), card in told(match, 2)) == (player_sees, table_sees)


@pytest.mark.parametrize("swapped_powers", [False, True])
def test_a_card_pushed_out_has_its_power_only_by_option(swapped_powers):
    match = do(table("AS", first=2, swapped_powers=swapped_powers), "2 draw, 2 keep 2")
    assert ("skip" in match.legal(2)) == swapped_powers


def test_a_joker_is_no_jack_and_a_snapped_card_has_no_power():
    assert do(table("JK"), "0 draw, 0 discard").waiting == (1,)
    match = do(table("JS", swapped_powers=True), "0 draw, 0 discard, 0 skip, 2 snap 2.2")
    assert match.waiting == (1,)


@pytest.mark.parametrize(
    ("discard", "place", "hits"),
    [("KD", "1.2", True), ("JK", "1.3", True), ("JS", "1.1", False), ("JS", "1.3", False)],
)
def test_1_a_card_matches_by_rank_alone(discard, place, hits):
    match = do(table(discard), f"0 draw, 0 discard, 1 snap {place}")
    assert (match.view(None)["race"]["winner"] == 1) == hits


def test_2_the_winner_goes_on_and_the_others_are_shut_out():
    match = do(table("5C 8D 8S"), "0 draw, 0 discard, 1 draw, 0 snap 0.1")
    assert refusal(match, 1, "snap 1.0") == "race-lost"
    do(match, "0 snap 0.2")
    assert (square(match, 0), match.view(2)["top"]) == (["2C", None, None, "KH"], "5S")
    assert "snap 1.0" in do(match, "1 discard").legal(2)


@pytest.mark.parametrize("retry", [False, True])
def test_3_a_miss_is_shown_and_costs_a_card(retry):
    match = do(table("5C 8D", retry_after_miss=retry), "0 draw, 0 discard, 2 snap 1.1")
    assert (square(match, 1)[1], square(match, 2)[4]) == ("TC", "8D")
    assert ("'TC'" in told(match, None), "'8D'" in told(match, 2)) == (True, False)
    assert ("snap 1.0" in match.legal(2)) == retry
    if not retry:
        assert refusal(match, 2, "snap 1.0") == "out-of-race"
    assert square(do(match, "1 snap 1.0"), 1)[0] is None


def test_4_a_rivals_card_is_paid_for_before_anything_else():
    match = do(table("5C"), "0 draw, 0 discard, 2 snap 1.0")
    assert (match.waiting, match.legal(1)) == ((2,), [])
    assert match.legal(2) == ["give 0", "give 1", "give 2", "give 3"]
    assert refusal(match, 1, "draw") == "gift-first"
    do(match, "2 give 3")
    assert (square(match, 1)[0], square(match, 2)[3], match.waiting) == ("7C", None, (1,))
    assert "'7C'" not in told(match, 1)


def no_cards(stock):
    """Seat 0 has snapped all its cards away, and it is its turn."""
    match = table(f"AS 5C {stock}", ("5H 5S 5D AD", "8C 8D 2C 3C"))
    do(match, "0 draw, 0 discard, 0 snap 0.3, 1 draw, 1 discard")
    return do(match, "0 snap 0.0, 0 snap 0.1, 0 snap 0.2")


def test_4_a_snapper_with_no_cards_gives_the_top_of_the_stock():
    match = do(no_cards("8S KS"), "0 draw, 0 discard, 0 snap 1.0")
    assert (square(match, 1)[0], match.waiting) == ("KS", (1,))


def test_5_a_penalty_takes_the_lowest_empty_slot():
    match = do(table("5C 8D"), "0 draw, 0 discard, 0 snap 0.2, 0 snap 0.1, 0 snap 0.3")
    assert square(match, 0) == ["2C", "8D", None, "KH"]


def test_6_with_no_stock_a_penalty_comes_from_under_the_top_discard():
    match = run_stock_down_to(table("AS"), 0)
    before = match._snapshot.state.deal.discards
    do(match, "1 snap 1.1")
    after = match._snapshot.state.deal.discards
    assert after[-1] == before[-1]
    assert sorted([*after, square(match, 1)[4]]) == sorted(before)
    assert "shuffle" in match.record().splitlines()[-1]
    assert square(tapete.load(match.record()), 1) == square(match, 1)


def test_6_with_nothing_under_the_top_discard_no_card_is_given():
    match = do(table("AS", retry_after_miss=True), "0 draw, 0 discard")
    for _ in range(45):
        match.play(2, "snap 1.1")
    assert (len(square(match, 2)), match.view(None)["discards"]) == (4 + 41, 1)


def test_7_a_seat_with_no_cards_plays_on_without_powers_and_scores_nothing():
    match = do(no_cards("9S 4H"), "0 draw")
    assert [move for move in match.legal(0) if not move.startswith("snap")] == ["discard"]
    do(match, "0 discard, 1 draw, 1 discard, 0 stand, 1 draw, 1 keep 0").timeout()
    assert (match.scores[0], match.winners) == (0, (0,))


def test_a_power_lapses_with_its_last_target():
    match = table("5C AS 9S", ("5H 5S 5D 9H", "8C 8D 2C 3C"))
    do(match, "0 draw, 0 discard, 0 snap 0.0, 0 snap 0.1, 0 snap 0.2, 1 draw, 1 discard")
    assert "peek 3" in do(match, "0 draw, 0 discard").legal(0)
    assert do(match, "0 snap 0.3").waiting == (1,)


def test_standing_gives_the_others_one_turn_and_leaves_the_last_race_on_a_timer():
    match = do(table("JS 5C"), "0 stand")
    assert refusal(match, 1, "stand") == "someone-has-stood"
    do(match, "1 draw, 1 discard, 1 swap 2 0.3, 2 draw, 2 discard")
    assert (match.waiting, match.over, match.legal(0)) == ((), False, [])
    assert refusal(match, 0, "snap 0.1") == "you-have-stood"
    do(match, "2 snap 0.1")
    with pytest.raises(tapete.IllegalMove, match="No timer"):
        match.timeout()
    do(match, "2 give 2").timeout()
    assert (match.scores, match.winners) == ((2 + 10 + 5 + 12, 5 + 10 - 5 - 1, 3 + 4 + 7), (1,))
    assert match.view(None)["squares"][1][2]["card"] == "KH"


def test_the_turn_that_draws_the_last_card_is_finished_and_no_other_begins():
    match = run_stock_down_to(table("AS"), 1)
    seat = match.waiting[0]
    assert do(match, f"{seat} draw").waiting == (seat,)
    assert do(match, f"{seat} keep 0").waiting == ()
    match.timeout()
    assert match.over


def test_a_penalty_that_empties_the_stock_loses_a_turn_not_yet_begun():
    match = run_stock_down_to(table("AS"), 1)
    assert do(match, "0 snap 1.1").waiting == ()


def test_a_tie_is_shared_and_deals_add_up():
    squares = ("2C 3C 4C 5C", "2D 3D 4D 5D")
    match = do(table("8S", squares), "0 stand, 1 draw, 1 discard")
    match.timeout()
    assert match.winners == (0, 1)
    match = do(table("8S", squares, deals=2), "0 stand, 1 draw, 1 discard")
    match.timeout()
    assert (match.over, match.scores, do(match, "0 ready, 1 ready").waiting) == (
        False,
        (14, 14),
        (1,),
    )
    do(match, "1 stand, 0 draw, 0 keep 0").timeout()
    assert list(match.scores) == [14 + points for points in match.view(0)["sheet"][1]]
