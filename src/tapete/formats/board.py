"""One record of a bridge file: a deal, and what one table did with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from tapete.core.cards import PACK, Card, height
from tapete.games.bridge.auction import Call, Contract
from tapete.games.bridge.scoring import Result, duplicate_score

SEATS = "NESW"
PASSED_OUT = "Pass"
# By seat, each in `in_order`; None where a hand is hidden.
Hands = tuple[tuple[Card, ...] | None, ...]


def is_vulnerable(seat: int, vulnerable: str) -> bool:
    return vulnerable in ("All", ("NS", "EW")[seat % 2])


def date_text(day: date) -> str:
    """A day as `Board.date` has it."""
    return day.isoformat()[:10].replace("-", ".")


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a table ended. A file may leave out any part."""

    # As in `4SX`, `3NT` or `Pass`.
    contract: str | None = None
    declarer: int | None = None
    tricks: int | None = None

    @staticmethod
    def of(result: Result) -> "Outcome":
        return Outcome.reached(result.contract, result.tricks)

    @staticmethod
    def reached(contract: Contract | None, tricks: int | None) -> "Outcome":
        if contract is None:
            return Outcome(PASSED_OUT)
        name = f"{contract.level}{contract.strain}{'X' * contract.doubled}"
        return Outcome(name, contract.declarer, tricks)

    @property
    def played(self) -> Contract | None:
        """The contract, where there is one and its declarer is known."""
        name = self.contract
        if name is None or name == PASSED_OUT or self.declarer is None:
            return None
        return Contract(int(name[0]), name[1:].rstrip("X"), name.count("X"), self.declarer)

    def score_ns(self, vulnerable: str | None) -> int | None:
        if self.contract == PASSED_OUT:
            return 0
        contract = self.played
        if contract is None or self.tricks is None or vulnerable is None:
            return None
        score = duplicate_score(contract, self.tricks, is_vulnerable(contract.declarer, vulnerable))
        return -score if contract.declarer % 2 else score


@dataclass(frozen=True, slots=True)
class PairResult:
    """A line of a board's traveller. With no score, its percentages or IMPs were awarded."""

    # The numbers of the North-South and East-West pairs.
    pairs: tuple[str, str]
    outcome: Outcome = Outcome()
    score_ns: int | None = None
    percentages: tuple[float, float] | None = None
    # How many tables had this result, in a traveller that gives only frequencies.
    times: int = 1
    # For North-South and East-West. In a director's award the two need not balance.
    imps: tuple[float, float] | None = None
    # Of the North-South and East-West pairs, where the line itself gives them.
    names: tuple[str, str] = ("", "")


@dataclass(frozen=True, slots=True)
class Entrant:
    pair: str
    names: str
    # `NS` or `EW` where each direction numbers its own pairs.
    direction: str = ""


@dataclass(frozen=True, slots=True)
class Comment:
    # How many calls and cards come before it.
    after: int
    # Plain text, of one line or several.
    text: str


@dataclass(frozen=True, slots=True)
class Board:
    """What is unknown is None, or empty."""

    hands: Hands
    number: int | None = None
    dealer: int | None = None
    # `None`, `NS`, `EW` or `All`.
    vulnerable: str | None = None
    calls: tuple[Call, ...] = ()
    # The place of each alerted call in the auction, and its explanation, which may be empty.
    alerts: tuple[tuple[int, str], ...] = ()
    # In the order played. It stops early at a claim.
    play: tuple[Card, ...] = ()
    outcome: Outcome = Outcome()
    # By seat.
    players: tuple[str, ...] = ("",) * 4
    event: str = ""
    site: str = ""
    # As PBN has it: 2024.12.31.
    date: str = ""
    # `Open` or `Closed`.
    room: str = ""
    # As PBN has it: `IMP`, `MP`, `Rubber`, `Chicago`.
    scoring: str = ""
    # The home team, which is North-South in the open room, and the visitors.
    teams: tuple[str, str] = ("", "")
    # The numbers of the North-South and East-West pairs.
    pairs: tuple[str, str] = ("", "")
    traveller: tuple[PairResult, ...] = ()
    # The names of an event's pairs, on one of its boards.
    entrants: tuple[Entrant, ...] = ()
    commentary: tuple[Comment, ...] = ()

    @property
    def score_ns(self) -> int | None:
        return self.outcome.score_ns(self.vulnerable)

    @property
    def whole_deal(self) -> tuple[tuple[Card, ...], ...] | None:
        """The hands, where all four are known and have thirteen cards."""
        hands = tuple(hand for hand in self.hands if hand and len(hand) == 13)
        return hands if len(hands) == 4 else None

    @property
    def leaders(self) -> list[int]:
        contract = self.outcome.played
        return leaders_of(self.play, contract) if contract else []


@cache
def _strength(led: str, trumps: str | None) -> Callable[[Card], int]:
    """What `tricks.beats` decides, as a table: a large file has many tricks."""
    weights = {led: 1, trumps: 15}
    return {card: height(card) * weights.get(card[1], 0) for card in PACK}.__getitem__


def winner_of(trick: Sequence[Card], leader: int, trumps: str | None) -> int:
    return (leader + trick.index(max(trick, key=_strength(trick[0][1], trumps)))) % 4


def leaders_of(play: Sequence[Card], contract: Contract) -> list[int]:
    """The opening leader, then the winner of each whole trick."""
    leaders, trumps = [(contract.declarer + 1) % 4], contract.trumps
    for start in range(0, len(play) - 3, 4):
        leaders.append(winner_of(play[start : start + 4], leaders[-1], trumps))
    return leaders
