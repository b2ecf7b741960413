"""A hint for whoever asks, where the table allows them. The coach gets only what they have seen."""

from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tapete.coach.advice import Hint, hint
from tapete.core.snapshot import Seen
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.table import picture
from tapete.room.table.live import Table
from tapete.room.table.presence import Visitor
from tapete.room.thinking import Thinker

# In seconds. The search stops at the first; the second later, a club player's hint is sent.
_DEADLINE, _GRACE = 1.2, 0.6
_MOVES_SHOWN = 5


def ask(table: Table, visitor: Visitor, seat: int) -> None:
    """The hint follows by itself, so that the socket goes on reading meanwhile."""
    state = table.state
    if not state.allows_hints:
        raise Refusal("no-hints")
    if seat in table.hints_due:
        raise Refusal("too-fast")
    seen = state.snapshot.seen_by(state.plays_as(seat))
    if not seen.offers or state.sees_as(seat) != seen.seat:
        raise Refusal("nothing-to-decide")
    tokens = tuple(offer.token for offer in picture.marked(seen.offers, state))

    async def answer() -> None:
        try:
            found = await _found(table.services.thinker, seen)
        finally:
            table.hints_due.discard(seat)
        # Where remembering is the game, the costs would give a covered card away.
        shown = 0 if state.snapshot.game.tests_memory else _MOVES_SHOWN
        found = replace(found, options=found.options[:shown])
        visitor.send(replies.encode(replies.Hinted(found, tokens)))

    table.hints_due.add(seat)
    table.services.clock.start(answer)


async def _found(thinker: Thinker, seen: Seen[Any]) -> Hint:
    if not await thinker.is_compiling(seen.game):
        with suppress(TimeoutError, BrokenExecutor):
            return await thinker.in_time(partial(hint, seen), _DEADLINE, _GRACE)
    return await thinker.on_thread(partial(hint, seen, search=False))
