"""What a tournament's watcher is sent: all of it once, and from then on only what differs."""

from dataclasses import dataclass, fields
from typing import Any, Literal

from tapete.room import replies


@dataclass(frozen=True, slots=True)
class EventChanges:
    # The keys of the event that have new values.
    values: dict[str, Any]
    # For each list that has kept its length, its new items by their places.
    items: dict[str, dict[int, Any]]
    type: Literal["event-changes"] = "event-changes"


def news(event: Any, before: Any | None) -> str | None:
    """Both are a game's description of its tournament, as a dataclass."""
    if before is None:
        return replies.encode({"type": "event", "event": event})
    changes = EventChanges({}, {})
    for name in (field.name for field in fields(event)):
        old, new = getattr(before, name), getattr(event, name)
        if isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
            if differing := {n: item for n, item in enumerate(new) if item != old[n]}:
                changes.items[name] = differing
        elif old != new:
            changes.values[name] = new
    return replies.encode(changes) if changes.values or changes.items else None
