"""Changes of seat, rules and settings. Each adds entries to a change, or refuses."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from secrets import randbits

from tapete import games
from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.core import record
from tapete.core.errors import unknown
from tapete.core.game import Act, Shuffled, Stop
from tapete.core.moves import Move
from tapete.core.plain import plain
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.room import requests
from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.tables import log
from tapete.room.tables.fold import Change
from tapete.room.tables.policy import FRIENDS, Policy
from tapete.room.tables.presence import Presence, Visitor
from tapete.room.tables.state import TableState

_EMPTY = log.Seat()


def open_table(
    rules: Snapshot,
    settings: log.Settings,
    host: Player,
    seats: Sequence[log.Seat],
    policy: Policy = FRIENDS,
    parent: str | None = None,
    bot_seed: int | None = None,
) -> Change:
    seed = randbits(53) if bot_seed is None else bot_seed
    change = Change.opening(log.Setup(header=record.header(rules), bot_seed=seed))
    if parent:
        change.add(log.Assigned(event=parent))
    if policy != change.state.policy:
        change.add(log.PolicySet(policy=policy))
    _adjust(change, settings)
    return change.add(log.Seating(host=host, seats=_fitted(seats, rules.rules.seats)))


def start(change: Change, dealer: Dealer) -> None:
    """Fill the empty seats with bots, and deal."""
    state = change.state
    _require_gathering(state)
    bot = _bot_for(state)
    _reseat(change, {n: bot for n, seat in enumerate(state.seats) if not (seat.player or seat.bot)})
    assert state.snapshot.pending.shuffle
    change.play(dealer.shuffle(state.snapshot.pending.shuffle))


def make_moves(change: Change, moves: Iterable[Move]) -> None:
    """Make a deal's first moves for its players, as in a fixed auction. None can be taken back."""
    for move in moves:
        change.play(Act(change.state.snapshot.pending.must[0], move), log.FORCED)
        if not change.state.snapshot.pending.must:
            raise Refusal("bad-message", field="moves", problem="too_long")


def rematch(state: TableState, dealer: Dealer, bot_seed: int) -> Change:
    """A new table with the same rules, as this release has them, and the same people.

    A single deal whose cards were given, such as a file's board, is dealt again as it was,
    with any fixed calls.
    """
    played = state.snapshot
    rules = Snapshot.reopen(games.find(played.game.name), played.preset, plain(played.rules))
    seats = [s.with_bot(None) if s.player else s.with_bot(s.bot, s.outside) for s in state.lineup]
    same_cards = state.policy.known_cards and played.rules.deals == 1
    if same_cards:
        pack = next(played.history())
        assert isinstance(pack, Shuffled)
        dealer = Dealer(stacked={1: pack.cards})
    policy = state.policy.model_copy(update={"known_cards": same_cards})
    again = open_table(rules, state.settings, state.host, seats, policy, bot_seed=bot_seed)
    for seat in seats:
        if seat.player and seat.player in state.plays_forced:
            again.add(log.ForcedCardsSet(player=seat.player, on=True))
    if state.grouped:
        again.add(state.grouped)
    start(again, dealer)
    if same_cards and state.finished:
        inputs = list(played.history())
        for made in takewhile(lambda made: made.by == "room", state.finished[0].notes.moves):
            again.play(inputs[made.place], log.FORCED)
    return again


def sit(change: Change, players: Sequence[Player], name: str, wanted: int | None) -> None:
    state = change.state
    own = state.seat_of(players)
    if own is not None and wanted in (None, own):
        amend(change, own, name=name)
        return
    _require_gathering(state)
    free = [number for number, seat in enumerate(state.seats) if not seat.player]
    if not free:
        raise Refusal("table-full")
    if wanted is None:
        host = state.seat_of([state.host])
        pairing = state.snapshot.game.partnerships and state.settings.guest_is_partner
        opposite = (host + 2) % 4 if pairing and host is not None else None
        wanted = min(free, key=lambda n: (n != opposite, state.seats[n].bot is not None))
    if _seat(state, wanted).player:
        raise Refusal("seat-taken")
    player = state.host if state.host in players else players[0]
    vacated = {} if own is None else {own: _EMPTY}
    _reseat(change, vacated | {wanted: log.Seat(player=player, name=name)})


def leave(change: Change, seat: int) -> None:
    state = change.state
    _reseat(change, {seat: _EMPTY if state.phase == "gathering" else _bot_for(state)})


def forget(change: Change, player: Player) -> None:
    """Give a deleted player's seat up, and take their name off all that they played."""
    own = [number for number, seat in enumerate(change.state.lineup) if seat.player == player]
    change.add(log.Forgotten(player=player))
    for number in own:
        leave(change, number)


