"""Runs `tapete arena` in the test's own process, which saves an interpreter's start each time."""

import json
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple
from unittest.mock import patch

import pytest

from tapete.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    out, err = StringIO(), StringIO()
    argv = ["tapete", "arena", "--jobs", "1", *map(str, arguments)]
    with (
        patch("sys.argv", argv),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as end,
    ):
        main()
    return Ran(end.value.code or 0, out.getvalue(), err.getvalue())


def arena(*arguments):
    ran = run(*arguments, "--json")
    assert ran.status == 0, ran
    return json.loads(ran.out)


def mistake(*arguments):
    ran = run(*arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1), ran
    return ran.err


def engine(script, *arguments):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "cmd:" + join([sys.executable, *map(str, (script, *arguments))])
