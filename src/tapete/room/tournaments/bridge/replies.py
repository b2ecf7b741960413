"""What a browser is sent of a bridge tournament."""

from dataclasses import dataclass
from typing import Literal

from tapete.bots.strategy import Level
from tapete.games.bridge.comparing import Place
from tapete.games.bridge.scoring import Result
from tapete.room.convention_card import ConventionCard
from tapete.room.tournaments.bridge.movements import Format
from tapete.room.tournaments.state import Phase


@dataclass(frozen=True, slots=True)
class SlotInfo:
    # A place in the event's `people`.
    person: int | None
    bot: Level | None
    # The names of the other people who played boards in this place. A former player's is null.
    earlier: tuple[str | None, ...]
    # Whether its bot keeps it for someone who is yet to come.
    kept: bool
    outside: str | None


@dataclass(frozen=True, slots=True)
class PairInfo:
    number: int
    slots: tuple[int, int]
    # 0 or 1, in a team match.
    team: int | None
    card: ConventionCard


@dataclass(frozen=True, slots=True)
class NextBoard:
    table_id: str
    round: int
    table: int
    board: int
    seat: int
    opponents: int
    # False while the opponents, or the round, are still at an earlier board.
    ready: bool


@dataclass(frozen=True, slots=True)
class Score:
    result: Result | None
    score_ns: int | None
    awarded: tuple[int, ...] | None
    ruled: bool
    played: bool
    # Matchpoints and percentages for North-South and East-West, in a pairs event.
    points: tuple[float, float] | None
    percent: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class Line:
    table: int
    pairs: tuple[int, ...]
    done: bool
    # Null until it is done, and while the reader may still play the board.
    score: Score | None
    # Who played it, by seat, once it is done. A bot's name is null.
    names: tuple[str | None, ...]
    # The seats of those among them who have deleted themselves.
    former: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Traveller:
    board: int
    round: int
    cards_open: bool
    lines: tuple[Line, ...]
    # For the first team, once both tables have a score.
    imps: int | None
    # For each team. After an award, the two need not balance.
    swings: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Ranking:
    # 0 for North-South, 1 for East-West, and null where the pairs change direction.
    side: int | None
    # Each names its pair by its place in `pairs`.
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class TeamScore:
    boards: int
    imps: tuple[int, int]
    victory_points: tuple[float, float]
    # Each team's IMPs won less its IMPs lost, from which its victory points come.
    margins: tuple[int, int]


@dataclass(frozen=True, slots=True)
class EventInfo:
    id: str
    code: str | None
    version: int
    format: Format
    title: str
    phase: Phase
    level: Level
    outside: str | None
    boards: int
    rounds: int
    people: tuple[str, ...]
    # As the reader gave it, without the number that tells namesakes apart in `people`.
    your_name: str
    # Places in `people`.
    director: int
    former: tuple[int, ...]
    waiting: tuple[int, ...]
    slots: tuple[SlotInfo, ...]
    # The slots of those who have boards to play and no page open. Only the director is told.
    absent: tuple[int, ...]
    # Whether bots cover for everyone, and so wait for someone to come back.
    paused: bool
    pairs: tuple[PairInfo, ...]
    you_direct: bool
    you_wait: bool
    your_slot: int | None
    next: NextBoard | None
    # These three cover only the boards that are open to the reader.
    travellers: tuple[Traveller, ...]
    rankings: tuple[Ranking, ...]
    teams: TeamScore | None


@dataclass(frozen=True, slots=True)
class EventNews:
    """What a tournament's socket sends on joining."""

    event: EventInfo
    type: Literal["event"] = "event"
