"""Starts, kills and restarts a room's process."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]


class RoomProcess:
    def __init__(self, data, **config):
        self.config = {"data": str(data), "port": 0, "pace": 0.0, **config}
        self.errors = Path(data) / "stderr.txt"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "tests.support.serve", json.dumps(self.config)]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                command, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.errors.read_text()
        self.port = self.config["port"] = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)
