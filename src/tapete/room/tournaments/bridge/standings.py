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
from tapete.room.tournaments.bridge.movements import AWARDS_BY_LAW_12C2
from tapete.room.tournaments.state import Key, TournamentState, key_of

# What the laws make of an average-plus, at teams.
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
    if state.scoring_version >= AWARDS_BY_LAW_12C2:
        marked = comparing.with_session_awards(marked)
    return dict(zip(map(key_of, scored), marked, strict=True))


def travellers(
    state: TournamentState, marked: dict[Key, comparing.Mark], cards_open: Collection[int]
) -> tuple[replies.Traveller, ...]:
    sheets = []
    for (board, number), assignments in groupby(state.assignments, lambda m: (m.board, m.round)):
        lines = tuple(_line(state, assignment, marked) for assignment in assignments)
        swings = _swings(state, lines) if state.opened.format == "teams" else None
        first = swings[0] if swings else None
        sheets.append(replies.Traveller(board, number, board in cards_open, lines, first, swings))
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
    swings = [sheet.swings for sheet in sheets if sheet.swings]
    if not swings:
        return None
    first, second = zip(*swings, strict=True)
    won = (sum(max(0, swing) for swing in first), sum(max(0, swing) for swing in second))
    margins = (sum(first), sum(second))
    ours, theirs = (comparing.victory_points(margin, len(swings))[0] for margin in margins)
    return replies.TeamScore(len(swings), won, (ours, theirs), margins)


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


def _swings(state: TournamentState, lines: Sequence[replies.Line]) -> tuple[int, int] | None:
    first, second = (line.score for line in lines)
    if first is None or second is None:
        return None
    if first.score_ns is not None and second.score_ns is not None:
        swing = imps(first.score_ns - second.score_ns)
        return swing, -swing
    here, there = first.awarded or (50, 50), second.awarded or (50, 50)
    # How far each team's two awards come to above average.
    ours, theirs = here[0] + there[1] - 100, here[1] + there[0] - 100
    if state.scoring_version < AWARDS_BY_LAW_12C2:
        ours, theirs = ours - theirs, theirs - ours
    return awarded_imps(ours), awarded_imps(theirs)


def awarded_imps(above_average: float) -> int:
    return _AWARDED_IMPS * ((above_average > 0) - (above_average < 0))
