"""Opening the table that a player asks for."""

from tapete.core.shuffling import Dealer, stack
from tapete.room import requests, words
from tapete.room.errors import Refusal
from tapete.room.logs.services import Services
from tapete.room.players import Player
from tapete.room.tables import log, seating
from tapete.room.tables.creating import create_table
from tapete.room.tables.policy import FRIENDS, KNOWN_CARDS


async def open_table(services: Services, request: requests.NewTable, host: Player) -> str:
    """Returns its id."""
    snapshot, dealer = request.rules.opening(), services.config.dealer
    services.config.require_outside_bot(request.settings.outside)
    snapshot.check_seat(request.seat)
    name = request.name and words.clean(request.name, "name", services.config.limits.name_length)
    seats = [*[log.Seat()] * request.seat, log.Seat(player=host, name=name)]
    policy = FRIENDS if request.pack is None else KNOWN_CARDS
    change = seating.open_table(snapshot, request.settings, host, seats, policy)
    if request.pack is not None:
        assert snapshot.pending.shuffle
        dealer = Dealer(stacked=stack([request.pack.split()], snapshot.pending.shuffle, ()))
    if request.start or request.pack is not None:
        seating.start(change, dealer)
    if request.moves and request.pack is None:
        raise Refusal("bad-message", field="pack", problem="missing")
    seating.make_moves(change, map(snapshot.game.parse, request.moves))
    return await create_table(services, change)
