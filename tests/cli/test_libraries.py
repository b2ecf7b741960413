"""A DDS or a Numba that is there and does not load, and a DDS that crashes as its process ends."""

import json
import os
import re
import subprocess
import sys

import pytest

import tapete
from tapete import bots
from tapete.bots import native
from tapete.bots.bridge.play import solver
from tests.support.client import Client, next_of, play_after
from tests.support.servers import require
from tools import programs


def test_a_room_warns_once_of_each_broken_library_and_plays_on(tmp_path):
    (tmp_path / "endplay/_dds").mkdir(parents=True)
    (tmp_path / "endplay/__init__.py").touch()
    (tmp_path / "endplay/_dds/libdds.so").write_text("This is no library. " * 10)
    # It would end the room too, if the room loaded it.
    (tmp_path / "numba.py").write_text("import os; os._exit(3)")
    command = [sys.executable, "-m", "tapete", "--no-browser", "--port", "0", "--data", tmp_path]
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "TAPETE_CACHE": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as room:
        try:
            url = re.search(r"(http://\S+)/", room.stdout.readline())[1]
            numba, dds = room.stderr.readline(), room.stderr.readline()
            assert re.search("Numba is installed but does not load.*status 3. Reinstall", numba)
            assert re.search("DDS solver is installed but does not load.*libdds.so.*Reinstall", dds)

            client = Client(url)
            games = client.http.get("/api/room").json()["games"]
            assert {game["name"]: game["missing"] for game in games} == {
                "hearts": "broken-numba",
                "cuadrado": None,
                "bridge": "broken-solver",
                "spades": "broken-numba",
            }
            assert client.http.get("/api/files").json()["solver"] is False
            with client.socket(client.open_table("hearts")) as socket:
                play = next_of(socket, "update")["play"]
                while not play["offers"]:
                    play = play_after(play, next_of(socket, "update"))
                socket.send(json.dumps({"type": "hint"}))
                assert next_of(socket, "hint")["hint"]["move"].startswith("pass")
        finally:
            room.terminate()
        assert [line for line in room.stderr if "was late" not in line] == []
    assert room.returncode == 0


@pytest.fixture(params=["hearts", "bridge"])
def broken(request, monkeypatch):
    """A game at its first card, and the attempts to load its library, which all fail."""
    attempts, library = [], bots.roster(request.param).library

    def load():
        attempts.append(library.name)
        raise ImportError("A page of advice") from ImportError("DLL load failed")

    for name, value in {"_load": load, "_loaded": False, "failure": None}.items():
        monkeypatch.setattr(library, name, value)
    match = tapete.new(request.param, seed=1)
    for call in ("1NT", "P", "P", "P") if request.param == "bridge" else ():
        match.play(match.waiting[0], f"call {call}")
    return match.seen_by(match.waiting[0]), attempts


def test_a_bot_tries_a_broken_library_once_and_names_the_cause(broken):
    seen, attempts = broken
    for _ in range(2):
        with pytest.warns(UserWarning, match="does not load.*ImportError: DLL load failed"):
            assert tapete.bot("expert").choose(seen)
    assert len(attempts) == 1


def test_the_coach_advises_with_a_broken_library(broken):
    assert [option.value for option in tapete.advise(broken[0]).options] == [None]


def test_on_windows_the_remedy_is_the_cpp_runtime(monkeypatch):
    monkeypatch.setattr(solver.LIBRARY, "failure", "OSError: Could not find module")
    monkeypatch.setattr(native, "sys", type("Windows", (), {"platform": "win32"}))
    assert "Visual C++ Redistributable" in solver.LIBRARY.remedy("es")


def test_a_program_that_used_the_systems_dds_ends_with_its_own_status():
    require(programs.system_dds(), "libdds")
    program = """
import sys
sys.modules["endplay"] = None
from tapete.bots.bridge.play import solver
print(solver.declarer_tricks([["AS"], ["KS"], ["QS"], ["JS"]], None, 0))
sys.exit(7)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (7, "1\n", "")
