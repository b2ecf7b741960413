"""Travellers, rankings and the team score, over the boards that a reader may see."""

from collections.abc import Collection, Sequence
from itertools import groupby

from tapete.formats.board import Outcome
from tapete.games.bridge import comparing
from tapete.games.bridge.scoring import Result, imps
from tapete.room.players import FORMER
from tapete.room.tournaments import log
from tapete.room.tournaments.bridge import replies
from tapete.room.tournaments.bridge.boards import Board
from tapete.room.tournaments.state import Key, TournamentState, key_of

# What the laws make of an average-plus against an average-minus, at teams.
_AWARDED_IMPS = 3


def pair_number(state: TournamentState, pair: int) -> int:
    """As clubs count them: North-South by table, and then East-West."""
    return pair // 2 + 1 + pair % 2 * state.tables


def team_of(pair: int) -> int:
    """The first team sits North-South at the first table, and East-West at the second."""
    return (pair // 2 + pair) % 2


def result_at(state: TournamentState, key: Key) -> Result | None:
    result: Result | None = state.results[key]
    return result


def marks(state: TournamentState, boards: Collection[int]) -> dict[Key, comparing.Mark]:
    scored = [m for m in state.assignments if m.board in boards and state.is_scored(m)]
    vulnerable = {board.number: Board.of(board).vulnerable for board in state.opened.boards}
    marked = comparing.marks([_outcome(state, one, vulnerable[one.board]) for one in scored])
    return dict(zip(map(key_of, scored), marked, strict=True))


def travellers(
    state: TournamentState, marked: dict[Key, comparing.Mark], cards_open: Collection[int]
) -> tuple[replies.Traveller, ...]:
    sheets = []
    for (board, number), assignments in groupby(state.assignments, lambda m: (m.board, m.round)):
        lines = tuple(_line(state, assignment, marked) for assignment in assignments)
        swing = _imps([line.score for line in lines]) if state.opened.format == "teams" else None
        sheets.append(replies.Traveller(board, number, board in cards_open, lines, swing))
    return tuple(sheets)


def rankings(
    state: TournamentState, marked: dict[Key, comparing.Mark]
) -> tuple[replies.Ranking, ...]:
    if state.opened.format == "teams" or not marked:
        return ()
    if state.opened.format == "howell":
        return (replies.Ranking(None, tuple(comparing.ranking(marked.values()))),)
    return tuple(
        replies.Ranking(side, tuple(comparing.ranking(marked.values(), [side]))) for side in (0, 1)
    )


def team_score(sheets: Sequence[replies.Traveller]) -> replies.TeamScore | None:
    swings = [sheet.imps for sheet in sheets if sheet.imps is not None]
    if not swings:
        return None
    won = (sum(max(0, swing) for swing in swings), sum(max(0, -swing) for swing in swings))
    return replies.TeamScore(len(swings), won, comparing.victory_points(sum(swings), len(swings)))


def _line(
    state: TournamentState, assignment: log.BoardAssignment, marked: dict[Key, comparing.Mark]
) -> replies.Line:
    authors = state.authors.get(key_of(assignment), ())
    return replies.Line(
        table=assignment.table,
        pairs=assignment.pairs,
        done=state.is_scored(assignment),
        score=_score(state, key_of(assignment), marked),
        names=tuple(author.name if author.player else None for author in authors),
        former=tuple(seat for seat, author in enumerate(authors) if author.player == FORMER),
    )


def _outcome(
    state: TournamentState, assignment: log.BoardAssignment, vulnerable: str
) -> comparing.Outcome:
    ruling, result = state.rulings.get(key_of(assignment)), result_at(state, key_of(assignment))
    score = (Outcome.of(result).score_ns(vulnerable) or 0) if result else 0
    ns, ew = map(str, assignment.pairs)
    awarded = (ruling.awarded[0], ruling.awarded[1]) if ruling and ruling.awarded else None
    return comparing.Outcome(assignment.board, ns, ew, score, awarded)


def _score(
    state: TournamentState, key: Key, marked: dict[Key, comparing.Mark]
) -> replies.Score | None:
    if key not in marked:
        return None
    mark, ruling, pairs = marked[key], state.rulings.get(key), state.opened.format != "teams"
    return replies.Score(
        result=result_at(state, key),
        score_ns=None if mark.outcome.awarded else mark.outcome.score_ns,
        awarded=ruling.awarded if ruling else None,
        ruled=ruling is not None,
        played=key in state.played,
        points=mark.points if pairs else None,
        percent=mark.percent if pairs else None,
    )


def _imps(scores: Sequence[replies.Score | None]) -> int | None:
    first, second = scores
    if first is None or second is None:
        return None
    if first.score_ns is not None and second.score_ns is not None:
        return imps(first.score_ns - second.score_ns)
    here, there = first.awarded or (50, 50), second.awarded or (50, 50)
    lead = here[0] - here[1] + there[1] - there[0]
    return _AWARDED_IMPS * ((lead > 0) - (lead < 0))
