"""A tournament as files. Like its page, each holds only the boards that are open to the reader."""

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
from tapete.room.names import shown_name
from tapete.room.players import Player
from tapete.room.tables.log import Seat
from tapete.room.tournaments import log
from tapete.room.tournaments.bridge import boards as stored_boards
from tapete.room.tournaments.bridge import standings
from tapete.room.tournaments.bridge.movements import pair_of
from tapete.room.tournaments.state import Key, TournamentState, key_of

_Cell = str | float | None


def boards(state: TournamentState, players: Sequence[Player], language: str) -> list[Board]:
    """A record for each table that has a score. A board's first also carries its traveller."""
    numbers = state.boards_open_to(players)
    if not numbers:
        raise Refusal("no-finished-deal")
    marked, teams = standings.marks(state, numbers), state.opened.format == "teams"
    records: list[Board] = []
    for board in (board for board in state.opened.boards if board.number in numbers):
        scored = [m for m in state.assignments if m.board == board.number and key_of(m) in marked]
        tables = [_table(state, assignment, language) for assignment in scored] or [_deal(board)]
        if not teams:
            lines = tuple(_traveller_line(state, m, marked[key_of(m)]) for m in scored)
            entrants = () if records else tuple(_entrants(state, language))
            tables[0] = replace(tables[0], traveller=lines, entrants=entrants)
        records += tables
    scoring = "IMP" if teams else "MP"
    return [replace(board, event=state.opened.title, scoring=scoring) for board in records]


def results_csv(state: TournamentState, players: Sequence[Player], language: str) -> str:
    marked = standings.marks(state, state.results_open_to(players))
    swings = {sheet.board: sheet.imps for sheet in standings.travellers(state, marked, ())}
    teams = state.opened.format == "teams"
    rows = []
    for assignment in (
        assignment for assignment in state.assignments if key_of(assignment) in marked
    ):
        mark, swing = marked[key_of(assignment)], swings[assignment.board]
        outcome = _outcome(state, key_of(assignment))
        row: list[_Cell] = [assignment.board, assignment.table + 1]
        for side, pair in enumerate(assignment.pairs):
            names = (_name(seat, language) for seat in state.authors[key_of(assignment)][side::2])
            row += [standings.pair_number(state, pair), " - ".join(names)]
        declarer = None if outcome.declarer is None else SEATS[outcome.declarer]
        row += [outcome.contract, declarer, outcome.tricks]
        row.append(None if mark.outcome.awarded else mark.outcome.score_ns)
        if teams:
            row.append(swing and swing * (1 - 2 * assignment.table))
        else:
            row += [round(value, 2) for value in (*mark.points, *mark.percent)]
        rows.append(row)
    return _csv(f"event-csv-{'teams' if teams else 'pairs'}", rows, language)


def ranking_csv(state: TournamentState, players: Sequence[Player], language: str) -> str:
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


def _deal(stored: log.Board) -> Board:
    board = stored_boards.Board.of(stored)
    return Board(hands_of(board.pack.split()), board.number, board.dealer, board.vulnerable)


def _table(state: TournamentState, assignment: log.BoardAssignment, language: str) -> Board:
    key = key_of(assignment)
    played = state.played.get(key)
    if played and key not in state.rulings:
        board = boards_of(record.read(played.record, games.find))[0]
    else:
        # Its calls and cards would contradict the director's score.
        board = replace(_deal(state.board(assignment.board)), outcome=_outcome(state, key))
    if played:
        board = replace(board, players=tuple(_name(seat, language) for seat in state.authors[key]))
    if state.opened.format != "teams":
        return board
    home, visitors = (locales.text("event-team", language, team=team) for team in "AB")
    return replace(board, room=("Open", "Closed")[assignment.table], teams=(home, visitors))


def _outcome(state: TournamentState, key: Key) -> Outcome:
    result = standings.result_at(state, key)
    return Outcome.of(result) if result else Outcome()


def _traveller_line(
    state: TournamentState, assignment: log.BoardAssignment, mark: Mark
) -> PairResult:
    ns, ew = (str(standings.pair_number(state, pair)) for pair in assignment.pairs)
    score = None if mark.outcome.awarded else mark.outcome.score_ns
    return PairResult((ns, ew), _outcome(state, key_of(assignment)), score, mark.percent)


def _entrants(state: TournamentState, language: str) -> Iterator[Entrant]:
    for pair in range(2 * state.tables):
        direction = "" if state.opened.format == "howell" else ("NS", "EW")[pair % 2]
        names = _pair_names(state, pair, language)
        yield Entrant(str(standings.pair_number(state, pair)), names, direction)


def _pair_names(state: TournamentState, pair: int, language: str) -> str:
    """Everyone who has played for the pair, place by place."""
    places = (people for slot, people in enumerate(state.holders) if pair_of(slot) == pair)
    return " - ".join(
        " / ".join(_name(seat, language) for seat in people or [Seat()]) for people in places
    )


def _name(seat: Seat, language: str) -> str:
    return shown_name(seat, language) if seat.player else locales.text("event-bot", language)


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
