"""An event as files. Like its page, each holds only the boards that are open to the reader."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tapete import games, locales
from tapete.core import record
from tapete.formats.board import SEATS, Board, Entrant, Outcome, PairResult
from tapete.formats.played import boards_of, hands_of
from tapete.games.bridge.comparing import Mark
from tapete.room.errors import Refusal
from tapete.room.events import log, standings
from tapete.room.events.state import EventState, Key, key_of, pair_of
from tapete.room.identity import Player

_Cell = str | float | None


def boards(state: EventState, players: Sequence[Player], language: str) -> list[Board]:
    """A record for each table that has a score. A board's first also carries its traveller."""
    numbers = state.boards_open_to(players)
    if not numbers:
        raise Refusal("no-finished-deal")
    marked, teams = standings.marks(state, numbers), state.opened.format == "teams"
    records: list[Board] = []
    for board in (board for board in state.opened.boards if board.number in numbers):
        scored = [m for m in state.meetings if m.board == board.number and key_of(m) in marked]
        tables = [_table(state, meeting, language) for meeting in scored] or [_deal(board)]
        if not teams:
            lines = tuple(_traveller_line(state, m, marked[key_of(m)]) for m in scored)
            entrants = () if records else tuple(_entrants(state, language))
            tables[0] = replace(tables[0], traveller=lines, entrants=entrants)
        records += tables
    scoring = "IMP" if teams else "MP"
    return [replace(board, event=state.opened.title, scoring=scoring) for board in records]


def results_csv(state: EventState, players: Sequence[Player], language: str) -> str:
    marked = standings.marks(state, state.results_open_to(players))
    swings = {sheet.board: sheet.imps for sheet in standings.travellers(state, marked, ())}
    teams = state.opened.format == "teams"
    rows = []
    for meeting in (meeting for meeting in state.meetings if key_of(meeting) in marked):
        mark, swing = marked[key_of(meeting)], swings[meeting.board]
        outcome = _outcome(state, key_of(meeting))
        row: list[_Cell] = [meeting.board, meeting.table + 1]
        for pair in meeting.pairs:
            row += [standings.pair_number(state, pair), _pair_names(state, pair, language)]
        declarer = None if outcome.declarer is None else SEATS[outcome.declarer]
        row += [outcome.contract, declarer, outcome.tricks]
        row.append(None if mark.outcome.awarded else mark.outcome.score_ns)
        if teams:
            row.append(swing and swing * (1 - 2 * meeting.table))
        else:
            row += [round(value, 2) for value in (*mark.points, *mark.percent)]
        rows.append(row)
    return _csv(f"event-csv-{'teams' if teams else 'pairs'}", rows, language)


def ranking_csv(state: EventState, players: Sequence[Player], language: str) -> str:
    marked = standings.marks(state, state.results_open_to(players))
    rows: list[list[_Cell]] = [
        [
            None if ranking.side is None else locales.text(f"bridge-side-{ranking.side}", language),
            place.rank,
            standings.pair_number(state, int(place.pair)),
            _pair_names(state, int(place.pair), language),
            *(place.boards, place.points, place.percent),
        ]
        for ranking in standings.rankings(state, marked)
        for place in ranking.places
    ]
    return _csv("event-csv-ranking", rows, language)


def _deal(board: log.Board) -> Board:
    return Board(hands_of(board.pack.split()), board.number, board.dealer, board.vulnerable)


def _table(state: EventState, meeting: log.Meeting, language: str) -> Board:
    key = key_of(meeting)
    played = state.played.get(key)
    if played and key not in state.rulings:
        board = boards_of(record.read(played.record, games.find))[0]
    else:
        # Its calls and cards would contradict the director's score.
        board = replace(_deal(state.board(meeting.board)), outcome=_outcome(state, key))
    if played:
        board = replace(board, players=tuple(_name(name, language) for name in played.names))
    if state.opened.format != "teams":
        return board
    home, visitors = (locales.text("event-team", language, team=team) for team in "AB")
    return replace(board, room=("Open", "Closed")[meeting.table], teams=(home, visitors))


def _outcome(state: EventState, key: Key) -> Outcome:
    result = standings.result_at(state, key)
    return Outcome.of(result) if result else Outcome()


def _traveller_line(state: EventState, meeting: log.Meeting, mark: Mark) -> PairResult:
    ns, ew = (str(standings.pair_number(state, pair)) for pair in meeting.pairs)
    score = None if mark.outcome.awarded else mark.outcome.score_ns
    return PairResult((ns, ew), _outcome(state, key_of(meeting)), score, mark.percent)


def _entrants(state: EventState, language: str) -> Iterator[Entrant]:
    for pair in range(2 * state.tables):
        direction = "" if state.opened.format == "howell" else ("NS", "EW")[pair % 2]
        names = _pair_names(state, pair, language)
        yield Entrant(str(standings.pair_number(state, pair)), names, direction)


def _pair_names(state: EventState, pair: int, language: str) -> str:
    slots = (slot for number, slot in enumerate(state.slots) if pair_of(number) == pair)
    return " - ".join(_name(slot.player and state.names[slot.player], language) for slot in slots)


def _name(name: str | None, language: str) -> str:
    return name or locales.text("event-bot" if name is None else "guest", language)


def _csv(heading: str, rows: Iterable[Sequence[_Cell]], language: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(locales.text(heading, language).split(", "))
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    # Without the mark, Excel does not read UTF-8.
    return "\ufeff" + text.getvalue()


def _inert(cell: _Cell) -> _Cell:
    """Text that a spreadsheet never runs, whether it splits on commas or on semicolons."""
    if not isinstance(cell, str):
        return cell
    parts = cell.split(";")
    return ";".join(
        f"'{part}" if part.lstrip(' "')[:1] in tuple("=+-@") else part for part in parts
    )
