"""How the play differs from what a visitor was last sent, so that a move sends only that.

Values decide, never identities: whether an object was rebuilt could depend on hidden cards.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from itertools import compress
from operator import attrgetter, is_not
from typing import Any

from tapete.room.replies import PlayInfo


class Shown:
    """The play as one visitor was last told it."""

    __slots__ = ("_play", "_view")

    def __init__(self, play: PlayInfo) -> None:
        self._play, self._view = _Fields(play, but="view"), _Fields(play.view)

    def change_to(self, play: PlayInfo) -> dict[str, Any]:
        """Returns the fields that differ. Under `view` are those of the view."""
        changed = self._play.change_to(play)
        changed["view"] = self._view.change_to(play.view)
        return changed


class _Fields:
    __slots__ = ("_places", "_read", "_values")

    def __init__(self, value: object, but: str = "") -> None:
        kind: type = type(value)
        self._places, self._read = _layout(kind, but)
        self._values = self._read(value)

    def change_to(self, value: object) -> dict[str, Any]:
        olds, changed = self._values, {}
        news = self._values = self._read(value)
        for place, name in compress(self._places, map(is_not, olds, news)):
            if olds[place] != news[place]:
                changed[name] = news[place]
        return changed


@cache
def _layout(kind: type, but: str) -> tuple[list[tuple[int, str]], Callable[[object], Any]]:
    names = [field.name for field in fields(kind) if field.name != but]
    return list(enumerate(names)), attrgetter(*names)
