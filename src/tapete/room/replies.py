"""What a browser is sent. The page's types are generated from these."""

from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from pydantic_core import to_jsonable_python

from tapete.bots.strategy import Level
from tapete.coach.advice import Hint
from tapete.coach.counting import Count
from tapete.coach.phrases import Phrase
from tapete.core.errors import TapeteError, details_of
from tapete.core.moves import Offer
from tapete.core.options import Option, Value
from tapete.room.tables.log import Alerted, FixedDeal, Said, Settings
from tapete.room.tables.state import Phase


@dataclass(frozen=True, slots=True)
class SeatInfo:
    person: bool
    name: str
    bot: Level | None
    present: bool
    host: bool
    head_start_ms: int
    # Whether its person has deleted themselves.
    former: bool
    # The name of the operator's own player, and whether `bot` is covering for it.
    outside: str | None
    outside_failed: bool


@dataclass(frozen=True, slots=True)
class SeatRequest:
    spectator: int
    name: str


@dataclass(frozen=True, slots=True)
class TakeBackInfo:
    seat: int
    awaited: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TableInfo:
    id: str
    code: str | None
    game: str
    preset: str
    options: dict[str, Value]
    settings: Settings
    # What the page multiplies its pauses by.
    pace: float
    seats: tuple[SeatInfo, ...]
    spectators: int
    requests: tuple[SeatRequest, ...]
    rematch: str | None
    event: str | None
    group: str | None
    night: str | None
    hints: bool
    take_backs: int
    take_back_asked: TakeBackInfo | None
    your_seat: int | None
    you_host: bool
    you_asked: bool
    # Whether the receiver has asked a slow table to play their forced cards.
    forced_cards: bool
    fixed: FixedDeal | None = None
    # Whether its `event` is a class, whose teacher sees every hand, and whether she has paused it.
    taught: bool = False
    paused: bool = False


@dataclass(frozen=True, slots=True)
class LookInfo:
    id: int
    fact: Any


@dataclass(frozen=True, slots=True)
class RaceInfo:
    name: str
    # In an untimed race, the people who have yet to pick a card or pass.
    undecided: tuple[int, ...]


@dataclass(slots=True)
class PlayInfo:
    phase: Phase
    view: Any
    offers: tuple[Offer, ...]
    # Who must act or, at the score sheet, who has yet to read it.
    waiting: tuple[int, ...]
    deals: int
    winners: tuple[int, ...]
    # True while the room plays this seat's cards, as they can change nothing.
    settled: bool
    looks: tuple[LookInfo, ...]
    race: RaceInfo | None
    alerts: tuple[Alerted, ...]
    stoppable: bool
    recall: Any
    can_take_back: bool
    count: Count | None


@dataclass(slots=True)
class Update:
    """What has changed. A part that is null or empty has not; `play` is null before the start."""

    table: TableInfo | None
    play: PlayInfo | None
    # Once a visitor has had `play` whole, the fields that differ in it and in its view.
    changes: dict[str, Any] | None
    facts: tuple[Any, ...]
    chat: tuple[Said, ...]
    # The id of the move that this confirms, for its sender.
    ack: str | None
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class Hello:
    """Opens every connection. The update that follows is the whole table."""

    build: str
    type: Literal["hello"] = "hello"


@dataclass(frozen=True, slots=True)
class Refused:
    code: str
    details: dict[str, str | int]
    # The id of the move that is refused, if it was one.
    id: str | None = None
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Heartbeat:
    type: Literal["ping", "pong"]
    n: int


@dataclass(frozen=True, slots=True)
class RaceResult:
    """Who won a race. It is sent again, with a margin, when a slower touch arrives."""

    race: str
    seat: int
    # Null where a lot decided.
    ms: int | None
    margin_ms: int | None
    type: Literal["verdict"] = "verdict"


@dataclass(frozen=True, slots=True)
class Explanation:
    """What the moves mean, in the game's own form."""

    glosses: Any
    type: Literal["explanation"] = "explanation"


@dataclass(frozen=True, slots=True)
class Hinted:
    hint: Hint
    # The offers that it answers.
    tokens: tuple[str, ...]
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Blunder:
    """The move with this id has not been made. To make it, send it again with no `check`."""

    id: str
    reason: Phrase
    # None in a game of memory.
    cost: float | None
    type: Literal["blunder"] = "blunder"


@dataclass(frozen=True, slots=True)
class TimeLeft:
    """How long the receiver has to act. Only a table with a clock sends it."""

    # Null once their clock has stopped.
    ms: int | None
    type: Literal["clock"] = "clock"


@dataclass(frozen=True, slots=True)
class Deadline:
    """How long a slow table will wait for whoever is to move. Null while it waits for nobody."""

    ms: int | None
    type: Literal["deadline"] = "deadline"


