"""`tapete bridge convert` and `deal`."""

import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tapete.cli.bridge.loading import Encoding, File, load
from tapete.cli.bridge.terminal import named_errors, progress, warn
from tapete.cli.words import text
from tapete.core.errors import BadFile, quoted

_MOST_DEALS = 100_000


class Format(StrEnum):
    pbn = "pbn"
    lin = "lin"


def convert(
    file: File,
    out: Annotated[str, typer.Argument(metavar="OUT")],
    to: Format | None = None,
    encoding: Encoding = None,
) -> None:
    """Write a file's boards as PBN or LIN."""
    from tapete.formats.writing import WRITERS

    wanted = to or Format.__members__.get("pbn" if out == "-" else Path(out).suffix[1:].lower())
    if wanted is None:
        raise BadFile("file-unknown-format", name=quoted(out))
    with suppress(OSError):
        # Wrong records and unknown tags are not written, and would be gone for good.
        if Path(out).samefile(file):
            raise BadFile("file-is-the-input", name=quoted(out))
    boards = load(file, encoding)
    if wanted == Format.lin and any(board.traveller for board in boards):
        warn(text("cli-no-travellers"))
    data = WRITERS[wanted](boards).encode()
    if out == "-":
        sys.stdout.buffer.write(data)
        return
    with named_errors(out):
        Path(out).write_bytes(data)


def deal(
    count: Annotated[int, typer.Argument(metavar="N", min=1, max=_MOST_DEALS)],
    seed: int | None = None,
    first: Annotated[int, typer.Option(min=1, max=9999)] = 1,
) -> None:
    """Print random boards as PBN."""
    from tapete.formats.pbn.writer import write_pbn
    from tapete.formats.played import random_board

    boards = []
    with progress("cli-progress.dealing", wanted=count > 2000) as reached:
        for number in range(first, first + count):
            boards.append(random_board(number, seed))
            reached(len(boards) / count)
    sys.stdout.buffer.write(write_pbn(boards).encode())
