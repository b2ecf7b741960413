"""A puzzle's position: the moves that it asks about, and the table as its seat saw it."""

from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from tapete.bots import roster
from tapete.coach.counting import count
from tapete.coach.profiles import profile
from tapete.coach.puzzles.solving import remembered
from tapete.coach.puzzles.stock import StockPuzzle
from tapete.core.moves import Move, Offer
from tapete.core.snapshot import Seen, Snapshot
from tapete.room import lessons, replies
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.puzzles import wire
from tapete.room.puzzles.names import OwnMistake
from tapete.room.tables import payloads

# No look at a real table has this id. The page offers no way to put it away.
_LASTING_LOOK = 0


@dataclass(frozen=True, slots=True)
class PuzzlePosition:
    source: StockPuzzle | OwnMistake
    snapshot: Snapshot
    seat: int
    # For a player's own mistake, the move that they made.
    played: Move | None = None

    @staticmethod
    def of_stock(puzzle: StockPuzzle) -> "PuzzlePosition":
        return PuzzlePosition(puzzle, puzzle.position(), puzzle.seat)

    @property
    def game(self) -> str:
        return self.snapshot.game.name

    @property
    def seen(self) -> Seen[Any]:
        return self.snapshot.seen_by(self.seat).this_deal_only()

    @property
    def offers(self) -> tuple[Offer, ...]:
        """No puzzle is about a claim, and none of the stock's is about a race."""
        unjudged, races = profile(self.game).unjudged, self.played is not None
        every = self.snapshot.offers(self.seat)
        return tuple(o for o in every if o.verb not in unjudged and (races or o.race != "enters"))

    @property
    def may_wait(self) -> bool:
        return all(offer.race == "enters" for offer in self.offers)

    def move(self, line: str | None) -> Move | None:
        """Refuses an illegal move as a table would. None lets a race go by."""
        if line is None and self.may_wait:
            return None
        move = None if line is None else self.snapshot.game.parse(line)
        if move is None or self.snapshot.offer_for(self.seat, move) not in self.offers:
            raise Refusal("not-this-puzzle")
        return move

    def shown(self, config: Config) -> wire.Puzzle:
        source, snapshot, seen = self.source, self.snapshot, self.seen
        state = structs.replace(lessons.open_table(snapshot, self.seat).state, snapshot=snapshot)
        play, race = payloads.play_info(state, self.seat, None), snapshot.pending.race
        assert play
        look, explain = remembered(seen), roster(seen.game).explain
        play = replace(
            play,
            offers=self.offers,
            waiting=(self.seat,),
            looks=(replies.LookInfo(_LASTING_LOOK, look),) if look else (),
            race=replies.RaceInfo(race.name, (self.seat,)) if race and self.may_wait else None,
            count=count(seen),
        )
        return wire.Puzzle(
            id=source.id,
            table=lessons.table_info(state, source.id, config),
            play=play,
            facts=seen.facts,
            glosses=explain and explain(snapshot.view(None)),
            difficulty=source.difficulty if isinstance(source, StockPuzzle) else None,
            review=_review_path(source) if isinstance(source, OwnMistake) else None,
        )


def _review_path(mistake: OwnMistake) -> str:
    deal = mistake.deal
    return f"review/{deal.table}/{deal.deal}?seat={deal.seat}&at={mistake.position}"
