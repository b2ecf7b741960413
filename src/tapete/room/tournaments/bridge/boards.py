"""A bridge board in a tournament."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from tapete.core.snapshot import Snapshot
from tapete.games.bridge import BRIDGE
from tapete.room.tables.log import Frozen
from tapete.room.tournaments import log


class Board(Frozen):
    number: Annotated[int, Field(ge=1, le=9999)]
    dealer: Annotated[int, Field(ge=0, le=3)]
    vulnerable: Literal["None", "NS", "EW", "All"]
    # The 52 cards with spaces between: North's thirteen, then East's, South's and West's.
    pack: str

    @staticmethod
    def of(stored: log.StoredBoard) -> "Board":
        return Board.model_validate(stored.model_dump())

    def stored(self) -> log.StoredBoard:
        return log.StoredBoard.model_validate(self.model_dump())


def rules_of(stored: log.StoredBoard, cards: Sequence[Mapping[str, Any]]) -> Snapshot:
    board = Board.of(stored)
    options = {"board": board.number, "first": board.dealer, "vulnerable": board.vulnerable}
    for side, card in zip(("ns", "ew"), cards, strict=True):
        options |= {f"{side}_{name}": value for name, value in card.items()}
    return Snapshot.open(BRIDGE, "duplicate", {**options, "deals": 1})
