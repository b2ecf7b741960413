"""Answers about themes and prepared boards. Those that return bytes are jobs for a worker."""

from dataclasses import replace

from msgspec import json

from tapete.coach.dealing.constraints import ANY_HANDS, from_fields
from tapete.coach.dealing.themes import THEMES, find_theme
from tapete.formats.pbn.writer import write_pbn
from tapete.games.bridge import auction
from tapete.room.errors import Refusal
from tapete.room.prepared import wire
from tapete.room.prepared.boards import PreparedBoard, checked_boards


def themes() -> list[wire.ThemeInfo]:
    return [wire.ThemeInfo(theme.name, theme.learner) for theme in THEMES.values()]


def next_calls(asked: wire.CallsSoFar) -> tuple[auction.Call, ...]:
    return () if auction.is_over(asked.calls) else auction.legal_calls(asked.calls)


def deal(asked: wire.DealRequest, most: int) -> bytes:
    # These load NumPy, which only a worker has.
    from tapete.coach.dealing.auctions import rules_with
    from tapete.coach.dealing.boards import Recipe, deal_boards

    if not 1 <= asked.count <= most:
        raise Refusal("prepared-count", most=most)
    typed = enumerate(asked.hands or ())
    constraints = tuple(from_fields(seat, h.points, h.lengths, h.shape) for seat, h in typed)
    recipe = Recipe(
        constraints or ANY_HANDS,
        None if asked.theme is None else find_theme(asked.theme),
        rules_with(asked.options),
        asked.dealer,
        asked.vulnerable,
    )
    boards = deal_boards(recipe, range(asked.first, asked.first + asked.count), asked.seed)
    prepared = (PreparedBoard.model_validate(board, from_attributes=True) for board in boards)
    return json.encode([board.model_dump() for board in prepared])


def auctions(asked: wire.BoardSet, most: int) -> bytes:
    """Each board's fixed calls, and then the bots' to the end."""
    from tapete.coach.dealing.auctions import bid_out, rules_with

    rules, boards = rules_with(asked.options), checked_boards(asked.boards, most)
    started = (replace(board.as_board(), calls=board.fixed_calls) for board in boards)
    return json.encode([bid_out(board, rules).calls for board in started])


def pbn(asked: wire.BoardSet, most: int) -> bytes:
    boards = checked_boards(asked.boards, most)
    return write_pbn(board.as_board(asked.title) for board in boards).encode()
