"""What a visitor's command does to a table."""

from tapete.core.game import Act
from tapete.room import replies, requests, words
from tapete.room.errors import Refusal
from tapete.room.tables import (
    blunder_check,
    log,
    payloads,
    racing,
    seat_requests,
    seating,
    slow,
    take_back,
)
from tapete.room.tables.attempt import Attempt
from tapete.room.tables.decision import Decision
from tapete.room.tables.fold import Change
from tapete.room.tables.live import Live
from tapete.room.tables.presence import Visitor
from tapete.room.tables.signals import CheckMove, FindHint, OpenRematch
from tapete.room.tables.state import TableState

# The commands that a table takes only if it governs itself.
_GOVERNING = requests.Sit | requests.Leave | requests.Rematch | requests.HostCommand


def carry_out(
    decision: Decision, visitor: Visitor, command: requests.Command, arrived_at: float
) -> None:
    live, state = decision.live, decision.live.table
    # A page asks for a catch-up by itself, so that is no sign of its player.
    if visitor.unattended and not isinstance(command, requests.AskCatchUp):
        live.presence = live.presence.amended(visitor.handle, unattended=False)
    if isinstance(command, requests.MakeMove):
        _move(decision, visitor, command, arrived_at)
        return
    if live.paused and isinstance(command, requests.TakeBack | requests.AnswerTakeBack):
        raise Refusal("class-paused")
    if state.fixed and isinstance(command, _GOVERNING):
        raise Refusal("fixed-deal")
    if not state.policy.self_governed and isinstance(command, _GOVERNING):
        _require_stand_in(state, command)
    match command:
        case requests.AskHint():
            _ask_hint(decision, visitor)
        case requests.SetCounting():
            live.presence = live.presence.amended(visitor.handle, counting=command.on)
            decision.update([live.presence.visitors[visitor.handle]], play=True)
        case requests.TakeBack():
            _ask_take_back(decision, _own_seat(state, visitor))
        case requests.AnswerTakeBack():
            seat = _own_seat(state, visitor)
            decision.weigh_take_back(take_back.answer(live.take_back, seat, command.agrees))
        case requests.Decline():
            racing.decline(decision, _own_seat(state, visitor), command.race)
        case requests.Rematch():
            _ask_rematch(decision, visitor)
        case requests.WithdrawRequest():
            seat_requests.withdraw(decision, visitor)
        case _ if isinstance(command, requests.SlowCommand):
            slow.carry_out(decision, visitor, _own_seat(state, visitor), command)
        case _ if isinstance(command, requests.HostCommand):
            _govern(decision, visitor, command)
        case _:
            decision.commit(_change(decision, visitor, command))


def make_checked(decision: Decision, asked: CheckMove) -> None:
    """The table may have changed while the coach thought, so the move passes every test again."""
    sender, command = asked.check.attempt.sender, asked.command.model_copy(update={"check": False})
    assert sender
    _move(decision, sender, command, decision.now)


def _govern(decision: Decision, visitor: Visitor, command: requests.HostCommand) -> None:
    live, state, change = decision.live, decision.live.table, decision.change()
    if live.presence.host(state, decision.now) not in visitor.players:
        raise Refusal("host-only")
    if isinstance(command, requests.SetBot):
        live.context.config.require_outside_bot(command.outside)
    # A table may still have a player that the room no longer offers.
    if isinstance(command, requests.SetSettings) and (
        command.settings.outside != state.settings.outside
    ):
        live.context.config.require_outside_bot(command.settings.outside)
    match command:
        case requests.RefuseSeat():
            seat_requests.refuse(decision, command.spectator)
        case requests.GiveSeat():
            state.snapshot.check_seat(command.seat)
            asker = seat_requests.asker(decision, command.spectator)
            seating.give_seat(change, command.seat, asker, live.presence)
            seat_requests.close(decision, asker)
            decision.tell(asker.players[0], replies.SeatNews("given"))
        case _:
            seating.host_command(change, command, live.presence, live.context.config.dealer)
    decision.commit(change)
    for player in change.state.removed - state.removed:
        decision.tell(player, replies.SeatNews("removed"))


def _move(decision: Decision, visitor: Visitor, command: requests.MakeMove, at: float) -> None:
    state = decision.live.table
    move = state.snapshot.game.parse(command.move)
    own = _own_seat(state, visitor)
    seat, raced = state.plays_as(own), command.reaction_ms is not None
    alert = None if command.alert is None else _alert_text(decision.live, command.alert)
    mark = state.token_mark
    token = command.token.removesuffix(mark) if command.token.endswith(mark) else ""
    attempt = Attempt(seat, move, token, visitor, command.id, raced, alert)
    if state.has_move(attempt.move_id):
        # It had its effect when it was first sent.
        decision.update([visitor], ack=attempt)
    elif decision.live.paused:
        raise Refusal("class-paused")
    elif state.is_held_back(seat):
        raise Refusal("objection-first")
    elif not (command.check and blunder_check.holds(decision, own, attempt, command)):
        racing.submit(decision, attempt, at, command.reaction_ms)


