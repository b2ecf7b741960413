"""CSV that the reader's spreadsheet opens with a double click, and never runs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | float | None

# A spreadsheet may split on either separator, whichever the file was written for.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[=+\-@])""")


def write_csv(rows: Iterable[Sequence[Cell]], language: str) -> str:
    """In Spanish the comma marks decimals, so cells are parted by semicolons."""
    separator, decimal_mark = (";", ",") if language == "es" else (",", ".")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([_written(cell, decimal_mark) for cell in row] for row in rows)
    # Without the mark, Excel does not read UTF-8.
    return "\ufeff" + text.getvalue()


def _written(cell: Cell, decimal_mark: str) -> str:
    if isinstance(cell, str):
        return _FORMULA.sub(r"\1'", cell)
    return "" if cell is None else str(cell).replace(".", decimal_mark)
