"""A player's results by game, and their habits, added up from their stored reviews."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pydantic import TypeAdapter

from tapete import games
from tapete.coach.review.remedies import LESSONS
from tapete.games import GAMES
from tapete.room import replies
from tapete.room.identity import Player
from tapete.room.review.wire import GameProgress, Habit, Result, SeatDeal
from tapete.room.store.reviews import Reviews

# An old habit should fade once it is mended.
_DEALS_COUNTED = 50
_DEALS_OFFERED = 5


@dataclass(frozen=True, slots=True)
class Mistake:
    """As much of a verdict as progress needs. It is stored, and outlives the release."""

    habit: str
    cost: float
    position: int


_SUMMARY = TypeAdapter(replies.Summary)
_MISTAKES = TypeAdapter(list[Mistake])


async def progress_of(reviews: Reviews, players: Sequence[Player]) -> list[GameProgress]:
    """For each game that the player has finished a deal of."""
    rows = await reviews.matches_of(players)
    listings = {
        row.id: replies.Listing(row.id, row.seat, row.updated, _SUMMARY.validate_json(row.summary))
        for row in rows
    }
    played = [one for one in listings.values() if one.summary.deals and one.summary.event is None]
    found = []
    for game in GAMES:
        matches = [one for one in played if one.summary.game == game]
        reviewed = await reviews.whole_of(players, game, _DEALS_COUNTED)
        if matches or reviewed:
            found.append(_of_game(game, matches, reviewed))
    return found


def _of_game(game: str, matches: list[replies.Listing], reviewed: Sequence[Any]) -> GameProgress:
    mistakes = {
        SeatDeal(row.table_id, row.deal, row.seat): _MISTAKES.validate_json(row.mistakes)
        for row in reviewed
    }
    latest = (
        SeatDeal(match.id, deal, match.seat)
        for match in matches
        for deal in range(match.summary.deals, 0, -1)
    )
    return GameProgress(
        game=game,
        lowest_wins=games.find(game).lowest_wins,
        results=[_result(match) for match in reversed(matches)],
        reviewed=len(mistakes),
        habits=_habits(game, mistakes),
        unreviewed=[deal for deal in islice(latest, _DEALS_OFFERED) if deal not in mistakes],
    )


def _result(match: replies.Listing) -> Result:
    summary, seat = match.summary, match.seat
    won = seat in summary.winners if summary.phase == "over" else None
    return Result(match.id, match.updated, summary.deals, summary.scores[seat], won)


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
