"""Starts, kills and restarts a room's process."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from tests.support.serve import serve_forked

ROOT = Path(__file__).parents[2]
NO_FAULT = "was late|workers are busy|resource_tracker"

# The tests start hundreds of rooms, and importing one takes most of its time.
FORKS = get_context("forkserver")
FORKS.set_forkserver_preload(["tapete.room.server", "sqlalchemy.dialects.sqlite"])


class RoomProcess:
    def __init__(self, data, computer=None, **config):
        """On a `computer` of the test's own, the room is shown that computer's real addresses."""
        self._computer = computer
        config["real_lan"] = computer is not None
        self.config = {"data": str(data), "port": 0, "pace": 0.0, **config}
        self.errors = Path(data) / "stderr.txt"
        self.errors.touch()
        self.start()

    def start(self):
        self.url = self._run() if self._computer else self._fork()
        assert self.url, self.errors.read_text()
        self.port = self.config["port"] = urlsplit(self.url).port

    def _fork(self):
        ours, theirs = FORKS.Pipe()
        given = (json.dumps(self.config), self.errors, dict(os.environ), theirs)
        self.process = FORKS.Process(target=serve_forked, args=given)
        self.process.start()
        self._wait = self.process.join
        theirs.close()
        with ours, suppress(EOFError):
            return ours.recv()

    def _run(self):
        command = [sys.executable, "-m", "tests.support.serve", json.dumps(self.config)]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self._computer.prefix, *command], cwd=ROOT, stdout=subprocess.PIPE, stderr=errors
            )
        self._wait = self.process.wait
        with self.process.stdout as output:
            return output.readline().decode().strip()

    def kill(self):
        self.process.kill()
        self._wait()

    def faults(self):
        """What it has logged. A busy machine can make a bot late, and covering for it is no
        fault. Nor is Python's tidying up after the workers of a room that was killed."""
        lines = self.errors.read_text().splitlines()
        return [line for line in lines if not re.search(NO_FAULT, line)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self._wait(30)
        if psutil.pid_exists(self.process.pid):
            self.kill()
            raise AssertionError("the room did not stop")
