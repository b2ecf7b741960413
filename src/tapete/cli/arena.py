"""`tapete arena`: its flags."""

import json
import os
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from tapete import games
from tapete.cli.options import read_option
from tapete.core.errors import BadRules, unknown

_DEALS = 200


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    a: Annotated[str, typer.Argument(metavar="A")],
    b: Annotated[str, typer.Argument(metavar="B")],
    preset: str | None = None,
    option: Annotated[list[str] | None, typer.Option(metavar="K=V")] = None,
    deals: Annotated[int | None, typer.Option(min=1, metavar="N")] = None,
    matches: Annotated[int | None, typer.Option(min=1, metavar="N")] = None,
    seed: int = 0,
    jobs: Annotated[int | None, typer.Option(min=1)] = None,
    alone: Annotated[bool, typer.Option("--alone")] = False,
    work: float = 1.0,
    move_time: Annotated[float, typer.Option(metavar="SECONDS")] = 30.0,
    results: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    bidding_only: Annotated[bool, typer.Option("--bidding-only")] = False,
    worst: Annotated[int, typer.Option(min=0, metavar="N")] = 0,
    cause: str | None = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """Compare two bots on the same deals, with the seats exchanged."""
    from tapete.bots.arena.bidding.causes import CAUSES
    from tapete.bots.arena.bidding.summary import summary
    from tapete.bots.arena.contest import Contest
    from tapete.cli import arena_output, arena_run

    options = dict(read_option(games.find(game), text) for text in option or ())
    contest = Contest(game, (a, b), preset, options, seed, alone, work, move_time, bidding_only)
    contest = replace(contest, matches=bool(matches), keeps_records=bool(records))
    contest.check()
    if deals and matches:
        raise BadRules("deals-or-matches")
    if (worst or cause) and not bidding_only:
        raise BadRules("worst-needs-bidding-only")
    if cause and (cause := cause.replace("-", " ")) not in CAUSES:
        raise unknown("cause", cause, CAUSES)
    count, jobs = matches or deals or _DEALS, jobs or os.cpu_count() or 1
    with arena_run.running(contest, count, jobs, results, records) as (tally, versions):
        if not tally.margins:
            return
        report = asdict(tally.report()) | {"versions": versions}
        if matches:
            report |= tally.of_matches()
        if bidding_only:
            report |= summary(tally.boards, worst or (10 if cause else 0), cause)
        print(json.dumps(report) if as_json else "\n".join(arena_output.lines(contest, report)))
