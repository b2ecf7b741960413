"""Taking a move back: at once against bots, and otherwise when the other people agree."""

from dataclasses import dataclass, replace

from tapete.core.game import Input
from tapete.room.errors import Refusal
from tapete.room.tables import log
from tapete.room.tables.state import TableState


@dataclass(frozen=True, slots=True)
class Proposal:
    """It is not stored: after a restart, the player asks again."""

    seat: int
    # The move itself, so that the proposal lapses once that is no longer their last.
    move: Input
    agreed: frozenset[int]

    def stands_in(self, state: TableState) -> bool:
        place = last_move(state, self.seat)
        return place is not None and state.snapshot.inputs[place] is self.move

    def awaited(self, state: TableState) -> tuple[int, ...]:
        return tuple(seat for seat in state.people_playing() if seat not in self.agreed)


def last_move(state: TableState, seat: int) -> int | None:
    """The place, among this deal's inputs, of the move that a person could take back."""
    if not state.allows_take_backs:
        return None
    for made in reversed(state.deal.moves):
        if made.seat == seat and made.by == "person":
            return made.place
    return None


def propose(state: TableState, seat: int, standing: Proposal | None) -> Proposal:
    if not state.allows_take_backs:
        raise Refusal("no-take-backs")
    place = last_move(state, seat)
    if place is None:
        raise Refusal("nothing-to-take-back")
    if standing and standing.seat != seat:
        raise Refusal("take-back-asked")
    return standing or Proposal(seat, state.snapshot.inputs[place], frozenset([seat]))


def answer(standing: Proposal | None, seat: int, agrees: bool) -> Proposal | None:
    return replace(standing, agreed=standing.agreed | {seat}) if standing and agrees else None


def entry(state: TableState, proposal: Proposal) -> log.TakenBack:
    place = last_move(state, proposal.seat)
    assert place is not None
    return log.TakenBack(seat=proposal.seat, inputs_kept=place)
