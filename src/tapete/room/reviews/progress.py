"""A player's results by game, and their accuracy and habits, added up from their stored reviews."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from tapete.coach import covers
from tapete.coach.review.remedies import LESSONS
from tapete.games import GAMES
from tapete.room import damage
from tapete.room.players import Player
from tapete.room.results.result import History, ResultStore
from tapete.room.reviews.store import ReviewStore
from tapete.room.reviews.trends import trends
from tapete.room.reviews.wire import GameProgress, Habit, MatchResult, SeatDeal, Trend

# An old habit should fade once it is mended.
_DEALS_COUNTED = 50
_DEALS_OFFERED = 5
_MATCHES_CHARTED = 1000
_DEALS_IN_TRENDS = 1000


@dataclass(frozen=True, slots=True)
class Mistake:
    """As much of a verdict as progress needs. It is stored, and outlives the release."""

    habit: str
    cost: float
    position: int


_MISTAKES = TypeAdapter(list[Mistake])


async def mistakes_of(
    reviews: ReviewStore, players: Sequence[Player], game: str
) -> dict[SeatDeal, list[Mistake]]:
    """Those of the player's latest reviewed deals: the latest deal, and its costliest, first."""
    stored = await reviews.mistakes_of(players, game, _DEALS_COUNTED)
    # A deal whose mistakes are damaged is offered for review again.
    return {
        deal: made
        for deal, text in stored.items()
        if (made := damage.from_json(_MISTAKES, text, "review", deal)) is not None
    }


async def progress_of(
    results: ResultStore, reviews: ReviewStore, players: Sequence[Player]
) -> list[GameProgress]:
    """For each game that the player has finished a deal of."""
    histories, found = await results.histories_of(players, _MATCHES_CHARTED, _DEALS_OFFERED), []
    for game in GAMES:
        mistakes = await mistakes_of(reviews, players, game)
        if game in histories or mistakes:
            accuracy = trends(game, await reviews.reviewed_deals(players, game, _DEALS_IN_TRENDS))
            found.append(_of_game(game, histories.get(game, History()), mistakes, accuracy))
    return found


def _of_game(
    game: str, history: History, mistakes: dict[SeatDeal, list[Mistake]], accuracy: list[Trend]
) -> GameProgress:
    latest = [SeatDeal(*deal) for deal in history.deals if covers(game)]
    return GameProgress(
        game=game,
        lowest_wins=GAMES[game].lowest_wins,
        totals=history.totals,
        results=[
            MatchResult(match.table_id, match.ended, match.deals, match.points, match.won)
            for match in reversed(history.matches)
        ],
        reviewed=len(mistakes),
        habits=_habits(game, mistakes),
        unreviewed=[deal for deal in latest if deal not in mistakes],
        trends=accuracy,
    )


def _habits(game: str, mistakes: dict[SeatDeal, list[Mistake]]) -> list[Habit]:
    cases = defaultdict(list)
    for deal, made in mistakes.items():
        for mistake in made:
            cases[mistake.habit].append((mistake, deal))
    habits = []
    for name, found in cases.items():
        worst, deal = max(found, key=lambda case: case[0].cost)
        cost = sum(mistake.cost for mistake, _ in found)
        lesson = LESSONS.get(game, {}).get(name)
        habits.append(Habit(name, len(found), cost, deal, worst.position, lesson))
    return sorted(habits, key=lambda habit: -habit.cost)
