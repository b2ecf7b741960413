from importlib.metadata import version

import pytest

from tapete.bots import ROSTERS
from tapete.bots.arena.outcome import DealResult, Times
from tapete.bots.arena.report import Tally
from tapete.bots.strategy import WORK
from tapete.cli import main
from tapete.core.intervals import interval
from tests.support.arena import arena, mistake, run


def test_equal_players_cancel_out_exactly():
    result = arena(
        "hearts", "beginner", "beginner", "--deals", "8", "--option", "passing=left,hold"
    )
    assert (result["deals"], result["margin"], result["ci95"]) == (8, 0, [0, 0])
    assert set(result["ms_per_move"]) == {"A", "B"}


def test_the_better_player_has_a_positive_margin_on_any_number_of_cores():
    contest = ("cuadrado", "baseline", "beginner", "--deals", "30", "--option", "seats=2")
    one, two = arena(*contest, "--jobs", "1"), arena(*contest, "--jobs", "2")
    assert 0 < one["ci95"][0] < one["margin"] < one["ci95"][1]
    assert (one["margin"], one["wins"]) == (two["margin"], two["wins"])
    assert arena(*contest, "--seed", "1")["margin"] != one["margin"]


def test_alone_among_equals_wins_a_fair_share():
    assert arena("cuadrado", "baseline", "baseline", "--alone", "--deals", "3")["wins"] == 0.25


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["harts", "club", "club"], "hearts"),
        (["hearts", "clubb", "club"], "nearest is “club”"),
        (["hearts", "club", "club", "--option", "target"], "NAME=VALUE"),
        (["hearts", "club", "club", "--option", "target=high"], "whole number"),
        (["hearts", "club", "club", "--deals", "0"], "--deals"),
        (["hearts", "club", "club", "--work", "-1"], "--work takes a number from 0 up"),
        (["hearts", "club", "club", "--move-time", "nan"], "--move-time takes a number above 0"),
        (["spades", "club", "club", "--alone"], "played in pairs"),
        (["hearts", "bots/mine.py", "club"], "write cmd: and its command"),
        (["hearts", "mine:make", "club"], "py:MODULE:NAME"),
        (["hearts", "py:bots/mine.py:make", "club"], "write py:bots.mine:make"),
        (["hearts", "py:mine", "club"], "not of the form py:MODULE:NAME"),
        (["hearts", "club", "club", "--deals", "2", "--matches", "2"], "not both"),
        (["bridge", "club", "club", "--bidding-only", "--matches", "2"], "cannot go with"),
        (["hearts", "cmd: ", "club"], "command after cmd:"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in mistake(*arguments)


@pytest.mark.parametrize(
    ("players", "verdict"),
    [
        (("expert", "beginner"), "A is better"),
        (("beginner", "expert"), "B is better"),
        (("club", "club"), "too close to call on these deals"),
    ],
)
def test_the_text_says_who_is_better(players, verdict):
    assert verdict in run("cuadrado", *players, "--deals", "8").out.splitlines()


@pytest.mark.parametrize(("flag", "said"), [("--version", version("tapete")), ("-h", "arena")])
def test_the_commands_own_flags_do_not_open_the_room(flag, said, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tapete", flag])
    with pytest.raises(SystemExit) as end:
        main()
    assert not end.value.code
    assert said in capsys.readouterr().out


def test_the_interval_is_students():
    # The mean is 3.5 and its standard error 0.7638; t at five degrees of freedom is 2.571.
    assert interval([1, 2, 3, 4, 5, 6]) == pytest.approx((1.5367, 5.4633), abs=0.005)
    assert interval([1]) is None


def test_work_reaches_the_bots_and_no_further(monkeypatch):
    levels, given = ROSTERS["spades"].levels, set()

    def spy(seen, seed):
        given.add(WORK.get())
        return levels["beginner"](seen, seed)

    monkeypatch.setitem(levels, "club", spy)
    arena("spades", "club", "beginner", "--deals", "1", "--work", "0.25")
    assert (given, WORK.get()) == ({0.25}, 1)


def test_times_are_told_apart_by_verb():
    contest = ("spades", "club", "beginner", "--deals", "2")
    by_verb = arena(*contest)["by_verb"]["A"]
    assert {verb: times["moves"] for verb, times in by_verb.items()} == {"bid": 8, "play": 104}
    assert ["B", "play", "104"] in [line.split()[:3] for line in run(*contest).out.splitlines()]


def test_declining_takes_time_and_is_no_move():
    ms = [float(n) for n in range(1, 101)]
    level = {"snap": Times(ms, [n / 2 for n in ms]), "decline": Times([950.0], [475.0])}
    report = Tally([DealResult(1, 0, 0.5, (level, {"draw": Times([4.0])}))]).report()
    assert report.ms_per_move == {"A": 60, "B": 4}
    assert report.cpu_ms_per_move == {"A": 30, "B": None}
    snap = report.by_verb["A"]["snap"]
    assert (snap.ms, snap.p95_ms, snap.cpu_ms, snap.cpu_p95_ms) == (50.5, 95, 25.25, 47.5)


@pytest.mark.parametrize("flags", [(), ("--bidding-only",)])
def test_the_arena_scores_a_board_as_won_tied_or_lost_at_matchpoints(flags):
    contest = ("bridge", "club", "beginner", "--deals", "3", "--work", "0", *flags)
    result = arena(*contest, "--option", "goal=matchpoints")
    assert 3 * result["margin"] == pytest.approx(round(3 * result["margin"]))
    assert result["wins"] == pytest.approx((result["margin"] + 1) / 2)
