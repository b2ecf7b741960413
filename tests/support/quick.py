"""`pytest --quick`, for `make check`: only the tests that run in one process, without Numba.

A test is skipped at the moment that it would start a process (a room, PostgreSQL, a browser, a
bot's worker) or load the kernel's compiler, so a new test needs no marker.
"""

import sys
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

import pytest

from tapete.bots import caches
from tapete.bots.kernel import NUMBA, disk

LEFT_OUT = ("browser", "stress", "test_offline.py")


class _Skip(pytest.skip.Exception, Exception):
    """An ordinary error too, or a queue would not pass it on, and its asker would wait for ever."""


class Quick:
    def __init__(self):
        self._needed = None
        self._in_a_test = False

    def pytest_configure(self, config):
        cache, patch = TemporaryDirectory(prefix="tapete-quick-"), pytest.MonkeyPatch()
        config.add_cleanup(cache.cleanup)
        config.add_cleanup(patch.undo)
        # With the kernel marked as compiled, a room in this process does not start compiling it.
        patch.setenv(caches.VARIABLE, cache.name)
        disk.make_whole(lambda: None)
        patch.setattr(BaseProcess, "start", lambda _: self._skip("another process"))
        sys.addaudithook(self._audit)

    def pytest_ignore_collect(self, collection_path):
        return collection_path.name in LEFT_OUT or None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self):
        self._needed, self._in_a_test = None, True
        # An earlier test's skip has looked to the product like a Numba that does not load.
        NUMBA.failure = None
        try:
            return (yield)
        finally:
            self._in_a_test = False

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        try:
            return (yield)
        finally:
            # The skip may have been raised in a task or a thread, and never have reached the test.
            if self._needed:
                self._skip(self._needed)

    def _audit(self, event, arguments):
        # Some libraries run a program as they are imported, which is no reason to skip a module.
        if event == "subprocess.Popen" and self._in_a_test:
            self._skip("another process")
        elif event == "import" and arguments[0] == "numba":
            self._skip("the kernel")

    def _skip(self, needed):
        self._needed = needed
        raise _Skip(f"needs {needed}", allow_module_level=True)
