"""The room's own refusals."""

from tapete.core.errors import TapeteError


class Refusal(TapeteError):
    """A request that the room turns down, having changed nothing."""


class CannotStart(TapeteError):
    """A setting or a circumstance that keeps the room from opening."""
