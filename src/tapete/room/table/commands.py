"""What a visitor's message does to a table."""

from tapete.bots import ROSTERS
from tapete.core.errors import TapeteError
from tapete.core.game import Act
from tapete.room import replies, requests, words
from tapete.room.errors import Refusal
from tapete.room.table import hints, log, seating, take_back
from tapete.room.table.attempt import Attempt
from tapete.room.table.live import Table
from tapete.room.table.presence import Visitor
from tapete.room.table.state import Change


async def handle(table: Table, visitor: Visitor, command: requests.Command) -> None:
    """Carry out a command, or tell its sender why not."""
    # Read before the lock: waiting for another's commit is not part of a reaction.
    arrived_at = table.services.clock.now()
    try:
        match command:
            case requests.Explain():
                await _explain(table, visitor)
            case requests.AskHint():
                hints.ask(table, visitor, _own_seat(table, visitor))
            case requests.SetCounting():
                table.show_count(visitor, command.on)
            case _:
                async with table.lock:
                    await _under_lock(table, visitor, command, arrived_at)
    except TapeteError as error:
        table.services.meters.refusals[error.code] += 1
        move_id = command.id if isinstance(command, requests.MakeMove) else None
        visitor.send(replies.encode(replies.refused(error, move_id)))


async def _under_lock(table: Table, visitor: Visitor, command: requests.Command, at: float) -> None:
    match command:
        case requests.MakeMove():
            await _move(table, visitor, command, at)
        case requests.TakeBack():
            seat = _own_seat(table, visitor)
            await table.weigh_take_back(take_back.propose(table.state, seat, table.take_back))
        case requests.AnswerTakeBack():
            seat = _own_seat(table, visitor)
            await table.weigh_take_back(take_back.answer(table.take_back, seat, command.agrees))
        case _:
            await table.commit(await _change(table, visitor, command))


async def _move(table: Table, visitor: Visitor, command: requests.MakeMove, at: float) -> None:
    move = table.state.snapshot.game.parse(command.move)
    seat, raced = table.state.plays_as(_own_seat(table, visitor)), command.reaction_ms is not None
    alert = None if command.alert is None else _alert_text(table, command.alert)
    mark = table.state.token_mark
    token = command.token.removesuffix(mark) if command.token.endswith(mark) else ""
    attempt = Attempt(seat, move, token, visitor, command.id, raced, alert)
    if attempt.move_id in table.move_ids:
        table.acknowledge(attempt)
    else:
        await table.races.submit(attempt, at, command.reaction_ms)
        table.services.meters.answers.add(table.services.clock.now() - at)


async def _explain(table: Table, visitor: Visitor) -> None:
    snapshot = table.state.snapshot
    explain, view = ROSTERS[snapshot.game.name].explain, snapshot.view(None)
    if explain is None:
        raise Refusal("nothing-to-explain")
    glosses = await table.services.thinker.on_thread(lambda: explain(view))
    visitor.send(replies.encode(replies.Explanation(glosses)))


def _alert_text(table: Table, text: str) -> str:
    if not table.state.snapshot.game.partnerships:
        raise Refusal("nothing-to-explain")
    return text.strip() and words.clean(text, "chat", table.services.config.limits.chat_length)


async def _change(table: Table, visitor: Visitor, command: requests.Command) -> Change:
    state, config = table.state, table.services.config
    change = Change(state)
    if state.event:
        _require_fit_for_event(table, visitor, command)
    match command:
        case requests.Sit():
            _sit(table, visitor, command, change)
        case requests.Leave():
            seating.leave(change, _own_seat(table, visitor))
            visitor.name = ""
        case requests.Say():
            seat = state.seat_of(visitor.players)
            text = words.clean(command.text, "chat", config.limits.chat_length)
            name = visitor.name if seat is None else state.seats[seat].name
            change.add(log.Said(name=name, seat=seat, text=text))
        case requests.ReadSheet():
            seat = _own_seat(table, visitor)
            current = state.phase == "sheet" and command.deal == state.snapshot.standing.deals
            if current and seat not in state.sheet_read:
                change.add(log.SheetRead(seat=seat))
        case requests.Dismiss():
            seat = _own_seat(table, visitor)
            if any((look.seat, look.id) == (seat, command.look) for look in state.looks):
                change.add(log.LookDismissed(seat=seat, look=command.look))
        case requests.Alert():
            seat, text = _own_seat(table, visitor), _alert_text(table, command.text)
            movers = [step.seat for step in state.snapshot.inputs if isinstance(step, Act)]
            if command.move not in range(len(movers)) or movers[command.move] != seat:
                raise Refusal("not-your-move")
            change.add(log.Alerted(seat=seat, move=command.move, text=text))
        case requests.Decline():
            table.races.decline(_own_seat(table, visitor), command.race)
        case requests.Rematch():
            _own_seat(table, visitor)
            await _rematch(table, change)
        case _:
            assert isinstance(command, requests.HostCommand)
            if table.presence.host(state) not in visitor.players:
                raise Refusal("host-only")
            seating.run(change, command, table.presence, config.dealer)
    return change


def _require_fit_for_event(table: Table, visitor: Visitor, command: requests.Command) -> None:
    """The event decides the seats and the settings. The table may only cover for the absent."""
    state = table.state
    match command:
        case requests.Say():
            if state.phase != "over" and state.seat_of(visitor.players) is None:
                raise Refusal("spectators-are-silent")
        case requests.SetBot(seat=seat):
            state.snapshot.check_seat(seat)
            if not state.seats[seat].player or command.level != state.settings.level:
                raise Refusal("director-only")
        case requests.Alert() | requests.ReadSheet():
            pass
        case _:
            raise Refusal("director-only")


def _sit(table: Table, visitor: Visitor, command: requests.Sit, change: Change) -> None:
    state = table.state
    name = words.clean(command.name, "name", table.services.config.limits.name_length)
    has_room = state.phase == "gathering" and not all(seat.player for seat in state.seats)
    if has_room or state.seat_of(visitor.players) is not None:
        seating.sit(change, visitor.players, name, command.seat)
    else:
        visitor.name = name
        table.announce()


async def _rematch(table: Table, change: Change) -> None:
    state = table.state
    if state.phase != "over":
        raise Refusal("match-not-over")
    if state.rematch is None:
        seats = [s.model_copy(update={"bot": None}) if s.player else s for s in state.seats]
        again = seating.open_table(state.snapshot, state.settings, state.host, seats)
        seating.start(again, table.services.config.dealer)
        change.add(log.RematchOpened(table=await table.services.create(again)))


def _own_seat(table: Table, visitor: Visitor) -> int:
    seat = table.state.seat_of(visitor.players)
    if seat is None:
        raise Refusal("not-seated")
    return seat
