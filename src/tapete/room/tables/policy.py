"""What a table allows. Whoever opens the table sets this, and its host cannot change it."""

from operator import not_
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Policy(BaseModel):
    """It is stored in the log, so a new field needs a default that keeps older tables as they are.

    The defaults are a table among friends, where the host's settings decide the rest.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    hints: bool = True
    take_backs: bool = True
    # Whether a bot takes an absent person's seat after a while, or only when the host asks.
    stand_ins: Literal["automatic", "on-request"] = "automatic"
    # Whether spectators may write while the match is being played.
    spectator_chat: bool = True
    # Whether the host may show a person with nothing to decide their partner's hand.
    open_hands: bool = True
    # How long a turn may take, where zero is no limit. None leaves it to the host.
    turn_seconds: int | None = None
    # Whether the people at the table choose its seats and settings, and can ask for a rematch.
    self_governed: bool = True
    # Whether someone could know the cards beforehand, so that the results count in no progress.
    known_cards: bool = False
    # Whether a teacher sees every hand. It is stored only where one does.
    taught: Annotated[bool, Field(exclude_if=not_)] = False


FRIENDS = Policy()
KNOWN_CARDS = Policy(known_cards=True)
TOURNAMENT = Policy(
    hints=False,
    take_backs=False,
    stand_ins="on-request",
    spectator_chat=False,
    open_hands=False,
    turn_seconds=0,
    self_governed=False,
)
# Its teacher chooses whether there are hints and take-backs.
CLASS = TOURNAMENT.model_copy(update={"known_cards": True, "taught": True})
NIGHT = Policy(hints=False, take_backs=False, self_governed=False)
# Those who have finished know the cards that the other tables are playing.
DUPLICATE_NIGHT = NIGHT.model_copy(update={"spectator_chat": False})
# Its cards could be worked out, but are played on trust, so it counts in progress.
FIXED_DEAL = TOURNAMENT
