from random import Random

import pytest

import tapete
from tapete.bots.bridge import player
from tapete.bots.bridge.play import bits, solver
from tapete.core.cards import PACK
from tests.games.bridge.test_rules import after
from tests.support.scripts import finish, pack_of, play_all

NORTH = "AS KS QS 7S 4S AH 8H 3H KD 6D 2D 9C 4C"
EAST = "JS 9S KH QH 5H 2H QD 9D 5D JC 8C 7C 3C"
SOUTH = "TS 8S 5S JH 4H AD JD 8D 7D 3D KC 6C 5C"
DEAL = pack_of(NORTH, EAST, SOUTH)


def test_the_solver_agrees_with_endplays_own_wrapper():
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    hands = [DEAL[seat * 13 : seat * 13 + 13] for seat in range(4)]
    pbn = " ".join(".".join("".join(c[0] for c in h if c[1] == s) for s in "SHDC") for h in hands)
    deal = Deal(f"N:{pbn}", first=Player.east, trump=Denom.spades)
    theirs = {card.rank.abbr + "SHDC"[card.suit]: tricks for card, tricks in solve_board(deal)}
    assert solver.solve(hands, "S", (), 1) == theirs


def test_the_trick_table_is_by_strain_and_declarer():
    hands = [DEAL[seat * 13 : seat * 13 + 13] for seat in range(4)]
    table = solver.trick_table(hands)
    assert list(table) == ["S", "H", "D", "C", "NT"]
    assert table["S"] == tuple(solver.declarer_tricks(hands, "S", seat) for seat in range(4))
    assert table["NT"][1] == solver.declarer_tricks(hands, None, 1)
    with pytest.raises(solver.SolverError, match="not a deal"):
        solver.trick_table([hands[0]] * 4)


@pytest.mark.parametrize("seed", range(5))
def test_solving_some_cards_agrees_with_solving_all(seed):
    random = Random(seed)
    cards = random.sample(PACK, 40)
    position = bits.OpenPosition(tuple(bits.packed(cards[n::4]) for n in range(4)), seed, seed % 4)
    for _ in range(4):
        every = solver.all_cards(position)
        some = random.sample(sorted(every), min(3, len(every)))
        solved = solver.some_cards(position, some)
        assert solved.tricks == {card: every[card] for card in some}
        assert solver.some_cards(position, some).nodes == solved.nodes
        position = position.after(some[0])


def test_an_impossible_position_leaves_no_dump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(solver.SolverError):
        solver.solve([["AS"], ["AS"], ["KS"], ["QS"]], None, (), 0)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_a_bot_accepts_a_claim_only_if_it_holds(level):
    def answer(total):
        match = play_all(after("4S P P P", pack=DEAL), "play", "KH")
        match.play(0, f"claim {total}")
        return tapete.bot(level, seed=0).choose(match.seen_by(3))

    match = play_all(after("4S P P P", pack=DEAL), "play", "KH")
    deal = match._snapshot.state.deal
    most = max(solver.solve(deal.hands, "S", deal.trick, 2).values())
    assert (answer(most), answer(most + 1)) == ("accept", "reject")


def test_a_bot_objects_if_its_partner_concedes_a_trick_that_they_would_win():
    def answer(total):
        match = play_all(after("4S P P P", pack=DEAL), "play", "KH")
        match.play(1, f"claim {total}")
        return tapete.bot("club", seed=0).choose(match.seen_by(3))

    deal = play_all(after("4S P P P", pack=DEAL), "play", "KH")._snapshot.state.deal
    most = 13 - max(solver.solve(deal.hands, "S", deal.trick, 2).values())
    assert (answer(most), answer(most - 1)) == ("accept", "reject")


def test_with_no_solver_the_bots_say_so_and_play_on(monkeypatch):
    monkeypatch.setattr(solver, "_path", lambda: None)
    with pytest.warns(UserWarning, match="DDS solver is missing"):
        assert finish(after("4S P P P", pack=DEAL, deals=1), [tapete.bot("expert")] * 4).over


@pytest.mark.parametrize(("pack", "answer"), [(None, "accept"), (DEAL, "reject")])
def test_with_no_solver_only_an_obvious_claim_is_accepted(pack, answer):
    match = after("4S P P P", pack=pack) if pack else after("4S P P P")
    play_all(match, "play", "KH 4H 6H AH" if pack else "AH AD AC 2S").play(0, "claim 13")
    assert str(player.WITHOUT_SOLVER(match.seen_by(1), 0)) == answer
