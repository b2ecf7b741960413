"""A tournament as files. Like its page, each holds only the boards that are open to the reader."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from tapete import games, locales
from tapete.core import record
from tapete.formats.board import SEATS, Board, Comment, Entrant, Outcome, PairResult, date_text
from tapete.formats.played import boards_of, hands_of
from tapete.games.bridge.comparing import Mark
from tapete.room.errors import Refusal
from tapete.room.names import shown_name
from tapete.room.players import Player
from tapete.room.spreadsheet import Cell, write_csv
from tapete.room.tables.log import Seat
from tapete.room.tournaments import log
from tapete.room.tournaments.bridge import boards as stored_boards
from tapete.room.tournaments.bridge import standings
from tapete.room.tournaments.bridge.movements import pair_of
from tapete.room.tournaments.state import Key, TournamentState, key_of


def boards(
    state: TournamentState, players: Sequence[Player], language: str
) -> Iterator[list[Board]]:
    """For each board, a record for each table with a score. The first carries the traveller."""
    numbers = state.boards_open_to(players)
    if not numbers:
        raise Refusal("no-finished-deal")
    marked, teams = standings.marks(state, numbers), state.opened.format == "teams"
    swings, scoring = _swings(state, marked), "IMP" if teams else "MP"
    for done, board in enumerate(one for one in state.opened.boards if one.number in numbers):
        scored = [m for m in state.assignments if m.board == board.number and key_of(m) in marked]
        tables = [_table(state, assignment, language) for assignment in scored] or [
            _deal(state, board)
        ]
        if not teams:
            lines = tuple(_traveller_line(state, m, marked[key_of(m)]) for m in scored)
            entrants = () if done else tuple(_entrants(state, language))
            tables[0] = replace(tables[0], traveller=lines, entrants=entrants)
        else:
            for place, assignment in enumerate(scored):
                if key_of(assignment) in state.rulings:
                    line = _ruling_at_teams(
                        state, assignment, marked[key_of(assignment)], swings[board.number]
                    )
                    tables[place] = replace(tables[place], traveller=(line,))
        yield [replace(one, event=state.opened.title, scoring=scoring) for one in tables]


def results_csv(state: TournamentState, players: Sequence[Player], language: str) -> str:
    marked = standings.marks(state, state.results_open_to(players))
    swings = _swings(state, marked)
    teams = state.opened.format == "teams"
    rows = []
    for assignment in (
        assignment for assignment in state.assignments if key_of(assignment) in marked
    ):
        mark, swing = marked[key_of(assignment)], swings[assignment.board]
        outcome = _outcome(state, key_of(assignment))
        row: list[Cell] = [assignment.board, assignment.table + 1]
        for side, pair in enumerate(assignment.pairs):
            names = (_name(seat, language) for seat in state.authors[key_of(assignment)][side::2])
            row += [standings.pair_number(state, pair), " - ".join(names)]
        declarer = None if outcome.declarer is None else SEATS[outcome.declarer]
        row += [outcome.contract, declarer, outcome.tricks]
        row.append(None if mark.outcome.awarded else mark.outcome.score_ns)
        if teams:
            row += _by_side(assignment, swing) if swing else [None, None]
        else:
            row += [*_rounded(mark.points), *_rounded(mark.percent)]
        rows.append(row)
    return _csv(f"event-csv-{'teams' if teams else 'pairs'}", rows, language)


def ranking_csv(state: TournamentState, players: Sequence[Player], language: str) -> str:
    marked = standings.marks(state, state.results_open_to(players))
    rows: list[list[Cell]] = [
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


def _swings(state: TournamentState, marked: dict[Key, Mark]) -> dict[int, tuple[int, int] | None]:
    return {sheet.board: sheet.swings for sheet in standings.travellers(state, marked, ())}


def _by_side(assignment: log.BoardAssignment, swings: tuple[int, int]) -> tuple[int, int]:
    north_south, east_west = (swings[standings.team_of(pair)] for pair in assignment.pairs)
    return north_south, east_west


def _rounded(shares: tuple[float, float]) -> tuple[float, float]:
    """To two decimals, with the same total."""
    first = round(shares[0], 2)
    return first, abs(round(round(sum(shares), 2) - first, 2))


def _date(state: TournamentState, played: log.Played | None = None) -> str:
    """The day that it was played or, if it was not, that play began. Older logs have neither."""
    entries: tuple[log.Played | log.Opened | None, ...] = (
        played,
        *state.played.values(),
        state.opened,
    )
    at = next((entry.at for entry in entries if entry and entry.at), None)
    return date_text(date.fromtimestamp(at)) if at else ""


def _deal(state: TournamentState, stored: log.StoredBoard) -> Board:
    board = stored_boards.Board.of(stored)
    hands = hands_of(board.pack.split())
    return Board(hands, board.number, board.dealer, board.vulnerable, date=_date(state))


def _table(state: TournamentState, assignment: log.BoardAssignment, language: str) -> Board:
    key = key_of(assignment)
    played, outcome = state.played.get(key), _outcome(state, key)
    if played:
        board = boards_of(record.read(played.record, games.find))[0]
        players = tuple(_name(seat, language) for seat in state.authors[key])
        board = replace(board, players=players, date=_date(state, played))
        # Another contract would contradict the auction, and so is left to the traveller.
        if outcome.played and outcome.played == board.outcome.played:
            board = replace(board, outcome=outcome)
    else:
        board = replace(_deal(state, state.board(assignment.board)), outcome=outcome)
    if ruling := state.rulings.get(key):
        note = Comment(len(board.calls) + len(board.play), _ruling_text(ruling, outcome, language))
        board = replace(board, commentary=(note,))
    if state.opened.format != "teams":
        return board
    home, visitors = (locales.text("event-team", language, team=team) for team in "AB")
    return replace(board, room=("Open", "Closed")[assignment.table], teams=(home, visitors))


def _ruling_text(ruling: log.Ruled, outcome: Outcome, language: str) -> str:
    """For LIN, and the programs that read no traveller."""
    if ruling.awarded:
        ns, ew = ruling.awarded
        given = locales.text("event-travellers.awarded", language, ns=ns, ew=ew)
    else:
        declarer = None if outcome.declarer is None else SEATS[outcome.declarer]
        parts = (outcome.contract, declarer, outcome.tricks)
        given = " ".join(str(part) for part in parts if part is not None)
    return f"{locales.text('event-travellers.ruled', language)}: {given}"


def _outcome(state: TournamentState, key: Key) -> Outcome:
    result = standings.result_at(state, key)
    return Outcome.of(result) if result else Outcome()


def _traveller_line(
    state: TournamentState, assignment: log.BoardAssignment, mark: Mark
) -> PairResult:
    ns, ew = (str(standings.pair_number(state, pair)) for pair in assignment.pairs)
    score = None if mark.outcome.awarded else mark.outcome.score_ns
    return PairResult((ns, ew), _outcome(state, key_of(assignment)), score, _rounded(mark.percent))


def _ruling_at_teams(
    state: TournamentState,
    assignment: log.BoardAssignment,
    mark: Mark,
    swings: tuple[int, int] | None,
) -> PairResult:
    line = replace(_traveller_line(state, assignment, mark), percentages=None)
    if not mark.outcome.awarded:
        return line
    # Until the other table has a score, the award stands alone.
    north_south, east_west = (standings.awarded_imps(share - 50) for share in mark.outcome.awarded)
    return replace(line, imps=_by_side(assignment, swings) if swings else (north_south, east_west))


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


def _csv(heading: str, rows: Iterable[Sequence[Cell]], language: str) -> str:
    return write_csv([locales.text(heading, language).split(", "), *rows], language)