def _ask_take_back(decision: Decision, seat: int) -> None:
    live, state = decision.live, decision.live.table
    proposal = take_back.propose(state, seat, live.take_back)
    asked = (state.seats[number].player for number in proposal.awaited(state))
    if state.is_slow and not all(map(live.presence.here, asked)):
        # Their answers could take days, and play would have gone on meanwhile.
        raise Refusal("take-back-absent")
    decision.weigh_take_back(proposal)


def _ask_hint(decision: Decision, visitor: Visitor) -> None:
    """The coach is given only what the seat has seen."""
    live, state = decision.live, decision.live.table
    seat = _own_seat(state, visitor)
    if not state.allows_hints:
        raise Refusal("no-hints")
    if seat in live.hints_due:
        raise Refusal("too-fast")
    seen = state.snapshot.seen_by(state.plays_as(seat))
    if not seen.offers or state.sees_as(seat) != seen.seat:
        raise Refusal("nothing-to-decide")
    if seat not in state.deal.hinted:
        decision.record(decision.change().add(log.HintAsked(seat=seat)))
    live.hints_due |= {seat}
    tokens = tuple(offer.token for offer in payloads.marked(seen.offers, state))
    decision.effects.append(FindHint(visitor.handle, seat, seen, tokens))


def _ask_rematch(decision: Decision, visitor: Visitor) -> None:
    context, state = decision.live.context, decision.live.table
    _own_seat(state, visitor)
    if state.phase != "over":
        raise Refusal("match-not-over")
    if state.rematch is None:
        again = seating.rematch(state, context.config.dealer, context.random.getrandbits(53))
        decision.effects.append(OpenRematch(again))


def _change(decision: Decision, visitor: Visitor, command: requests.Command) -> Change:
    live, state, change = decision.live, decision.live.table, decision.change()
    match command:
        case requests.Sit():
            _sit(decision, visitor, command, change)
        case requests.Leave():
            seating.leave(change, _own_seat(state, visitor))
        case requests.Say():
            change.add(_said(live, visitor, command.text))
        case requests.ReadSheet():
            seat = _own_seat(state, visitor)
            current = state.phase == "sheet" and command.deal == state.snapshot.standing.deals
            if current and seat not in state.sheet_read:
                change.add(log.SheetRead(seat=seat))
        case requests.Dismiss():
            seat = _own_seat(state, visitor)
            if any((look.seat, look.id) == (seat, command.look) for look in state.looks):
                change.add(log.LookDismissed(seat=seat, look=command.look))
        case requests.Alert():
            seat, text = _own_seat(state, visitor), _alert_text(live, command.text)
            movers = [step.seat for step in state.snapshot.inputs if isinstance(step, Act)]
            if command.move not in range(len(movers)) or movers[command.move] != seat:
                raise Refusal("not-your-move")
            change.add(log.Alerted(seat=seat, move=command.move, text=text))
    return change


def _require_stand_in(state: TableState, command: requests.Command) -> None:
    """A table that does not govern itself may only put its usual bot over a person's seat."""
    if isinstance(command, requests.SetBot):
        state.snapshot.check_seat(command.seat)
        is_usual = command.level == state.settings.level and not command.outside
        if state.seats[command.seat].player and is_usual:
            return
    raise Refusal("teacher-only" if state.policy.taught else "director-only")


def _sit(decision: Decision, visitor: Visitor, command: requests.Sit, change: Change) -> None:
    live, state = decision.live, decision.live.table
    name = words.clean(command.name, "name", live.context.config.limits.name_length)
    has_room = state.phase == "gathering" and not all(seat.player for seat in state.seats)
    if has_room or state.seat_of(visitor.players) is not None:
        seating.sit(change, visitor.players, name, command.seat)
        seat_requests.close(decision, visitor)
    else:
        seat_requests.ask(decision, visitor, name)


def _said(live: Live, visitor: Visitor, text: str) -> log.Said:
    state, seat = live.table, live.table.seat_of(visitor.players)
    if seat is None and state.phase != "over" and not state.policy.spectator_chat:
        raise Refusal("spectators-are-silent")
    text = words.clean(text, "chat", live.context.config.limits.chat_length)
    name = visitor.name if seat is None else state.seats[seat].name
    return log.Said(name=name, seat=seat, text=text)


def _alert_text(live: Live, text: str) -> str:
    if not live.table.snapshot.game.partnerships:
        raise Refusal("nothing-to-explain")
    return text.strip() and words.clean(text, "chat", live.context.config.limits.chat_length)


def _own_seat(state: TableState, visitor: Visitor) -> int:
    seat = state.seat_of(visitor.players)
    if seat is None:
        raise Refusal("not-seated")
    return seat
