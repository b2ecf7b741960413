"""Where the compiled kernel is kept. The room reads this, so it imports no Numba."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from tapete.bots.caches import VARIABLE, cache_folder


@cache
def folder() -> Path:
    """Named for all the sources, as Numba misses a change in a function that another calls."""
    from importlib.metadata import version

    digest = hashlib.sha256(f"{__file__} {sys.version} {version('numba')}".encode())
    for source in sorted(Path(__file__).with_name("compiled").glob("*.py")):
        digest.update(source.read_bytes() + str(source.stat().st_mtime).encode())
    name = f"kernel-{digest.hexdigest()[:16]}"
    with suppress(OSError):
        return _writable(cache_folder() / name)
    # With nowhere to keep it, it lasts as long as this process, whose children share it.
    os.environ[VARIABLE] = passing = tempfile.mkdtemp(prefix="tapete-")
    atexit.register(shutil.rmtree, passing, ignore_errors=True)
    return _writable(Path(passing, name))


def _writable(path: Path) -> Path:
    path.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=path):
        return path
