"""The operations that change a pad. The page's types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import Field

from tapete.room.requests import Request

_DealId = Annotated[str, Field(max_length=64)]


class _Operation(Request):
    # A resend has the same `id` and `attempt`, and no further effect. A writer who has had no
    # answer and alters the operation raises `attempt`: it then supersedes the earlier ones.
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    attempt: Annotated[int, Field(ge=0, lt=2**31)] = 0


class AddDeal(_Operation):
    """The new deal takes the operation's id."""

    type: Literal["add"]
    # The version of the pad that the writer saw.
    seen: int
    figures: Any
    # True if the writer knows that the last deal has the same figures.
    repeat: bool = False


class CorrectDeal(_Operation):
    """It also restores the deal, if the writer has seen that it was deleted."""

    type: Literal["correct"]
    deal: _DealId
    seen: int
    figures: Any


class DeleteDeal(_Operation):
    type: Literal["delete"]
    deal: _DealId
    seen: int


class RestoreDeal(_Operation):
    type: Literal["restore"]
    deal: _DealId


class RenameSeats(_Operation):
    type: Literal["rename"]
    # None leaves a seat's name as it is.
    names: list[str | None]


DealOperation = AddDeal | CorrectDeal | DeleteDeal | RestoreDeal
PadOperation = Annotated[DealOperation | RenameSeats, Field(discriminator="type")]
