import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tapete.bots.arena.contest import Contest
from tapete.bots.arena.engine import Engine, EngineFault
from tapete.bots.arena.matchup import Matchup
from tapete.bots.arena.process import LineProcess
from tapete.games import GAMES
from tests.cli.test_serve import TAPETE
from tests.support.arena import arena, engine, mistake, run
from tests.support.process import ROOT

EXAMPLE = engine(ROOT / "examples/engine.py")
# A side's answers in a deal of Spades: a bid and 13 cards, from each of the four seats.
A_DEAL = 56


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds the temporary files, and the id of each process of an engine. None may be left."""
    folder = tmp_path / "with space"
    folder.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    until(lambda: not any(alive(int(path.stem)) for path in folder.glob("*.pid")))


def alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def faulty(folder, fault, sound_answers):
    return engine(ROOT / "tests/support/faulty_engine.py", folder, fault, sound_answers)


@pytest.mark.parametrize("game", GAMES)
def test_the_example_plays_every_game(game):
    with Matchup(Contest(game, (EXAMPLE, EXAMPLE))) as matchup:
        result = matchup.play(1)
    assert (result.margin, result.wins) == (0, 0.5)
    assert ("decline" in result.times[0]) == (game == "cuadrado")


def test_an_engine_lives_across_deals_on_each_core(folder):
    contest = ("hearts", faulty(folder, "crash", 10**6), EXAMPLE, "--deals", "12")
    result = arena(*contest, "--jobs", "2")
    assert result["deals"] == 12
    assert result["margin"] < 0
    assert result["cpu_ms_per_move"] == {"A": None, "B": None}
    assert [path.suffix for path in folder.iterdir()] == [".pid", ".pid"]


def test_an_engine_that_never_declines_cannot_hold_a_race_open(folder):
    eager, options = faulty(folder, "crash", 10**6), {"retry_after_miss": True, "seats": 2}
    with Matchup(Contest("cuadrado", (eager, "beginner"), options=options)) as matchup:
        assert matchup.play(1).margin < 0


def test_the_question_is_the_documented_one(monkeypatch):
    asked, ask = [], LineProcess.ask
    monkeypatch.setattr(LineProcess, "ask", lambda *a: asked.append(a[1]) or ask(*a))
    with Matchup(Contest("spades", (EXAMPLE, EXAMPLE))) as matchup:
        matchup.play(1)
    page = (ROOT / "docs/arena.md").read_text("utf-8")
    assert json.loads(asked[1]) == json.loads(re.search("```json\n(.*?)```", page, re.DOTALL)[1])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crash", "It ended with status 3. Last output: “bid 0”"),
        ("hang", "It gave no answer in 1 s."),
        ("thinking...", "cannot be read. “thinking...” is not a move."),
        ("", "cannot be read."),
        ("flood", "cannot be read."),
        ("bid 14", "Its move is illegal."),
        ("decline", "It declined where it must move. Last output: “decline”"),
    ],
)
def test_a_fault_is_named_with_the_deal_and_the_last_output(folder, fault, cause):
    contest = Contest("spades", ("beginner", faulty(folder, fault, 1)), move_time=1)
    with Matchup(contest) as matchup, pytest.raises(EngineFault) as raised:
        matchup.play(7)
    message = str(raised.value)
    assert message.startswith("Engine B failed on deal 7, in seat ")
    assert cause in message
    assert "feeling ?[31munwell" in message
    assert len(message) < 700


def test_a_python_engine_need_not_flush(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    lazy = engine("-c", "import json, sys\nfor q in sys.stdin: print(json.loads(q)['legal'][0])")
    assert arena("spades", lazy, "beginner", "--deals", "1")["deals"] == 1


def test_a_fault_leaves_out_what_the_engine_never_wrote(folder):
    said = mistake("spades", engine("-c", "input()"), "beginner")
    assert "It ended with status 0. The last question" in said


def test_a_line_too_many_is_not_taken_for_the_next_move():
    talker = Engine(engine("-c", "print('bid 1'); input()").removeprefix("cmd:"), 5)
    until(talker._process.spoke_unasked)
    with pytest.raises(EngineFault) as raised:
        talker.choose(None, 0, may_decline=False)
    assert "nobody asked for" in raised.value._details["cause"]


@pytest.mark.parametrize("command", ["no-such-engine --fast", "no-such-engine 'open"])
def test_an_engine_that_cannot_start_gets_one_line(folder, command):
    file = ("--results", folder / "run.jsonl")
    said = mistake("spades", faulty(folder, "crash", 0), f"cmd:{command}", *file)
    assert f"“{command}” cannot start" in said
    assert not list(folder.glob("tapete-*"))
    assert arena("spades", "club", "club", "--deals", "1", *file)["deals"] == 1


def test_the_results_so_far_are_printed_and_can_be_resumed(folder):
    contest = ("spades", faulty(folder, "crash", 2 * A_DEAL), "beginner", "--deals", "3")
    ran = run(*contest, "--json")
    assert (ran.status, json.loads(ran.out)["deals"]) == (2, 2)
    kept, fault = ran.err.splitlines()
    assert "Stopped after 2 of 3 deals" in kept
    assert "Engine A failed on deal 3" in fault
    assert "bid 0" in json.loads(Path(fault.split(" is in ")[-1]).read_text())["legal"]
    assert arena(*contest, "--results", kept.split("--results ")[1])["deals"] == 3


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_stopping_the_arena_keeps_its_results_and_ends_a_hung_engine(folder, stop):
    contest = ("spades", faulty(folder, "hang", A_DEAL), "beginner", "--jobs", "1", "--json")
    process = subprocess.Popen(
        [*TAPETE, "arena", *contest],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job would inherit deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    until((folder / "hanging").exists)
    (kept,) = folder.glob("tapete-results-*")
    until(lambda: len(kept.read_text().splitlines()) == 2)
    (os.kill if stop == "SIGKILL" else os.killpg)(process.pid, getattr(signal, stop))
    out, err = process.communicate(timeout=30)
    if stop != "SIGKILL":
        assert (process.returncode, json.loads(out)["deals"]) == (130, 1)
        assert err.endswith(f"--results {kept}\n")
    assert arena(*contest, "--deals", "1", "--results", kept)["deals"] == 1
