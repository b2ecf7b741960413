"""One room for each SQLite file. Two would take each other's tables, again and again.

The lock is the operating system's, so it ends with its process, however that ends.
"""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tapete.room.errors import CannotStart
from tapete.room.store import faults
from tapete.room.store.sqlite_file import beside, file_of, require_writable


class DatabaseLock:
    """Taken as it is made. PostgreSQL is meant to be shared, and gets none."""

    def __init__(self, url: str) -> None:
        self._file = file_of(url)
        self._lock = self._file and _acquire(self._file)

    def announce(self, address: str) -> None:
        """Leave word of where the room is, for one that is turned away."""
        if self._file:
            # On a full disk the room still opens.
            with suppress(OSError):
                _address_of(self._file).write_text(address, "utf-8")

    def release(self) -> None:
        if self._file and self._lock:
            with suppress(OSError):
                _address_of(self._file).unlink()
            self._lock.release()


def _acquire(file: Path) -> FileLock:
    require_writable(file)
    lock = FileLock(beside(file, ".lock"), blocking=False)
    try:
        lock.acquire()
        # A room that was killed has left its address.
        _address_of(file).unlink(missing_ok=True)
    except Timeout:
        raise _in_use(file) from None
    except OSError as error:
        cause = faults.words_of(error)
        raise CannotStart("bad-data-folder", folder=str(file.parent), cause=cause) from None
    return lock


def _in_use(file: Path) -> CannotStart:
    with suppress(OSError):
        if address := _address_of(file).read_text("utf-8", "replace"):
            return CannotStart("room-open", url=address, path=str(file))
    return CannotStart("database-in-use", path=str(file))


def _address_of(file: Path) -> Path:
    # Windows lets nobody read a file that is locked, so this is one of its own.
    return beside(file, ".address")
