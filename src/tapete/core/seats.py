"""Values kept by seat."""

from typing import TypeVar

T = TypeVar("T")


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    """The same tuple with one value replaced or, just past its end, added."""
    return (*values[:place], value, *values[place + 1 :])


def best(scores: tuple[int, ...], lowest: bool) -> tuple[int, ...]:
    """The seats that share the best score."""
    top = min(scores) if lowest else max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == top)
