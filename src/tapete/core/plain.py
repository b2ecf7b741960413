"""Frozen values as JSON-ready data."""

from dataclasses import fields, is_dataclass
from typing import Any


def plain(value: object) -> Any:
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
