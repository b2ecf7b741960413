"""Players that are Python objects: `py:MODULE:NAME`."""

import json

import pytest

import tapete
from tapete.bots import ROSTERS
from tapete.bots.arena import engine
from tapete.bots.arena.contest import Contest
from tapete.bots.arena.matchup import Matchup
from tapete.bots.strategy import WORK
from tests.support.arena import arena, mistake
from tests.support.process import ROOT

PLAYERS = "py:tests.support.python_players:"


@pytest.fixture(autouse=True)
def _in_the_repository(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_each_seat_has_an_object_of_its_own_on_any_number_of_cores():
    contest = ("spades", f"{PLAYERS}Careful", "beginner", "--deals", "4")
    one, two = arena(*contest), arena(*contest, "--jobs", "2")
    assert one["margin"] == two["margin"] < 0
    assert one["versions"]["A"] is None
    assert one["cpu_ms_per_move"]["A"] > 0


def test_a_module_is_found_in_the_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "json.py").write_text("raise SystemExit('the host must not import this')")
    (tmp_path / "mine.py").write_text("import tapete\nmake = lambda s: tapete.bot('club', s)")
    with Matchup(Contest("cuadrado", ("py:mine:make", "club"))) as matchup:
        assert "decline" in matchup.play(1).times[0]


def test_the_example_plays_hearts():
    with Matchup(Contest("hearts", ("py:examples.player:HighPasser", "club"))) as matchup:
        assert len(matchup.play(1).times[0]["pass"].ms) == 4


def test_what_a_player_prints_is_shown_and_is_no_move(capsys):
    with Matchup(Contest("spades", ("beginner", f"{PLAYERS}talker"))) as matchup:
        matchup.play(1)
    out, err = capsys.readouterr()
    assert (out, set(err.splitlines())) == ("", {"[B] thinking ?[31mhard", "[B] bid 13"})


@pytest.mark.parametrize(
    ("name", "cause", "trace"),
    [
        ("raiser", "It raised “ZeroDivisionError: division by zero”.", "return 1 / 0"),
        ("sleeper", "It gave no answer in 0.3 s.", "in _sleep"),
        ("leaver", "It raised “SystemExit: 3”.", "sys.exit(3)"),
        ("killed", "It ended with status 4.", ""),
        ("cheat", "It chose “bid 14”.", ""),
        ("number", "returned 7, and not the text of a move", ""),
        ("mute", "returned None where it must move", ""),
        ("no_chooser", "with no choose(seen)", ""),
    ],
)
def test_a_fault_is_named_with_the_players_own_traceback(name, cause, trace, capsys, monkeypatch):
    monkeypatch.setattr(engine.Engine, "first_move_extra", 0)
    contest = Contest("spades", (PLAYERS + name, "club"), move_time=0.3 if "0.3" in cause else 30)
    with Matchup(contest) as matchup, pytest.raises(engine.EngineFault) as raised:
        matchup.play(7)
    assert str(raised.value).startswith("Player A failed on deal 7, in seat ")
    assert cause in str(raised.value)
    assert trace in capsys.readouterr().err


def test_a_player_that_cannot_be_loaded_is_named():
    said = mistake("spades", "club", "py:no_such_module:make")
    assert "“py:no_such_module:make” cannot start" in said
    assert "No module named 'no_such_module'" in said


def test_seen_as_a_dict_is_the_seats_own_and_is_json():
    match = tapete.new("hearts", seed=1)
    shown = match.seen_by(1).to_dict()
    dealt = {"kind": "dealt", "deal": 1, "cards": match.view(1)["hand"]}
    assert shown == {"view": match.view(1), "legal": match.legal(1), "events": [dealt]}
    assert json.loads(json.dumps(shown)) == shown


def test_a_bots_work_holds_for_its_choice_alone(monkeypatch):
    given = []
    monkeypatch.setitem(ROSTERS["spades"].levels, "club", lambda *_: given.append(WORK.get()))
    for work in (0, 2.5):
        tapete.bot("club", work=work).choose(tapete.new("spades").seen_by(0))
    assert (given, WORK.get()) == ([0, 2.5], 1)


@pytest.mark.parametrize("work", [-1, float("nan"), float("inf"), "1", None, True])
def test_bad_work_is_refused(work):
    with pytest.raises(tapete.BadRules, match="work takes a number from 0 up"):
        tapete.bot("expert", work=work)


def test_without_work_the_bridge_expert_calls_by_the_rules_and_solves_nothing(monkeypatch):
    monkeypatch.setattr("tapete.bots.bridge.play.choice.Search", None)
    monkeypatch.setattr("tapete.bots.bridge.calls._weighed", None)
    result = arena("bridge", "expert", "club", "--deals", "2", "--work", "0")
    assert result["ci95"] == [0, 0]
    assert result["by_verb"]["A"]["play"]["moves"] > 0


def test_bridge_bots_claim_against_each_other_and_never_against_an_outside_player():
    for rival, claims in (("beginner", True), (f"{PLAYERS}beginner", False)):
        result = arena("bridge", "beginner", rival, "--deals", "6")
        assert ("claim" in result["by_verb"]["A"]) == claims
