"""Starts, kills and restarts a room's process."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]


class RoomProcess:
    def __init__(self, data, computer=None, **config):
        """On a `computer` of the test's own, the room is shown that computer's real addresses."""
        self._prefix = computer.prefix if computer else []
        config["real_lan"] = computer is not None
        self.config = {"data": str(data), "port": 0, "pace": 0.0, **config}
        self.errors = Path(data) / "stderr.txt"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "tests.support.serve", json.dumps(self.config)]
        command = [*self._prefix, *command]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                command, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.errors.read_text()
        self.port = self.config["port"] = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def faults(self):
        """What it has logged. A busy machine can make a bot late, and covering for it is no
        fault. Nor is Python's tidying up after the workers of a room that was killed."""
        lines = self.errors.read_text().splitlines()
        return [line for line in lines if not re.search("was late|resource_tracker", line)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(timeout=30)
        self.process.stdout.close()
