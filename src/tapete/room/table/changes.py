"""How one picture of the play differs from the last, so that a move sends only that.

Values decide, never identities: whether an object was rebuilt could depend on hidden cards.
"""

from dataclasses import fields
from functools import cache
from itertools import compress
from operator import is_not
from typing import Any

from tapete.core.frozen import reader
from tapete.room.replies import PlayInfo


def between(before: PlayInfo, after: PlayInfo) -> dict[str, Any]:
    """The fields that differ. Under `view` are those of the view."""
    changed = _differing(before, after, but="view")
    changed["view"] = _differing(before.view, after.view)
    return changed


def _differing(before: object, after: object, but: str = "") -> dict[str, Any]:
    kind: type = type(after)
    read, changed = reader(kind), {}
    olds, news = read(before), read(after)
    for place, name in compress(_places(kind), map(is_not, olds, news)):
        if name != but and olds[place] != news[place]:
            changed[name] = news[place]
    return changed


@cache
def _places(kind: type) -> tuple[tuple[int, str], ...]:
    return tuple(enumerate(field.name for field in fields(kind)))
