"""`tapete bridge convert`."""

import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tapete.cli.bridge.loading import Encoding, File, load
from tapete.cli.bridge.terminal import named_errors, warn
from tapete.cli.words import text
from tapete.core.errors import BadFile, quoted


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
