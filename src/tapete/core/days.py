"""Days of the calendar, as UTC has them."""

from contextlib import suppress
from datetime import UTC, date, datetime

from tapete.core.errors import BadRules, quoted

Day = date


def read_day(value: object) -> Day:
    """A date, or one written as `2027-01-31`. A time that has a zone gives its day in UTC."""
    if isinstance(value, datetime):
        return (value.astimezone(UTC) if value.tzinfo else value).date()
    if isinstance(value, date):
        return value
    if isinstance(value, str):
        with suppress(ValueError):
            return date.fromisoformat(value)
    raise BadRules("bad-date", value=quoted(repr(value)))
