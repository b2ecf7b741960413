"""`tapete backup` and `tapete repair`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from tapete.cli.serve import DataFolder, data_folder
from tapete.cli.words import text

DatabaseUrl = Annotated[str | None, typer.Option(envvar="TAPETE_DATABASE", metavar="URL")]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy the room's SQLite database, even while it runs."""
    from tapete.room.store.backup import back_up

    _tidy_up_if_stopped()
    back_up(_sqlite_file(data, database), file)
    print(file)


def repair(data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Rebuild a damaged SQLite database from what can be read of it."""
    from tapete.room.store import repair

    _tidy_up_if_stopped()
    file = _sqlite_file(data, database)
    if (done := repair.repair(file)) is None:
        _say("cli-repair.sound", path=str(file))
        return
    _say("cli-repair", saved=done.saved, lost=done.lost, path=str(done.damaged_copy))
    if done.incomplete:
        _say("cli-repair.incomplete", tables=", ".join(done.incomplete))


def _sqlite_file(data: Path | None, database: str | None) -> Path:
    from tapete.room.errors import CannotStart
    from tapete.room.store.opening import FILE_NAME
    from tapete.room.store.sqlite_file import file_of

    file = file_of(database) if database and not data else (data_folder(data) / FILE_NAME).resolve()
    if file is None:
        raise CannotStart("sqlite-only")
    return file


def _tidy_up_if_stopped() -> None:
    """SIGTERM acts as Ctrl+C does, so that a half-made copy is removed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _say(message: str, **details: str | int) -> None:
    print(text(message, **details))
