import pytest

from tapete.bots import ROSTERS
from tapete.bots.arena.bidding.board import Auction, Board
from tapete.bots.arena.bidding.causes import Swings, by_cause, cause
from tapete.bots.bridge.play import solver
from tapete.core.moves import Move
from tapete.games.bridge.auction import Contract
from tests.support.arena import arena, mistake, run

needs_solver = pytest.mark.skipif(not solver.installed(), reason="needs the DDS solver")
CONTEST = ("bridge", "beginner", "club", "--bidding-only", "--deals", "4")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TAPETE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/double-dummy.sqlite"


@pytest.fixture
def solved(monkeypatch):
    """The strain and declarer of each solve."""
    asked, solve = [], solver.declarer_tricks
    monkeypatch.setattr(solver, "declarer_tricks", lambda *a: asked.append(a[1:]) or solve(*a))
    return asked


@pytest.fixture
def opens(monkeypatch):
    """Makes A and B bidders who each have one opening bid, as dealer, and otherwise pass."""

    def bidder(call):
        return lambda seen, _: Move("call", ("P" if seen.view.calls else call,))

    def seat(a, b):
        monkeypatch.setitem(ROSTERS["bridge"].levels, "beginner", bidder(a))
        monkeypatch.setitem(ROSTERS["bridge"].levels, "club", bidder(b))

    return seat


def table(text):
    if text == "Pass":
        return Auction(())
    name, declarer, tricks = text.split()
    contract = Contract(int(name[0]), name[1:].rstrip("X"), name.count("X"), "NESW".index(declarer))
    return Auction((), contract, int(tricks))


@pytest.mark.parametrize(
    ("a_as_ns", "b_as_ns", "lost", "why"),
    [
        ("2S N 10", "4S N 10", 6, "missed game"),
        ("4H E 10", "3D W 10", 7, "missed game"),
        ("Pass", "3NT S 9", 9, "missed game"),
        ("4S N 12", "6S N 12", 11, "missed slam"),
        ("6S N 13", "7S N 13", 11, "missed slam"),
        ("4S N 9", "2S N 9", 5, "overbid"),
        ("5S N 10", "4S N 10", 10, "overbid"),
        ("6D N 11", "3NT N 9", 10, "overbid"),
        ("4SX N 8", "2S N 8", 9, "overbid"),
        ("3S N 7", "3H E 8", 4, "overbid"),
        ("1NT N 5", "Pass", 3, "overbid"),
        ("3NT N 8", "4S N 10", 10, "wrong strain"),
        ("2D N 8", "2S N 9", 2, "wrong strain"),
        ("2H E 8", "2S N 8", 6, "sold out"),
        ("Pass", "1NT N 7", 3, "sold out"),
        ("4SX N 7", "4S N 7", 8, "doubled"),
        ("2HX E 8", "2H E 8", 8, "doubled"),
        ("3NT N 8", "3NT S 9", 10, "other"),
    ],
)
def test_a_loss_has_its_cause_whichever_side_makes_it(a_as_ns, b_as_ns, lost, why):
    tables = table(a_as_ns), table(b_as_ns)
    board, mirror = (Board((), 0, (False, False), order) for order in (tables, tables[::-1]))
    assert (board.swing, cause(board)) == (-lost, why)
    assert by_cause([board, board, mirror])[why] == Swings(2, 2 * lost, 1, lost)


@needs_solver
def test_contracts_are_scored_as_endplay_scores_them(opens):
    dds, types = pytest.importorskip("endplay.dds"), pytest.importorskip("endplay.types")
    opens("7NT", "P")
    result = arena(*CONTEST, "--worst", "9")
    assert [board["imps"] for board in result["worst"]] == sorted(
        board["imps"] for board in result["worst"]
    )
    assert result["causes"]["overbid"]["imps_lost"] == -4 * result["margin"]
    assert set(result["by_verb"]["A"]) == {"call"}
    boards = sorted(result["worst"], key=lambda board: board["number"])
    assert [board["dealer"] for board in boards] == list("NESW")
    assert [board["vulnerable"] for board in boards] == ["None", "NS", "EW", "All"]
    for board in boards:
        (bid,) = [table for table in board["tables"] if table["contract"] == "7NT"]
        declarer = types.Player.find(board["dealer"])
        deal = types.Deal(board["deal"], first=declarer.lho)
        assert bid["tricks"] == dds.analyse_start(deal)
        contract = types.Contract(f"7NT{board['dealer']}{bid['tricks'] - 13}")
        score = contract.score(types.Vul.find(board["vulnerable"]))
        assert bid["score_ns"] == (score if board["dealer"] in "NS" else -score)


@needs_solver
def test_only_what_is_needed_is_solved_and_only_once(opens, solved):
    opens("1S", "1S")
    assert (arena(*CONTEST)["margin"], solved) == (0, [])
    opens("7S", "1S")
    margin = arena(*CONTEST)["margin"]
    assert solved == [("S", dealer) for dealer in range(4)]
    assert (arena(*CONTEST)["margin"], len(solved)) == (margin, 4)


@needs_solver
def test_a_resumed_run_lists_its_worst_boards(opens, tmp_path):
    opens("7S", "1S")
    file = ("--results", tmp_path / "run.jsonl")
    first = arena(*CONTEST, *file, "--worst", "2")
    assert len(first["worst"]) == 2
    assert arena(*CONTEST, *file, "--worst", "2") == first
    assert arena(*CONTEST, *file, "--cause", "sold-out")["worst"] == []
    text = run(*CONTEST, *file, "--cause", "overbid").out
    assert f"N {first['worst'][0]['deal'][2:18]}\n" in text
    assert "A as NS: 7S P P P  (7S by N, " in text
    assert "bidding_only is true, not false" in mistake(*CONTEST[:3], *file)


@needs_solver
def test_a_damaged_cache_costs_only_time(opens, cache):
    opens("7S", "1S")
    margin = arena(*CONTEST)["margin"]
    cache.write_text("rubbish" * 100)
    ran = run(*CONTEST)
    assert f"{margin:+.2f} IMPs a board" in ran.out
    assert ran.err.count("will not be cached") == 1


def test_mistakes_get_one_line(monkeypatch):
    assert "for bridge, not spades" in mistake("spades", *CONTEST[1:])
    assert "go with --bidding-only" in mistake(*CONTEST[:3], "--worst", "1")
    monkeypatch.setattr(solver, "available", lambda: True)
    assert "nearest is “overbid”" in mistake(*CONTEST, "--cause", "overbids")
    monkeypatch.setattr(solver, "available", lambda: False)
    assert "needs the DDS solver" in mistake(*CONTEST)
