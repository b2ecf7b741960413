"""Turns what a browser asks of a bridge tournament into what any tournament understands."""

from tapete.core.cards import PACK
from tapete.core.game import Shuffle
from tapete.core.plain import plain
from tapete.core.shuffling import stack
from tapete.games.bridge import BRIDGE
from tapete.games.bridge.pad import checked_result
from tapete.games.bridge.rules import on_board
from tapete.room import words
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.tables.log import Settings
from tapete.room.tournaments import actions, fold, log
from tapete.room.tournaments.bridge import requests
from tapete.room.tournaments.bridge.boards import Board
from tapete.room.tournaments.bridge.movements import MOVEMENT

_SOUTH = 2


def opening(
    wanted: requests.NewEvent, director: Player, config: Config
) -> tuple[log.Opened, list[log.Entry]]:
    """A new tournament's entries: its boards, checked or shuffled, and its director's place."""
    longest, asked = config.limits.name_length, wanted.settings
    config.require_outside_bot(asked.outside)
    opened = log.Opened(
        format=wanted.format,
        title=wanted.title.strip() and words.clean(wanted.title, "name", 2 * longest),
        director=director,
        boards=tuple(board.stored() for board in _boards(wanted.boards, config)),
        # No setting that shows more cards than the laws do.
        settings=Settings(level=asked.level, outside=asked.outside, speed=asked.speed),
        game=BRIDGE.name,
        rules_version=BRIDGE.rules_version,
        known_cards=not isinstance(wanted.boards, int),
    )
    state = fold.opening(opened, MOVEMENT)
    rest = [
        actions.resize(state, wanted.tables, config.limits),
        log.Named(player=director, name=wanted.name and words.clean(wanted.name, "name", longest)),
        log.Placed(number=_SOUTH, slot=log.Slot(player=director)),
    ]
    return opened, rest + (actions.start(fold.after(state, rest)) if wanted.start else [])


def action(wanted: requests.Action) -> actions.Action:
    match wanted:
        case requests.Correct():
            result = plain(checked_result(wanted.contract, wanted.tricks))
            return log.Ruled(table=wanted.table, board=wanted.board, result=result)
        case requests.Award():
            return log.Ruled(table=wanted.table, board=wanted.board, awarded=wanted.percent)
        case requests.SetCard():
            return log.Agreed(entrant=wanted.pair, agreements=wanted.card.checked())
    return wanted


def _boards(wanted: int | list[Board], config: Config) -> tuple[Board, ...]:
    most = config.limits.event_boards
    if not 1 <= (wanted if isinstance(wanted, int) else len(wanted)) <= most:
        raise Refusal("event-boards", most=most)
    if isinstance(wanted, int):
        return tuple(_shuffled(number, config) for number in range(1, wanted + 1))
    packs = stack([board.pack.split() for board in wanted], Shuffle(PACK, 1), ()).values()
    seen: set[object] = set()
    for board, pack in zip(wanted, packs, strict=True):
        hands = frozenset(frozenset(pack[start : start + 13]) for start in range(0, 52, 13))
        if board.number in seen or hands in seen:
            raise Refusal("board-twice", board=board.number)
        seen |= {board.number, hands}
    return tuple(
        board.model_copy(update={"pack": " ".join(pack)})
        for board, pack in zip(wanted, packs, strict=True)
    )


def _shuffled(number: int, config: Config) -> Board:
    cards = config.dealer.shuffle(Shuffle(PACK, number)).cards
    standard = {"number": number, "dealer": (number - 1) % 4, "vulnerable": on_board(number)}
    return Board.model_validate({**standard, "pack": " ".join(cards)})
