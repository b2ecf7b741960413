"""How one picture of the play differs from the last, so that a move sends only that.

Values are compared, never identities: whether an object was rebuilt could depend on hidden cards.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from tapete.room.replies import PlayInfo


def between(before: PlayInfo, after: PlayInfo) -> dict[str, Any]:
    """The fields that differ. Under `view` are those of the view."""
    changed = _differing(before, after)
    changed["view"] = _differing(before.view, after.view)
    return changed


def _differing(before: object, after: object) -> dict[str, Any]:
    kind: type = type(after)
    names, read = _fields(kind)
    return {
        name: new
        for name, old, new in zip(names, read(before), read(after), strict=True)
        if old is not new and old != new
    }


@cache
def _fields(kind: type) -> tuple[tuple[str, ...], Callable[[object], tuple[Any, ...]]]:
    names = tuple(field.name for field in fields(kind) if (kind, field.name) != (PlayInfo, "view"))
    return names, attrgetter(*names)