# `room` played a forced card, or one that could change nothing.
Maker = Literal["clock", "stand-in", "room"]


@dataclass(frozen=True, slots=True)
class MadeForYou:
    # The move's place among the facts that it comes with.
    fact: int
    by: Maker


@dataclass(frozen=True, slots=True)
class MissedDeal:
    number: int
    facts: tuple[Any, ...]
    made_for_you: tuple[MadeForYou, ...]


@dataclass(frozen=True, slots=True)
class CatchUp:
    """What the receiver has missed at a slow table, in its latest two deals."""

    deals: tuple[MissedDeal, ...]
    # How many deals have ended meanwhile, including any before those two.
    ended: int
    chat: tuple[Said, ...]
    type: Literal["catch-up"] = "catch-up"


@dataclass(frozen=True, slots=True)
class SeatNews:
    """What the host or the clock has done to the receiver, which no update would show."""

    what: Literal["given", "refused", "removed", "clock-moved", "clock-passed"]
    type: Literal["seat-news"] = "seat-news"


@dataclass(frozen=True, slots=True)
class MoveWaiting:
    """Tells a page that has just joined of a move of its seat's that is waiting for a race."""

    id: str
    move: str
    token: str
    type: Literal["move-waiting"] = "move-waiting"


ServerMessage = (
    Update
    | Hinted
    | Blunder
    | Explanation
    | RaceResult
    | TimeLeft
    | Deadline
    | CatchUp
    | SeatNews
    | MoveWaiting
    | Hello
    | Refused
    | Heartbeat
)


@dataclass(frozen=True, slots=True)
class PresetInfo:
    name: str
    options: dict[str, Value]


@dataclass(frozen=True, slots=True)
class GameInfo:
    name: str
    presets: tuple[PresetInfo, ...]
    options: tuple[Option, ...]
    levels: tuple[str, ...]
    partnerships: bool
    # The message that says what its bots lack on this system.
    missing: str | None
    # Whether it has a score pad, and whether the coach knows it.
    pad: bool
    coach: bool
    # Whether it can be played at a slow table.
    slow: bool


@dataclass(frozen=True, slots=True)
class RoomInfo:
    games: tuple[GameInfo, ...]
    # The defaults.
    settings: Settings
    name_length: int
    chat_length: int
    event_tables: int
    event_boards: int
    private_link_minutes: int
    upload_bytes: int
    # Whether the room serves the offline app, at `app/`.
    app: bool = False
    # The names of the operator's own players, which may take any seat.
    outside_bots: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Summary:
    """A table, as the list of someone's games shows it."""

    game: str
    preset: str
    phase: Phase
    # A bot's name is null.
    names: tuple[str | None, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    deals: int
    # An event's title, which may be empty. The `preset` is its format, `class` or `homework`.
    event: str | None = None
    # The seats of people who have deleted themselves.
    former: tuple[int, ...] = ()
    # A replay, a file's board or a stacked pack, where someone could know the cards.
    practice: bool = False
    slow: bool = False
    # The seats of people for whom a bot is standing in.
    covered: tuple[int, ...] = ()
    fixed: Literal["daily", "challenge"] | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    seat: int
    updated: int
    summary: Summary
    your_turn: bool
    # When the player's time runs out, if a slow table waits for them. In seconds since 1970.
    deadline: float | None = None


@dataclass(frozen=True, slots=True)
class DeletedDeal:
    id: str
    # The number that it would have if it were restored.
    number: int
    figures: Any


@dataclass(frozen=True, slots=True)
class Pad:
    id: str
    version: int
    game: str
    preset: str
    names: tuple[str, ...]
    deals: tuple[Any, ...]
    # A spectator's view after those deals, so that the page draws a table's own sheet.
    view: Any
    winners: tuple[int, ...]
    # One for each of `deals`. A deal keeps its id through every change to the pad.
    deal_ids: tuple[str, ...]
    # The last few to be deleted, the latest first.
    deleted: tuple[DeletedDeal, ...]


@dataclass(frozen=True, slots=True)
class PadNews:
    """What a pad's socket sends on joining, and after each change."""

    pad: Pad
    type: Literal["pad"] = "pad"


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    # The QR code's rows, as strings of 0 and 1.
    qr: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Invitation:
    """`link` is null while no other device can reach the room."""

    link: Link | None
    can_open_lan: bool
    lan_only: bool


@dataclass(frozen=True, slots=True)
class LanAddress:
    ip: str
    adapter: str
    # Whether invitations carry it.
    chosen: bool


def refused(error: TapeteError, move_id: str | None = None) -> Refused:
    return Refused(error.code, details_of(error), move_id)


_ENCODER = msgspec.json.Encoder(enc_hook=to_jsonable_python)


def encode(reply: object) -> str:
    return _ENCODER.encode(reply).decode()