def unseat(change: Change, player: Player) -> None:
    """For someone who is no longer in the table's group."""
    for number in [n for n, seat in enumerate(change.state.lineup) if seat.player == player]:
        leave(change, number)


def impose(change: Change, seats: Sequence[log.Seat]) -> None:
    """Follow a tournament's or a night's seating, but keep a bot that is over someone absent."""
    pairs = enumerate(zip(change.state.seats, seats, strict=True))
    _reseat(
        change,
        {
            number: new.with_bot(old.bot, old.outside)
            if new.player and new.player == old.player
            else new
            for number, (old, new) in pairs
        },
    )


def amend(change: Change, number: int, **changes: object) -> None:
    _reseat(change, {number: _seat(change.state, number).model_copy(update=changes)})


def put_bot(change: Change, number: int, level: Level | None, outside: str | None = None) -> None:
    """Whoever has the seat keeps it."""
    _reseat(change, {number: _seat(change.state, number).with_bot(level, outside)})


def host_command(
    change: Change, command: requests.HostCommand, presence: Presence, dealer: Dealer
) -> None:
    state = change.state
    match command:
        case requests.Start():
            start(change, dealer)
        case requests.StopMatch():
            change.play(Stop())
        case requests.SetSettings():
            _adjust(change, command.settings)
        case requests.SetRules():
            _require_gathering(state)
            rules = Snapshot.open(
                games.find(state.snapshot.game.name), command.preset, command.options
            )
            change.add(
                log.Setup(header=record.header(rules), bot_seed=state.bot_seed),
                log.Seating(host=state.host, seats=_fitted(state.seats, rules.rules.seats)),
            )
        case requests.SwapSeats(one=one, other=other):
            _require_gathering(state)
            _reseat(change, {one: _seat(state, other), other: _seat(state, one)})
        case requests.SetBot():
            _set_bot(change, command, presence)
        case requests.SetHeadStart():
            amend(change, command.seat, head_start_ms=command.ms)


def _adjust(change: Change, settings: log.Settings) -> None:
    _require_level(change.state, settings.level)
    if settings.turn_hours and change.state.snapshot.game.tests_memory:
        raise Refusal("no-slow-table")
    change.add(log.Adjusted(settings=settings))


def _set_bot(change: Change, command: requests.SetBot, presence: Presence) -> None:
    state, number, level = change.state, command.seat, command.level
    outside = command.outside if level else None
    seat = _seat(state, number)
    if level is None:
        _require_gathering(state)
    else:
        _require_level(state, level)
    if state.phase == "gathering":
        _reseat(change, {number: log.Seat(bot=level, outside=outside)})
        _note_removal(change, seat)
    elif presence.here(seat.player):
        raise Refusal("player-present")
    else:
        put_bot(change, number, level, outside)


def give_seat(change: Change, number: int, asker: Visitor, presence: Presence) -> None:
    state = change.state
    seat = _seat(state, number)
    if presence.here(seat.player):
        raise Refusal("player-present")
    player = asker.players[0]
    seats = list(state.lineup)
    seats[number] = log.Seat(player=player, name=asker.name, head_start_ms=seat.head_start_ms)
    host = player if seat.player == state.host else state.host
    change.add(log.Seating(host=host, seats=tuple(seats)))
    _note_removal(change, seat)


def _note_removal(change: Change, seat: log.Seat) -> None:
    if seat.player and change.state.phase != "over":
        change.add(log.Removed(player=seat.player))


def _reseat(change: Change, changes: Mapping[int, log.Seat]) -> None:
    state = change.state
    seats = tuple(changes.get(number, seat) for number, seat in enumerate(state.lineup))
    people = [seat.player for seat in seats if seat.player]
    host = state.host if state.host in people or not people else people[0]
    if (host, seats) != (state.host, state.lineup):
        change.add(log.Seating(host=host, seats=seats))


def _fitted(seats: Sequence[log.Seat], size: int) -> tuple[log.Seat, ...]:
    """The same people at a table of another size. Empty seats go first, then bots."""
    people = sum(seat.player is not None for seat in seats)
    if people > size:
        raise Refusal("too-many-people", people=people, seats=size)
    by_claim = sorted(range(len(seats)), key=lambda n: (not seats[n].player, not seats[n].bot))
    kept = tuple(seats[number] for number in sorted(by_claim[:size]))
    return kept + (_EMPTY,) * (size - len(kept))


def _bot_for(state: TableState) -> log.Seat:
    return log.usual_bot(state.settings)


def _seat(state: TableState, number: int) -> log.Seat:
    state.snapshot.check_seat(number)
    return state.lineup[number]


def _require_gathering(state: TableState) -> None:
    if state.phase != "gathering":
        raise Refusal("already-started")


def _require_level(state: TableState, level: Level) -> None:
    levels = roster(state.snapshot.game.name).levels
    if level not in levels:
        raise unknown("level", level, levels)
