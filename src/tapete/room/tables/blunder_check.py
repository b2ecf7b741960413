"""Holds a move while the coach checks it, and asks its player about one that is costly."""

from dataclasses import replace

from tapete.coach.review.deal import ReviewPosition
from tapete.core.game import Act
from tapete.room import replies, requests
from tapete.room.errors import Refusal
from tapete.room.tables import log, signals
from tapete.room.tables.attempt import Attempt
from tapete.room.tables.decision import Decision
from tapete.room.tables.live import Check


def holds(decision: Decision, seat: int, attempt: Attempt, command: requests.MakeMove) -> bool:
    """Whether a move that asks to be checked must wait. `seat` is its player's own."""
    live, state = decision.live, decision.live.table
    if not state.allows_blunder_check or live.holds(attempt.seat):
        return False
    # A race is won on time, so an entry in one is never held up.
    if attempt.raced or attempt.offer_in(state.snapshot).race == "enters":
        return False
    if not ReviewPosition(state.snapshot, Act(attempt.seat, attempt.move)).is_decision:
        return False
    if live.check and live.check.is_of(state, attempt):
        return _holds_again(decision, live.check, attempt)
    # From the first check on, or progress would keep just the deals that had no blunder.
    if seat not in state.deal.hinted:
        decision.record(decision.change().add(log.HintAsked(seat=seat)))
    live.check = Check(attempt, state.take_backs)
    seen = state.snapshot.seen_by(attempt.seat)
    decision.effects.append(signals.CheckMove(live.check, seen, command))
    return True


def conclude(decision: Decision, checked: signals.MoveChecked) -> bool:
    """Ask about a blunder, or return True for a move that is to go on as if it had just come."""
    live, check, found = decision.live, checked.asked.check, checked.blunder
    attempt = check.attempt
    assert attempt.id
    if live.check is check:
        live.check = None
    offers = live.table.snapshot.offers(attempt.seat)
    is_open = check.is_of(live.table, attempt) and any(o.token == attempt.token for o in offers)
    if found is None or not is_open:
        return True
    # Where remembering is the game, the cost would give a covered card away.
    cost = None if live.table.snapshot.game.tests_memory else found.cost
    question = replies.Blunder(attempt.id, found.reason, cost)
    live.check = replace(check, question=question)
    _ask(decision, attempt, question)
    return False


def abandon(decision: Decision, failed: signals.CheckedMoveRefused) -> None:
    if decision.live.check is failed.check:
        decision.live.check = None
    decision.refuse(failed.check.attempt, failed.error)


def _holds_again(decision: Decision, check: Check, attempt: Attempt) -> bool:
    """A decision is checked once. A second tap or a resend must not pass for the answer."""
    if check.question is None:
        if attempt.id != check.attempt.id:
            raise Refusal("stale-move")
        return True
    if attempt.move != check.attempt.move:
        return False
    assert attempt.id
    _ask(decision, attempt, replace(check.question, id=attempt.id))
    return True


def _ask(decision: Decision, attempt: Attempt, question: replies.Blunder) -> None:
    """All of the player's pages hear, as the sender may have reconnected."""
    assert attempt.sender
    decision.tell(attempt.sender.players[0], question)
