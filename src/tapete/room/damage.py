"""Stored values that cannot be read. Each costs only its own item, and gets a line in the log."""

import logging
from collections.abc import Hashable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from pydantic import TypeAdapter

_log = logging.getLogger(__name__)

T = TypeVar("T")


@lru_cache(maxsize=1024)
def report(what: str, item: Hashable) -> None:
    """Once for each item, as pages ask again and again. An id is a link, so it is not logged."""
    _log.warning("a stored %s cannot be read", what, extra={"event": "damaged-value"})


def from_json(shape: TypeAdapter[T], text: Any, what: str, item: Hashable) -> T | None:
    try:
        return shape.validate_json(text)
    except ValueError:
        report(what, item)
        return None


def from_row(shape: type[T], row: Any, what: str, item: Hashable) -> T | None:
    """A dataclass, from the columns that it names. SQLite lets any column hold any type."""
    try:
        return msgspec.convert(row, shape, from_attributes=True)
    except msgspec.ValidationError:
        report(what, item)
        return None
