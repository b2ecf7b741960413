"""A spectator's request for a seat. It lasts as long as their socket, and the page renews it."""

from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.tables.decision import Decision
from tapete.room.tables.presence import Visitor


def ask(decision: Decision, visitor: Visitor, name: str) -> None:
    """It replaces any that came by another socket, which may be dead."""
    close(decision, visitor)
    decision.live.presence = decision.live.presence.amended(visitor.handle, name=name)
    decision.announce()


def close(decision: Decision, visitor: Visitor) -> None:
    live = decision.live
    for page in live.presence.pages_of(visitor.players[0]):
        live.presence = live.presence.amended(page.handle, name="")


def withdraw(decision: Decision, visitor: Visitor) -> None:
    close(decision, visitor)
    decision.announce()


def refuse(decision: Decision, handle: int) -> None:
    visitor = asker(decision, handle)
    decision.tell(visitor.players[0], replies.SeatNews("refused"))
    withdraw(decision, visitor)


def asker(decision: Decision, handle: int) -> Visitor:
    for visitor in decision.live.presence.asking(decision.live.table):
        if visitor.handle == handle:
            return visitor
    raise Refusal("spectator-gone")
