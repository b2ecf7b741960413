"""The entries of a table's append-only log. They are stored, so they may only ever grow."""

from operator import not_
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from tapete.bots.strategy import Level
from tapete.core.days import Day
from tapete.room.players import Player
from tapete.room.tables.policy import Policy

OUTSIDE_NAME_LENGTH = 24

# The name of one of the operator's own players. It goes with a level, which is that of the bot
# that covers for it. It is stored only where there is one, so other logs stay as they were.
OutsideName = Annotated[
    Annotated[str, Field(min_length=1, max_length=OUTSIDE_NAME_LENGTH)] | None,
    Field(exclude_if=not_),
]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Settings(Frozen):
    """How a table is run. Unlike the rules, these can change during a match."""

    speed: Literal["slow", "normal", "fast"] = "normal"
    level: Level = "club"
    # It takes the empty seats. A person's stand-in is always built in.
    outside: OutsideName = None
    last_trick: bool = False
    untimed_races: bool = False
    guest_is_partner: bool = True
    # For a person with nothing to decide, such as dummy: whether they may see their partner's
    # hand and, if they are alone with bots, whether they play it.
    watch_partner: bool = False
    play_for_partner: bool = True
    # Hints and the counting aid at a shared table. Someone alone with bots always has them.
    hints: bool = False
    # After this long, a bot makes one move for a person. Zero is no limit.
    turn_seconds: Literal[0, 15, 30, 60] = 0
    # Makes a slow table, which goes on with nobody watching, with this long for each turn.
    turn_hours: Annotated[int, Field(ge=0, le=336)] = 0
    # The bridge theme that is being practised, so that the page can offer another deal on it.
    theme: Annotated[
        Annotated[str, Field(pattern=r"^[a-z-]{1,32}$")] | None, Field(exclude_if=not_)
    ] = None


class Seat(Frozen):
    """Empty, a person's or a bot's. With both, the bot is covering for the person."""

    player: Player | None = None
    name: str = ""
    bot: Level | None = None
    head_start_ms: int = 0
    outside: OutsideName = None
    # Whether `bot` is covering for the outside player.
    outside_failed: Annotated[bool, Field(exclude_if=not_)] = False

    def with_bot(self, level: Level | None, outside: str | None = None) -> "Seat":
        return self.model_copy(update={"bot": level, "outside": outside, "outside_failed": False})


def usual_bot(settings: Settings) -> Seat:
    return Seat(bot=settings.level, outside=settings.outside)


class Setup(Frozen):
    """The rules, as a record's header. Only entered before the first shuffle."""

    kind: Literal["setup"] = "setup"
    header: dict[str, Any]
    bot_seed: int


class Adjusted(Frozen):
    kind: Literal["settings"] = "settings"
    settings: Settings


class PolicySet(Frozen):
    kind: Literal["policy"] = "policy"
    policy: Policy


class Seating(Frozen):
    """Once the match is over, these are only the seats for a rematch."""

    kind: Literal["seating"] = "seating"
    host: Player
    seats: tuple[Seat, ...]


# In place of a sender's id, on a move that nobody chose: the only card allowed, or a fixed call.
FORCED = "forced"


class Step(Frozen):
    """One input, as a record's line, with the id that its sender gave it."""

    kind: Literal["input"] = "input"
    line: dict[str, Any]
    move_id: str | None = None


class SheetRead(Frozen):
    kind: Literal["sheet-read"] = "sheet-read"
    seat: int


class LookDismissed(Frozen):
    kind: Literal["look-dismissed"] = "look-dismissed"
    seat: int
    look: int


class Said(Frozen):
    kind: Literal["chat"] = "chat"
    name: str
    seat: int | None
    text: str


class Alerted(Frozen):
    """A player's own account of a move of theirs, which their partner never sees."""

    kind: Literal["alert"] = "alert"
    seat: int
    # Its place among the deal's moves.
    move: int
    text: str


class RematchOpened(Frozen):
    kind: Literal["rematch"] = "rematch"
    table: str


class TakenBack(Frozen):
    """The deal goes back to its first inputs. The moves that it undoes stay in the log."""

    kind: Literal["take-back"] = "take-back"
    seat: int
    inputs_kept: int


class Assigned(Frozen):
    """One board of a tournament or a class, under a tournament's policy unless another follows."""

    kind: Literal["assigned"] = "assigned"
    event: str


class Grouped(Frozen):
    """The table is a group's, and perhaps one of a night's."""

    kind: Literal["grouped"] = "grouped"
    group: str
    night: str | None = None
    # In a duplicate round, what its packs are shuffled by.
    seed: int | None = None


FIXED_BOT_SEED = 1


class FixedDeal(Frozen):
    """The table is one person's attempt at a daily deal or a challenge.

    It has the policy for that, and bots with the same seed as everyone else's.
    """

    kind: Literal["fixed-deal"] = "fixed-deal"
    # Stands for the cards and the seat.
    key: Annotated[str, Field(pattern=r"^[0-9a-f]{24}$")]
    # None for a challenge.
    day: Day | None = None


class HintAsked(Frozen):
    """A seat's first hint in a deal."""

    kind: Literal["hint"] = "hint"
    seat: int


class Removed(Frozen):
    """The host has taken a person's seat away. They are told so until they have one again."""

    kind: Literal["removed"] = "removed"
    player: Player


class Imported(Frozen):
    """The table is a copy of a record that someone saved from this seat."""

    kind: Literal["imported"] = "imported"
    seat: int


class FromExport(Frozen):
    """Moves have come from a player's export, so every later result is marked as imported."""

    kind: Literal["from-export"] = "from-export"
    # What the match is called in exports.
    origin: str
    # Whether it was one board of an event.
    in_event: bool


class Looked(Frozen):
    """A player at a slow table has seen all that has happened so far."""

    kind: Literal["looked"] = "looked"
    player: Player


class ForcedCardsSet(Frozen):
    """Whether a slow table plays a player's card for them when only one is allowed."""

    kind: Literal["forced-cards"] = "forced-cards"
    player: Player
    on: bool


class Forgotten(Frozen):
    """A player has deleted themselves."""

    kind: Literal["forgotten"] = "forgotten"
    player: Player


TableEntry = (
    Setup
    | Adjusted
    | Seating
    | SheetRead
    | LookDismissed
    | Said
    | Alerted
    | RematchOpened
    | TakenBack
    | Assigned
    | Grouped
    | FixedDeal
    | PolicySet
    | HintAsked
    | Removed
    | Imported
    | FromExport
    | Looked
    | ForcedCardsSet
    | Forgotten
)
Entry = Step | TableEntry

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def read_entry(text: str) -> Entry:
    return _ENTRY.validate_json(text)
