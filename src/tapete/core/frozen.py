"""Quicker ways to make frozen dataclasses with slots, for the values that every move rebuilds.

Their own `__init__` goes round the freeze once for each field, which was a tenth of a move's cost.
"""

from collections.abc import Callable
from dataclasses import MISSING, field, fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

__all__ = ["builder", "replace"]

P = ParamSpec("P")
T = TypeVar("T")


def builder(kind: Callable[P, T]) -> Callable[P, T]:
    """Called like the class. It fills an unfrozen twin, which then changes class."""
    return cast("Callable[P, T]", _twin(kind))


@cache
def _reader(kind: Any) -> Callable[[object], tuple[Any, ...]]:
    """Reads all the fields, of which there must be two or more."""
    return attrgetter(*(each.name for each in fields(kind)))


@cache
def _twin(kind: Any) -> type:
    def freeze(self: object) -> None:
        self.__class__ = kind

    members = [
        (each.name, each.type, field(default=each.default))
        if each.default_factory is MISSING
        else (each.name, each.type, field(default_factory=each.default_factory))
        for each in fields(kind)
    ]
    return make_dataclass(kind.__name__, members, namespace={"__post_init__": freeze}, slots=True)


if TYPE_CHECKING:
    # It is used in the same way, and the checker knows its fields.
    from dataclasses import replace
else:

    def replace(value: T, /, **changes: object) -> T:
        kind = type(value)
        copy = _twin(kind)(*_reader(kind)(value))
        for name, new in changes.items():
            object.__setattr__(copy, name, new)
        return copy
