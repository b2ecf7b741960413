"""A board's traveller, and the names of an event's pairs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tapete.core.errors import BadFile
from tapete.formats import notation
from tapete.formats.board import Entrant, Outcome, PairResult
from tapete.formats.pbn.lines import overflows
from tapete.formats.pbn.scanner import Record, unescaped
from tapete.formats.problems import Flaw, Warn
from tapete.formats.text import one_line

Row = dict[str, str]

_CELL = re.compile(r'"(?:[^"\\]|\\.)*+"|\S+')
_SCORE = re.compile(r"[+-]?[0-9]{1,6}")
_IMPS = re.compile(r"[+-]?[0-9]{1,2}(?:[.,][0-9]*)?")
_PERCENTAGE = re.compile(r"A?([0-9]{1,3}(?:[.,][0-9]*)?)%?")
_AVERAGES = {
    f"{word}{sign}": share
    for word in ("A", "AV", "AVE", "AVG")
    for sign, share in (("+", 60.0), ("", 50.0), ("=", 50.0), ("-", 40.0))
}


def traveller(record: Record, vulnerable: str | None, warn: Warn) -> tuple[PairResult, ...]:
    lines = []
    for at, row in _rows(record, "scoretable", warn):
        try:
            line = _result(row, at)
            if any(names := (_names(row.get("names_ns", "")), _names(row.get("names_ew", "")))):
                line = replace(line, names=names)
            if imps := _imps(row):
                line = replace(line, imps=imps)
        except Flaw as flaw:
            warn(flaw.at, flaw.cause)
            continue
        ours = line.outcome.score_ns(vulnerable)
        if line.score_ns is None and not line.percentages:
            line = replace(line, score_ns=ours)
        elif ours is not None and line.score_ns not in (None, ours):
            warn(at, BadFile("file-other-score", stated=str(line.score_ns), ours=str(ours)))
        lines.append(line)
    return tuple(lines)


def entrants(record: Record, warn: Warn) -> tuple[Entrant, ...]:
    return tuple(
        Entrant(
            _pair(row, "pairid"),
            _names(row["names"]),
            row.get("direction", "").upper().replace("-", "").replace("/", ""),
        )
        for _, row in _rows(record, "totalscoretable", warn)
        if "pairid" in row and "names" in row
    )


def _rows(record: Record, name: str, warn: Warn) -> Iterator[tuple[int, Row]]:
    """Each row's known cells, by column name in lower case."""
    if name not in record.sections:
        return
    columns = [c.split("\\")[0].strip("+- ").lower() for c in record.values[name].split(";")]
    for piece in record.sections[name]:
        for at, cells in _cells(*piece, len(columns)):
            if len(cells) == len(columns):
                known = (pair for pair in zip(columns, cells, strict=True) if pair[1] != "-")
                yield at, {column: text for column, cell in known if (text := _text(cell))}
            elif cells:
                warn(at, BadFile("file-table-row", cells=len(cells), columns=len(columns)))


def _cells(at: int, text: str, columns: int) -> Iterator[tuple[int, list[str]]]:
    """Each row, and where it starts. One that is too long for its line goes on in the next."""
    start, row, last = at, list[str](), ""
    for line in text.split("\n"):
        cells = _CELL.findall(line)
        if row and cells and len(row) + len(cells) <= columns and overflows(last, cells[0]):
            row += cells
        else:
            yield start, row
            start, row = at, cells
        at, last = at + len(line) + 1, line
    yield start, row


def _names(text: str) -> str:
    return one_line(text.replace(";", " - "))


def _text(cell: str) -> str:
    return "" if cell in ("?", '"-"') else one_line(unescaped(cell) if cell[0] == '"' else cell)


def _pair(row: Row, column: str) -> str:
    return one_line(row.get("section", "") + row[column]) if column in row else ""


def _result(row: Row, at: int) -> PairResult:
    pairs = _pair(row, "pairid_ns"), _pair(row, "pairid_ew")
    scores = row.get("score_ns", "").upper(), row.get("score_ew", "").upper()
    shares = _percentages(row.get("percentage_ns", ""), row.get("percentage_ew", ""))
    times = notation.whole_number(row.get("multiplicity", "")) or 1
    figures = [
        sign * int(score)
        for score, sign in zip(scores, (1, -1), strict=True)
        if _SCORE.fullmatch(score)
    ]
    if any(scores) and not figures:
        # Some programs put the director's award where the score would be.
        if not (awarded := _percentages(*scores) or shares):
            raise notation.unreadable(at, "score", scores[0] or scores[1])
        return PairResult(pairs, percentages=awarded, times=times)
    try:
        outcome = _outcome(row, at)
    except Flaw:
        if not (figures or shares):
            raise
        outcome = Outcome()
    # A program may print 0 for the side that did not score.
    return PairResult(pairs, outcome, max(figures, key=abs, default=None), shares, times)


def _outcome(row: Row, at: int) -> Outcome:
    outcome = notation.read_contract(row["contract"], at) if "contract" in row else Outcome()
    if "declarer" in row:
        outcome = replace(outcome, declarer=notation.read_seat(row["declarer"], at))
    if "result" in row:
        outcome = replace(outcome, tricks=notation.read_tricks(row["result"], outcome.contract, at))
    return outcome


def _imps(row: Row) -> tuple[float, float] | None:
    ours, theirs = (
        round(float(text.replace(",", ".")), 2) if _IMPS.fullmatch(text) else None
        for text in (row.get("imp_ns", ""), row.get("imp_ew", ""))
    )
    if ours is None:
        return None if theirs is None else (0 - theirs, theirs)
    return ours, 0 - ours if theirs is None else theirs


def _percentages(north_south: str, east_west: str) -> tuple[float, float] | None:
    ours, theirs = _percentage(north_south), _percentage(east_west)
    if ours is None:
        return None if theirs is None else (round(100 - theirs, 2), theirs)
    return ours, round(100 - ours, 2) if theirs is None else theirs


def _percentage(text: str) -> float | None:
    found = _PERCENTAGE.fullmatch(text)
    share = round(float(found[1].replace(",", ".")), 2) if found else _AVERAGES.get(text)
    return share if share is not None and share <= 100 else None
