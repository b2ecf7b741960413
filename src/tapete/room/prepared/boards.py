"""A prepared board, as a browser sends it and a log may store it, and its checks."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from tapete.core.cards import PACK, Card
from tapete.core.errors import BadNotation, quoted
from tapete.core.moves import Move
from tapete.formats.board import Board, Comment, Outcome
from tapete.games.bridge import auction
from tapete.games.bridge.auction import Call, Contract
from tapete.games.bridge.pad import checked_result
from tapete.room.errors import Refusal
from tapete.room.tables.log import Frozen

NOTE_LENGTH = 4000
# A request with a set of boards may be this large, because of their notes.
SET_BYTES = 1_048_576


class PreparedBoard(Frozen):
    """Its properties hold only once it has been through `checked_boards`."""

    number: Annotated[int, Field(ge=1, le=9999)]
    dealer: Annotated[int, Field(ge=0, le=3)]
    vulnerable: Literal["None", "NS", "EW", "All"]
    # North's cards, then East's, South's and West's. One hand may be empty, and is then implied.
    hands: list[list[Card]]
    # Plain text, of one line or several.
    note: str = ""
    # The calls that are made for the players, from the dealer's: a whole auction, or its start.
    calls: tuple[Call, ...] = ()
    # In place of calls: the players do not bid, and play this.
    contract: Contract | None = None

    @property
    def pack(self) -> str:
        """As a new table, or a tournament's board, takes it."""
        return " ".join(card for hand in self.hands for card in hand)

    @property
    def fixed_calls(self) -> tuple[Call, ...]:
        return _calls_to(self.contract, self.dealer) if self.contract else self.calls

    @property
    def moves(self) -> list[Move]:
        """What `seating.make_moves` takes, once the cards are dealt."""
        return [Move("call", (call,)) for call in self.fixed_calls]

    def as_board(self, title: str = "") -> Board:
        """For a file."""
        bid = auction.contract_of(self.calls, self.dealer) if auction.is_over(self.calls) else None
        contract = self.contract or bid
        return Board(
            tuple(map(tuple, self.hands)),
            self.number,
            self.dealer,
            self.vulnerable,
            self.calls,
            outcome=Outcome.reached(contract, None) if contract else Outcome(),
            event=title,
            commentary=(Comment(0, self.note),) if self.note else (),
        )


def checked_boards(boards: Sequence[PreparedBoard], most: int) -> list[PreparedBoard]:
    """With four whole hands in order, and tidy notes. A refusal names the board and the cause."""
    if not 1 <= len(boards) <= most:
        raise Refusal("prepared-count", most=most)
    checked: list[PreparedBoard] = []
    for board in boards:
        if any(other.number == board.number for other in checked):
            raise Refusal("board-twice", board=board.number)
        _check_bidding(board)
        checked.append(board.model_copy(update={"hands": _hands(board), "note": _note(board)}))
    return checked


def _hands(board: PreparedBoard) -> list[list[Card]]:
    if len(board.hands) != 4:
        raise Refusal("bad-message", field="hands", problem="four_hands")
    holder: dict[Card, int] = {}
    for seat, hand in enumerate(board.hands):
        for card in hand:
            if card not in PACK:
                raise BadNotation("bad-card", text=quoted(card))
            if card in holder:
                where = {"seat": holder[card], "other": seat}
                raise Refusal("prepared-card-twice", board=board.number, card=card, **where)
            holder[card] = seat
    empty = [seat for seat, hand in enumerate(board.hands) if not hand]
    if len(empty) == 1:
        holder = dict.fromkeys(PACK, empty[0]) | holder
    for card in PACK:
        if card not in holder:
            raise Refusal("prepared-card-missing", board=board.number, card=card)
    for seat, hand in enumerate(board.hands):
        if len(hand) not in (0, 13):
            raise Refusal("prepared-hand-size", board=board.number, seat=seat, count=len(hand))
    return [[card for card in PACK if holder[card] == seat] for seat in range(4)]


def _check_bidding(board: PreparedBoard) -> None:
    calls, number = board.calls, board.number
    if board.contract:
        checked_result(board.contract, 0)
        if calls:
            raise Refusal("prepared-calls-and-contract", board=number)
    for place, call in enumerate(calls):
        if auction.is_over(calls[:place]) or call not in auction.legal_calls(calls[:place]):
            seat = (board.dealer + place) % 4
            raise Refusal("prepared-impossible-call", board=number, seat=seat, call=quoted(call))
    if calls == (auction.PASS,) * 4:
        raise Refusal("prepared-passed-out", board=number)


def _note(board: PreparedBoard) -> str:
    if len(board.note) > NOTE_LENGTH:
        raise Refusal("prepared-long-note", board=board.number, longest=NOTE_LENGTH)
    # Pasted text may bring a byte order mark, which reading a file drops.
    text = "\n".join(board.note.replace("\ufeff", "").expandtabs(4).splitlines())
    kept = (c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
    return "".join(kept).rstrip().lstrip("\n")


def _calls_to(contract: Contract, dealer: int) -> tuple[Call, ...]:
    """The shortest auction that ends in it."""
    before = [auction.PASS] * ((contract.declarer - dealer) % 4)
    doubles = [auction.DOUBLE, auction.REDOUBLE][: contract.doubled]
    return (*before, f"{contract.level}{contract.strain}", *doubles, *[auction.PASS] * 3)
