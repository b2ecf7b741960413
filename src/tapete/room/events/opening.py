"""A new event: its boards, checked or shuffled, and its director's place."""

from tapete.core.cards import PACK
from tapete.core.game import Shuffle, Shuffled
from tapete.core.shuffling import stack
from tapete.core.snapshot import Snapshot
from tapete.games.bridge import BRIDGE
from tapete.games.bridge.rules import on_board
from tapete.room import words
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.events import actions, log, requests
from tapete.room.events.state import EventState
from tapete.room.identity import Player
from tapete.room.table.log import Settings

_SOUTH = 2


def entries(
    wanted: requests.NewEvent, director: Player, config: Config
) -> tuple[log.Opened, list[log.Entry]]:
    longest = config.limits.name_length
    opened = log.Opened(
        format=wanted.format,
        title=wanted.title.strip() and words.clean(wanted.title, "name", 2 * longest),
        director=director,
        boards=_boards(wanted.boards, config),
        # No setting that shows more cards than the laws do.
        settings=Settings(level=wanted.settings.level, speed=wanted.settings.speed),
    )
    rest = [
        actions.resize(EventState(opened), wanted.tables, config.limits),
        log.Named(player=director, name=wanted.name and words.clean(wanted.name, "name", longest)),
        log.Placed(number=_SOUTH, slot=log.Slot(player=director)),
    ]
    return opened, rest + (actions.start(EventState(opened).after(*rest)) if wanted.start else [])


def rules_of(board: log.Board) -> Snapshot:
    """A match of this one board, before its cards are dealt."""
    options = {"board": board.number, "first": board.dealer, "vulnerable": board.vulnerable}
    return Snapshot.open(BRIDGE, "duplicate", {**options, "deals": 1})


def pack_of(board: log.Board) -> Shuffled:
    return Shuffled(tuple(board.pack.split()))


def _boards(wanted: int | list[log.Board], config: Config) -> tuple[log.Board, ...]:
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


def _shuffled(number: int, config: Config) -> log.Board:
    cards = config.dealer.shuffle(Shuffle(PACK, number)).cards
    standard = {"number": number, "dealer": (number - 1) % 4, "vulnerable": on_board(number)}
    return log.Board.model_validate({**standard, "pack": " ".join(cards)})
