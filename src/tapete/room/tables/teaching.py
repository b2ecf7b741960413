"""What the teacher of a class does to one of its tables."""

from tapete.room.errors import Refusal
from tapete.room.tables import log, seating, signals
from tapete.room.tables.authorship import MoveMade
from tapete.room.tables.decision import Decision
from tapete.room.tables.state import TableState


def follow(decision: Decision, given: signals.ClassChanged) -> None:
    live, change = decision.live, decision.change()
    was_paused, live.paused = live.paused, given.paused
    seating.impose(change, given.seats)
    if given.policy != live.table.policy:
        change.add(log.PolicySet(policy=given.policy))
    if change.entries:
        decision.commit(change)
    elif was_paused != live.paused:
        decision.announce()


def last_move(state: TableState) -> MoveMade | None:
    """The last that a person made. A bot would only make its own again."""
    return next((made for made in reversed(state.deal.moves) if made.by == "person"), None)


def undo(decision: Decision, asked: signals.Undone) -> None:
    """Back to before the move that the teacher saw, even if play has gone on since."""
    state = decision.live.table
    if asked.take_backs < state.take_backs:
        # A second tap, or the pupils have taken it back themselves.
        return
    for made in state.deal.moves:
        if (made.place, made.by) == (asked.inputs_kept, "person"):
            entry = log.TakenBack(seat=made.seat, inputs_kept=made.place)
            decision.commit(decision.change().add(entry))
            return
    raise Refusal("class-nothing-to-undo")
