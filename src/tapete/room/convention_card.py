"""A bridge pair's convention card, as a browser sends it and is sent it."""

from typing import Any, Literal

from pydantic import model_validator

from tapete.bots.bridge.card import WrittenCard, written
from tapete.games.bridge import conventions
from tapete.room.tables.log import Frozen


class ConventionCard(Frozen):
    """A switch that is left out is as the system sets it."""

    system: Literal["sayc", "two-over-one", "five-card-major"] = "sayc"
    notrump: Literal["12-14", "14-16", "15-17", "16-18"] = "15-17"
    transfers: bool = True
    weak_twos: bool = True
    keycard: bool = False
    splinters: bool = False
    inverted_minors: bool = False
    drury: bool = False
    checkback: bool = False
    lebensohl: bool = False
    bergen: bool = False
    support_doubles: bool = False
    minor_transfers: bool = False
    smolen: bool = False
    two_way_checkback: bool = False
    notrump_defence: Literal["natural", "landy", "multi-landy", "cappelletti"] = "natural"

    @model_validator(mode="before")
    @classmethod
    def _from_system(cls, given: Any) -> Any:
        system = given.get("system") if isinstance(given, dict) else None
        return conventions.values(system) | given if system in [*conventions.SYSTEMS] else given

    def checked(self) -> dict[str, Any]:
        """Its values, or a refusal that names the switch which its system cannot take."""
        conventions.check(values := self.model_dump())
        return values

    def written(self) -> WrittenCard:
        return written(conventions.read(self.checked()))
