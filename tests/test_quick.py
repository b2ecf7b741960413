"""`pytest --quick` leaves out what needs a process or the kernel, with no marker."""

import re
import subprocess
import sys

from tests.support.process import ROOT

TESTS = """
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import tapete
from tests.support.process import RoomProcess

def test_rules():
    assert tapete.bot("club").choose(tapete.new("hearts").seen_by(0))

def test_kernel():
    tapete.bot("expert").choose(tapete.new("hearts").seen_by(0))

def test_room(tmp_path):
    with RoomProcess(tmp_path):
        pass

def test_worker_started_by_a_thread():
    with ThreadPoolExecutor() as threads:
        threads.submit(multiprocessing.Process().start)

def test_wrong():
    assert tapete.new("hearts").over
"""


def test_heavy_tests_are_skipped_and_others_pass_or_fail(tmp_path):
    (path := tmp_path / "test_sample.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "--quick", "-v", str(path)]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert dict(re.findall(r"::test_(\w+) ([A-Z]+)", said)) == {
        "rules": "PASSED",
        "kernel": "SKIPPED",
        "room": "SKIPPED",
        "worker_started_by_a_thread": "SKIPPED",
        "wrong": "FAILED",
    }
