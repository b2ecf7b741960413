"""The compilers of the slow bots. A process of its own keeps each one's memory from the workers."""

import logging
import time
from dataclasses import dataclass, field
from multiprocessing import get_context
from multiprocessing.process import BaseProcess

from tapete.bots.strategy import Compiler
from tapete.room.workers import inside

_log = logging.getLogger(__name__)

# In seconds. The limit is sixty times what a laptop needs.
_TIME_LIMIT = 600.0
# What was compiled can be damaged or deleted while the room runs.
_CHECK_INTERVAL = 60.0


@dataclass(slots=True)
class _Check:
    # None if there was nothing to do.
    process: BaseProcess | None
    at: float = field(default_factory=time.monotonic)


class Compilers:
    """It reads the disk, so it is used on the bots' thread."""

    def __init__(self) -> None:
        self.checks: dict[Compiler, _Check] = {}

    def is_running(self, compiler: Compiler) -> bool:
        """Starts it if its work is not done, unless it has failed."""
        check = self.checks.get(compiler)
        age = time.monotonic() - check.at if check else 0
        if check and check.process and check.process.is_alive():
            if age > _TIME_LIMIT:
                _log.warning("the compiler hung, and was ended", extra={"event": "worker-failed"})
                check.process.kill()
            return True
        if check and (age < _CHECK_INTERVAL or (check.process and check.process.exitcode)):
            return False
        process = None
        if not compiler.is_done():
            process = get_context("spawn").Process(target=inside.build, args=(compiler,))
            process.start()
        self.checks[compiler] = _Check(process)
        return process is not None

    def close(self) -> None:
        for check in self.checks.values():
            if check.process:
                check.process.kill()
                check.process.join()
