"""A puzzle's id starts with its game. That of a player's own mistake says where it was made."""

import re
from dataclasses import dataclass

from tapete.coach import covers
from tapete.coach.puzzles.stock import StockPuzzle, stock
from tapete.room.reviews.wire import SeatDeal

_OWN = re.compile(r"([a-z]+)-([0-9]{1,6})-([0-9]{1,2})-([0-9]{1,7})-([\w.-]{1,64})")


@dataclass(frozen=True, slots=True)
class OwnMistake:
    game: str
    deal: SeatDeal
    # In the deal's review.
    position: int

    @property
    def id(self) -> str:
        return f"{self.game}-{self.deal.deal}-{self.deal.seat}-{self.position}-{self.deal.table}"


def own_mistake(puzzle_id: str) -> OwnMistake | None:
    if not (parts := _OWN.fullmatch(puzzle_id)):
        return None
    game, deal, seat, position, table = parts.groups()
    mistake = OwnMistake(game, SeatDeal(table, int(deal), int(seat)), int(position))
    # With leading zeros, one mistake would have many ids.
    return mistake if mistake.id == puzzle_id else None


def in_stock(puzzle_id: str) -> StockPuzzle | None:
    game = game_of(puzzle_id)
    return stock(game).get(puzzle_id) if covers(game) else None


def game_of(puzzle_id: str) -> str:
    return puzzle_id.partition("-")[0]
