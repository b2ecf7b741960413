"""What a browser may send. The page's types are generated from these."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, WithJsonSchema

from tapete import games
from tapete.bots.strategy import Level
from tapete.core.errors import quoted
from tapete.core.snapshot import Snapshot
from tapete.room.errors import Refusal
from tapete.room.tables.log import OutsideName, Settings

T = TypeVar("T")
_Short = Annotated[str, Field(min_length=1, max_length=64)]


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class HouseRules(Request):
    game: str
    preset: str | None = None
    options: dict[str, Any] = {}

    def opening(self) -> Snapshot:
        """A new match by these rules, or a refusal that says what is wrong with them."""
        return Snapshot.open(games.find(self.game), self.preset, self.options)


class NewTable(Request):
    rules: HouseRules
    settings: Settings = Settings()
    name: str = ""
    # True deals at once, with bots in the other seats.
    start: bool = False
    seat: int = 0
    # The first deal's cards, with spaces between. A table that is given them deals at once.
    pack: str | None = None
    # With a pack: its first moves, which are made for the players, as in a fixed auction.
    moves: list[str] = []


class NewPad(Request):
    rules: HouseRules
    names: list[str]
    # Makes the request safe to resend. The pad's link follows from it, so it must be random.
    id: Annotated[str, Field(min_length=16, max_length=64)] | None = None


class PadChange(Request):
    """The whole pad, as it should be after the `version` that its writer saw."""

    version: int
    names: list[str]
    deals: list[Any]


class Hiding(Request):
    hidden: bool


class Password(Request):
    password: str


class Admission(Request):
    # An invitation's link, or a private link or its code.
    link: str


class Share(Request):
    open: bool
    # None is Tailscale if it can serve, and else cloudflared.
    program: Literal["tailscale", "cloudflared"] | None = None


class MakeMove(Request):
    type: Literal["move"]
    id: _Short
    move: str
    token: _Short
    # An alert that goes with the move, so that the opponents get both together.
    alert: str | None = None
    # Asks for the blunder check. Where a table has none, the move is simply made.
    check: bool = False
    # Whatever arrives here is clamped, never refused.
    reaction_ms: Annotated[Any, WithJsonSchema({"type": "number"})] = None


class Decline(Request):
    """Passes in an untimed race."""

    type: Literal["decline"]
    race: _Short


class Dismiss(Request):
    type: Literal["dismiss"]
    look: int


class ReadSheet(Request):
    type: Literal["read-sheet"]
    deal: int


class Sit(Request):
    """Takes a seat, or changes name. Once the match has begun, asks the host for a seat."""

    type: Literal["sit"]
    name: str
    seat: int | None = None


class WithdrawRequest(Request):
    """Stops asking for a seat."""

    type: Literal["withdraw-request"]


class Leave(Request):
    type: Literal["leave"]


class Say(Request):
    type: Literal["say"]
    text: str


class Explain(Request):
    type: Literal["explain"]


class Alert(Request):
    type: Literal["alert"]
    move: int
    text: str


class AskHint(Request):
    type: Literal["hint"]


class SetCounting(Request):
    type: Literal["set-counting"]
    on: bool


class AskCatchUp(Request):
    type: Literal["catch-up"]


class CaughtUp(Request):
    """The sender has seen all that has happened so far."""

    type: Literal["caught-up"]


class SetForcedCards(Request):
    type: Literal["set-forced-cards"]
    on: bool


class TakeBack(Request):
    type: Literal["take-back"]


class AnswerTakeBack(Request):
    """A no from whoever asked withdraws the request."""

    type: Literal["answer-take-back"]
    agrees: bool


class StopMatch(Request):
    type: Literal["stop"]


class Rematch(Request):
    type: Literal["rematch"]


class Start(Request):
    type: Literal["start"]


class SetRules(Request):
    type: Literal["set-rules"]
    preset: str
    options: dict[str, Any]


class SetSettings(Request):
    type: Literal["set-settings"]
    settings: Settings


class SwapSeats(Request):
    type: Literal["swap-seats"]
    one: int
    other: int


class SetBot(Request):
    """Puts a bot in a seat, or over an absent person's. With no level, empties the seat."""

    type: Literal["set-bot"]
    seat: int
    level: Level | None
    outside: OutsideName = None


class GiveSeat(Request):
    type: Literal["give-seat"]
    seat: int
    spectator: int


class RefuseSeat(Request):
    type: Literal["refuse-seat"]
    spectator: int


class SetHeadStart(Request):
    type: Literal["set-head-start"]
    seat: int
    ms: Annotated[int, Field(ge=0, le=2000)]


class Beat(Request):
    """A `ping` asks for a `pong`, which returns its `n`."""

    type: Literal["ping", "pong"]
    n: int


class Looking(Request):
    """Whether anyone is looking at the page. A new socket's page counts as looked at."""

    type: Literal["looking"]
    on: bool


HostCommand = (
    Start
    | StopMatch
    | SetRules
    | SetSettings
    | SwapSeats
    | SetBot
    | GiveSeat
    | RefuseSeat
    | SetHeadStart
)
SlowCommand = AskCatchUp | CaughtUp | SetForcedCards
Command = (
    MakeMove
    | Explain
    | Alert
    | Decline
    | Dismiss
    | ReadSheet
    | Sit
    | WithdrawRequest
    | Leave
    | Say
    | Rematch
    | AskHint
    | SetCounting
    | TakeBack
    | AnswerTakeBack
    | SlowCommand
    | HostCommand
)
ClientMessage = Command | Beat | Looking

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


def read(shape: TypeAdapter[T], data: str | bytes) -> T:
    try:
        return shape.validate_json(data)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "JSON"
        raise Refusal("bad-message", field=quoted(where), problem=fault["type"]) from None


def read_number(text: str) -> int:
    """A number in a path or a query."""
    if not (text.isdecimal() and len(text) < 9):
        raise Refusal("bad-message", field=quoted(text), problem="int_parsing")
    return int(text)
