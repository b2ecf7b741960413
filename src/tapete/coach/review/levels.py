"""The accuracy of each level of bot, as `benchmarks/accuracy.py` has measured it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import json

from tapete.bots.strategy import Level
from tapete.coach.review.accuracy import Average

FILE = Path(__file__).with_name("levels.json")
# By game, and then by variant.
Measured = dict[str, dict[str, dict[Level, Average]]]


def levels_at(game: str, variant: str) -> Mapping[Level, Average]:
    """Nothing for a variant that has not been measured."""
    return measured().get(game, {}).get(variant, {})


@cache
def measured() -> Measured:
    return json.decode(FILE.read_bytes(), type=Measured)
