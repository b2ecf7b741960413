"""Boards as LIN hand records, one to a line."""

from collections.abc import Iterable, Iterator

from tapete.core.cards import SUITS
from tapete.formats.board import PASSED_OUT, SEATS, Board, Comment
from tapete.formats.commentary import writable
from tapete.formats.lin.scanner import PARAGRAPH
from tapete.formats.text import holdings, one_line
from tapete.games.bridge import auction

# LIN lists hands and players from South, and numbers the dealer from there too.
FROM_SOUTH = (2, 3, 0, 1)
_VULNERABLE = {"None": "o", "NS": "n", "EW": "e", "All": "b"}
_CALLS = {auction.PASS: "p", auction.DOUBLE: "d", auction.REDOUBLE: "r"}


def write_lin(boards: Iterable[Board]) -> str:
    """The text of a file, to be saved as UTF-8. LIN has no place for a traveller."""
    return "".join("".join(f"{k}|{value}|" for k, value in _fields(b)) + "\n" for b in boards)


def _text(words: str) -> str:
    """LIN cannot escape its separator, so a look-alike stands in."""
    return one_line(words).replace("|", "¦")


def _fields(board: Board) -> Iterator[tuple[str, str]]:
    yield "pn", ",".join(_text(board.players[seat]).replace(",", ";") for seat in FROM_SOUTH)
    if board.room and board.number:
        yield "qx", f"{'c' if board.room == 'Closed' else 'o'}{board.number}"
    yield "st", ""
    dealer = "" if board.dealer is None else FROM_SOUTH.index(board.dealer) + 1
    yield "md", f"{dealer}" + ",".join(_hand(board.hands[seat]) for seat in FROM_SOUTH)
    if board.number:
        yield "ah", f"Board {board.number}"
    if board.vulnerable:
        yield "sv", _VULNERABLE[board.vulnerable]
    comments = writable(board)
    yield from _commentary(comments, 0)
    alerts = dict(board.alerts)
    for place, call in enumerate(board.calls):
        yield "mb", _CALLS.get(call, call[:2]) + "!" * (place in alerts)
        if alerts.get(place):
            yield "an", _text(alerts[place])
        yield from _commentary(comments, place + 1)
    if board.outcome.contract and not auction.is_over(board.calls):
        yield "rs", _result(board)
    for place, card in enumerate(board.play):
        if place % 4 == 0:
            yield "pg", ""
        yield "pc", card[::-1]
        yield from _commentary(comments, len(board.calls) + place + 1)
    # Also after 52 cards: a director may have changed the result, and endplay miscounts it.
    if board.outcome.tricks is not None:
        yield "mc", str(board.outcome.tricks)
    yield "pg", ""


def _commentary(comments: Iterable[Comment], after: int) -> Iterator[tuple[str, str]]:
    for place, comment in enumerate(comments):
        if comment.after != after:
            continue
        text = comment.text.replace("|", "¦").replace("\n", "^-")
        # endplay fails on an `nt` before the first call, so there the text is added with `at`.
        yield ("nt", text) if after else ("at", PARAGRAPH * bool(place) + text)
        # A viewer waits here, or the next text would replace this one unread.
        yield "pg", ""


def _hand(hand: tuple[str, ...] | None) -> str:
    return "".join(map("".join, zip(SUITS, holdings(hand), strict=True))) if hand else ""


def _result(board: Board) -> str:
    """The contract as a vugraph file lists it, for a board with no auction to tell it."""
    contract, tricks = board.outcome.played, board.outcome.tricks
    if contract is None:
        return "PASS" if board.outcome.contract == PASSED_OUT else ""
    name = f"{contract.level}{contract.strain[0]}{SEATS[contract.declarer]}{'x' * contract.doubled}"
    if tricks is None:
        return name
    extra = tricks - contract.level - 6
    return name + (f"{extra:+}" if extra else "=")
