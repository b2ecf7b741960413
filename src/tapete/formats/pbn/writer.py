"""Boards as PBN 2.1, in export form."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from tapete.formats.board import PASSED_OUT, SEATS, Board, Entrant, Hands, PairResult
from tapete.formats.commentary import altered, writable
from tapete.formats.pbn.lines import filled, wrapped
from tapete.formats.text import LONGEST, holdings, one_line
from tapete.games.bridge import auction

_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"


def write_pbn(boards: Iterable[Board]) -> str:
    """The text of a file, to be saved as UTF-8 with its line ends as they are."""
    text = _HEADER + "\n".join("\n".join(_lines(board)) + "\n" for board in boards)
    return text.replace("\n", "\r\n")


def deal_text(hands: Hands, first: int = 0) -> str:
    turned = (*hands[first:], *hands[:first])
    return f"{SEATS[first]}:" + " ".join(".".join(holdings(h)) if h else "-" for h in turned)


def _string(text: str, prefix: str = "") -> str:
    text = prefix + one_line(text).replace("\\", "\\\\").replace('"', '\\"')
    # Without the space, these would mean "as on the last board" and "unknown".
    return f'" {text}"' if text.startswith("#") or text in ("?", "-") else f'"{text}"'


def _tag(name: str, value: str | int | None) -> str:
    return f'[{name} "?"]' if value is None else f"[{name} {_string(str(value))}]"


def _seat(seat: int | None) -> str | None:
    return None if seat is None else SEATS[seat]


def _lines(board: Board) -> Iterator[str]:
    outcome, score = board.outcome, board.score_ns
    passed_out = outcome.contract == PASSED_OUT
    # The standard fixes these fifteen and their order, and has the rest in alphabetical order.
    required = {
        "Event": board.event or None,
        "Site": board.site or None,
        "Date": board.date or None,
        "Board": board.number,
        **{
            name: board.players[SEATS.index(name[0])] or None
            for name in ("West", "North", "East", "South")
        },
        "Dealer": _seat(board.dealer) or "",
        "Vulnerable": board.vulnerable or "",
        "Deal": deal_text(board.hands, board.dealer or 0),
        "Scoring": board.scoring or None,
        "Declarer": "" if passed_out else _seat(outcome.declarer),
        "Contract": outcome.contract,
        "Result": "" if passed_out else outcome.tricks,
    }
    if board.number is None:
        # Other readers fail on a `Board` that is not a number, and not on its absence.
        del required["Board"]
    optional = {
        "HomeTeam": board.teams[0],
        "PairEW": board.pairs[1],
        "PairNS": board.pairs[0],
        "Room": board.room,
        "Score": "" if score is None or board.scoring == "Rubber" else f"NS {score}",
        "VisitTeam": board.teams[1],
    }
    yield from (_tag(name, value) for name, value in required.items())
    yield from (_tag(name, value) for name, value in optional.items() if value)
    yield from _commentary(board)
    if board.calls:
        yield from _auction(board)
    if board.play:
        yield from _play(board)
    if board.traveller:
        yield from _table("ScoreTable", [_traveller_row(line) for line in board.traveller])
    if board.entrants:
        yield from _table("TotalScoreTable", [_entrant_row(pair) for pair in board.entrants])


def _commentary(board: Board) -> Iterator[str]:
    # PBN has no escapes in a comment, so lines that other readers skip give what it cannot hold.
    exact = ",".join(quote(text, safe="") for text in altered(board))
    yield from (f"%Exact {exact[at : at + LONGEST]}" for at in range(0, len(exact), LONGEST))
    # Some readers fail on a comment among the calls or cards, so a line they skip gives its place.
    for comment in writable(board):
        if comment.after:
            yield f"%After {comment.after}"
        lines = list(wrapped(comment.text))
        yield from ("{", *lines, "}") if len(lines) > 1 else (f"{{{lines[0]}}}",)


def _auction(board: Board) -> Iterator[str]:
    yield _tag("Auction", _seat(board.dealer))
    calls = ["Pass" if call == auction.PASS else call for call in board.calls]
    for note, (place, _) in enumerate(board.alerts, start=1):
        calls[place] += f" ={note}="
    yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
    if not auction.is_over(board.calls):
        yield "*"
    for note, (_, words) in enumerate(board.alerts, start=1):
        yield f"[Note {_string(words, f'{note}:')}]"


def _play(board: Board) -> Iterator[str]:
    leaders = board.leaders
    yield _tag("Play", _seat(leaders[0]))
    cards = [card[::-1] for card in board.play] + ["-"] * (-len(board.play) % 4)
    for start, leader in zip(range(0, len(cards), 4), leaders, strict=False):
        yield " ".join(cards[start + (leaders[0] + column - leader) % 4] for column in range(4))
    if len(board.play) < 52:
        yield "*"


def _traveller_row(line: PairResult) -> dict[str, str | None]:
    outcome, (north_south, east_west) = line.outcome, line.percentages or (None, None)
    imps = line.imps or (None, None)
    return {
        "PairId_NS": _pair(line.pairs[0]),
        "PairId_EW": _pair(line.pairs[1]),
        "Contract": outcome.contract,
        "Declarer": _seat(outcome.declarer),
        "Result": _figure(outcome.tricks),
        "Score_NS": _figure(line.score_ns),
        "IMP_NS": _figure(imps[0]),
        "IMP_EW": _figure(imps[1]),
        "Percentage_NS": _figure(north_south),
        "Percentage_EW": _figure(east_west),
        "Multiplicity": None if line.times == 1 else str(line.times),
        "Names_NS": _string(line.names[0]) if line.names[0] else None,
        "Names_EW": _string(line.names[1]) if line.names[1] else None,
    }


def _entrant_row(entrant: Entrant) -> dict[str, str | None]:
    return {
        "PairId": _pair(entrant.pair),
        "Direction": _pair(entrant.direction),
        "Names": _string(entrant.names),
    }


def _pair(number: str) -> str | None:
    number = one_line(number)
    return number if number.isalnum() else _string(number) if number else None


def _figure(value: float | None) -> str | None:
    return None if value is None else f"{round(value, 2):g}"


def _table(name: str, rows: Sequence[dict[str, str | None]]) -> Iterator[str]:
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    yield _tag(name, ";".join(columns))
    for row in rows:
        yield from filled(row[column] or "-" for column in columns)
