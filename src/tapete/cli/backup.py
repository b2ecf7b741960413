"""`tapete backup`."""

from pathlib import Path
from typing import Annotated

import typer

from tapete.cli.serve import DataFolder, data_folder


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="It must not exist yet.")],
    data: DataFolder = None,
) -> None:
    """Copy the room's SQLite database, even while it runs."""
    from tapete.room.store.backup import back_up
    from tapete.room.store.opening import FILE_NAME

    back_up(data_folder(data) / FILE_NAME, file)
    print(file)
