"""`tapete bridge deal`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from tapete.cli.bridge.terminal import progress
from tapete.cli.options import read_option
from tapete.games.bridge import BRIDGE

_MOST_DEALS = 100_000

Hand = Annotated[str, typer.Option(metavar="HAND", show_default=False)]
Name = Annotated[str | None, typer.Option(metavar="NAME")]


class Seat(StrEnum):
    N = "N"
    E = "E"
    S = "S"
    W = "W"


class Vulnerable(StrEnum):
    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"


def deal(
    count: Annotated[int, typer.Argument(metavar="N", min=1, max=_MOST_DEALS)],
    seed: int | None = None,
    first: Annotated[int, typer.Option(min=1, max=9999)] = 1,
    theme: Name = None,
    north: Hand = "",
    east: Hand = "",
    south: Hand = "",
    west: Hand = "",
    dealer: Annotated[Seat | None, typer.Option(case_sensitive=False)] = None,
    vulnerable: Annotated[Vulnerable | None, typer.Option(case_sensitive=False)] = None,
    system: Name = None,
    option: Annotated[list[str] | None, typer.Option(metavar="K=V")] = None,
    auction: Annotated[bool, typer.Option("--auction")] = False,
) -> None:
    """Print boards as PBN: random ones, or by points and shape, or on a theme."""
    from tapete.coach.dealing import auctions, boards, constraints, themes
    from tapete.formats.pbn.writer import write_pbn

    systems = {} if system is None else {"ns_system": system, "ew_system": system}
    recipe = boards.Recipe(
        tuple(map(constraints.from_text, range(4), (north, east, south, west))),
        None if theme is None else themes.find_theme(theme),
        auctions.rules_with(systems | dict(read_option(BRIDGE, text) for text in option or ())),
        None if dealer is None else list(Seat).index(dealer),
        None if vulnerable is None else vulnerable.value,
    )
    dealt = []
    with progress("cli-progress.dealing", wanted=count > 500) as reached:
        for board in boards.deal_boards(recipe, range(first, first + count), seed):
            dealt.append(auctions.bid_out(board, recipe.rules) if auction else board)
            reached(len(dealt) / count)
    sys.stdout.buffer.write(write_pbn(dealt).encode())
