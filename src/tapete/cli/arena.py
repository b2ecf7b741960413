"""`tapete arena`."""

import json
import os
from dataclasses import asdict
from typing import Annotated

import typer

from tapete import games, locales
from tapete.core.errors import BadRules, quoted
from tapete.core.game import AnyGame

_WORDS = {"true": True, "false": False, "none": None, "null": None}


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    a: Annotated[str, typer.Argument(metavar="A", help="A level.")],
    b: Annotated[str, typer.Argument(metavar="B", help="A level.")],
    preset: Annotated[str | None, typer.Option(help="The game's preset.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A rule. May be repeated.")
    ] = None,
    deals: Annotated[int, typer.Option(min=1, help="Each is played from every side.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Default: one for each core.")] = None,
    alone: Annotated[
        bool, typer.Option("--alone", help="One A, in each seat in turn, at a table of Bs.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Compare two bots on the same deals, with the seats exchanged."""
    from rich.console import Console
    from rich.progress import track

    from tapete.bots import ROSTERS
    from tapete.bots.arena import run
    from tapete.bots.arena.contest import Contest

    options = dict(_read_option(games.find(game), text) for text in option or ())
    contest = Contest(game, (a, b), preset, options, seed, alone)
    console = Console(stderr=True)
    if lacking := ROSTERS[games.find(game).name].missing():
        console.print(locales.text(lacking, "en"), soft_wrap=True)
    results = run.play(contest, deals, jobs or os.cpu_count() or 1)
    quiet = not console.is_terminal
    report = run.report(
        list(track(results, "Playing", deals, console=console, transient=True, disable=quiet))
    )
    if as_json:
        print(json.dumps(asdict(report)))
        return
    print(f"{a} (A) against {b} (B), on {report.deals} deals of {game}")
    print(f"margin for A: {report.margin:+.2f} a deal{_within(report.ci95, '+.2f')}")
    print(f"won by A: {report.wins:.1%}{_within(report.wins_ci95, '.1%')}")
    print("ms a move: A {A:.2f}, B {B:.2f}".format(**report.ms_per_move))


def _within(interval: tuple[float, float] | None, style: str) -> str:
    return f" (95% interval {interval[0]:{style}} to {interval[1]:{style}})" if interval else ""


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
