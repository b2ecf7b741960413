"""`tapete arena`: its flags."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tapete import games
from tapete.core.errors import BadRules, quoted, unknown
from tapete.core.game import AnyGame

_WORDS = {"true": True, "false": False, "none": None, "null": None}
_GAMES = ", ".join(games.GAMES)
_PLAYER = 'beginner, club, expert, or your own program, as in "cmd:python engine.py".'


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{_GAMES}.")],
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help=_PLAYER)],
    preset: Annotated[
        str | None, typer.Option(help="A variant of the game, such as omnibus.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A rule. May be repeated.")
    ] = None,
    deals: Annotated[int, typer.Option(min=1, help="Each is played from every side.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Default: one for each core.")] = None,
    alone: Annotated[
        bool, typer.Option("--alone", help="One A, in each seat in turn, at a table of Bs.")
    ] = False,
    work: Annotated[float, typer.Option(help="Scales how much a level searches.")] = 1.0,
    move_time: Annotated[
        float, typer.Option(metavar="SECONDS", help="An outside engine's limit for a move.")
    ] = 30.0,
    results: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep each deal here, and resume from it.")
    ] = None,
    bidding_only: Annotated[
        bool, typer.Option("--bidding-only", help="Score bridge contracts double-dummy.")
    ] = False,
    worst: Annotated[
        int, typer.Option(min=0, metavar="N", help="With --bidding-only, list A's worst boards.")
    ] = 0,
    cause: Annotated[
        str | None, typer.Option(help="With --bidding-only, list the boards lost to this.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Compare two bots on the same deals, with the seats exchanged."""
    from tapete.bots.arena.bidding.causes import CAUSES
    from tapete.bots.arena.bidding.summary import summary
    from tapete.bots.arena.contest import Contest
    from tapete.cli import arena_output, arena_run

    options = dict(_read_option(games.find(game), text) for text in option or ())
    contest = Contest(game, (a, b), preset, options, seed, alone, work, move_time, bidding_only)
    contest.check()
    if (worst or cause) and not bidding_only:
        raise BadRules("worst-needs-bidding-only")
    if cause and (cause := cause.replace("-", " ")) not in CAUSES:
        raise unknown("cause", cause, CAUSES)
    with arena_run.running(contest, deals, jobs or os.cpu_count() or 1, results) as tally:
        if not tally.margins:
            return
        report = asdict(tally.report())
        if bidding_only:
            report |= summary(tally.boards, worst or (10 if cause else 0), cause)
        print(json.dumps(report) if as_json else "\n".join(arena_output.lines(contest, report)))


def _read_option(game: AnyGame, text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadRules("option-needs-value", text=quoted(text))
    known = next((option for option in game.options if option.name == name), None)
    if known and known.kind == "cycle":
        return name, value.split(",")
    if known and value in known.names:
        return name, value
    try:
        return name, int(value)
    except ValueError:
        return name, _WORDS.get(value.lower(), value)
