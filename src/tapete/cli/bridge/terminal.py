"""A command's terminal: the file that it reads, its progress bar and what it prints."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tapete.cli.words import text
from tapete.core.errors import BadFile

AsJson = Annotated[bool, typer.Option("--json")]


def read_bytes(file: str) -> bytes:
    from tapete.formats import limits, reading

    with named_errors(file), sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
        data = source.read(limits.LIMIT + 1)
    if len(data) > limits.LIMIT:
        raise reading.too_large(limits.LIMIT)
    return data


@contextmanager
def named_errors(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile("file-cannot-open", path=path, cause=error.strerror or str(error)) from None


def warn(message: str) -> None:
    print(f"tapete: {message}", file=sys.stderr)


@contextmanager
def progress(task: str, wanted: bool = True, **details: int) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, with this message, and a function that takes the share done."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda _share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        line = bar.add_task(text(task, **details), total=1)
        yield lambda share: bar.update(line, completed=share)


def say_json(items: Sequence[object]) -> None:
    """A list, with an item on each line."""
    print("[" + ",\n ".join(map(json.dumps, items)) + "]")


def say_table(rows: Sequence[dict[str, object]]) -> None:
    """Columns with nothing in them are left out, and figures stand to the right."""
    columns = []
    for name in rows[0]:
        values = [row[name] for row in rows]
        cells = [name, *map(_cell, values)]
        if any(cells[1:]):
            width, figures = max(map(len, cells)), any(isinstance(v, int | float) for v in values)
            columns.append([cell.rjust(width) if figures else cell.ljust(width) for cell in cells])
    print("\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True)))


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def seat_letter(seat: int | None) -> str | None:
    return None if seat is None else "NESW"[seat]
