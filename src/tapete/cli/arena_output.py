"""`tapete arena`: the result as text, made from its JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from tapete.bots.arena.contest import Contest

_Data = Mapping[str, Any]


def lines(contest: Contest, report: _Data) -> Iterator[str]:
    a, b = contest.players
    deals = f"{report['deals']} deal{'s' * (report['deals'] > 1)}"
    unit = contest.roster.margin_unit
    yield f"{a} (A) against {b} (B), on {deals} of {contest.game}"
    yield f"margin for A: {report['margin']:+.2f} {unit}{_within(report['ci95'], '+.2f')}"
    yield _verdict(report["ci95"])
    yield f"won by A: {report['wins']:.1%}{_within(report['wins_ci95'], '.1%')}"
    yield "ms a move: A {A:.2f}, B {B:.2f}".format(**report["ms_per_move"])
    yield from _times(report["by_verb"])
    if contest.bidding_only:
        yield from _causes(report["causes"], report["deals"])
        for board in report["worst"]:
            yield from _board(board)


def _verdict(interval: tuple[float, float] | None) -> str:
    """A sign alone misleads in a game where fewer points are better."""
    if not interval or interval[0] <= 0 <= interval[1]:
        return "too close to call on these deals"
    return "A is better" if interval[0] > 0 else "B is better"


def _within(interval: tuple[float, float] | None, style: str) -> str:
    return f" (95% interval {interval[0]:{style}} to {interval[1]:{style}})" if interval else ""


def _times(by_verb: _Data) -> Iterator[str]:
    yield ""
    yield _row("", "moves", "mean ms", "p95 ms", "CPU mean", "CPU p95")
    for side, verbs in by_verb.items():
        for verb, times in verbs.items():
            figures = (times[name] for name in ("ms", "p95_ms", "cpu_ms", "cpu_p95_ms"))
            cells = ("-" if figure is None else f"{figure:.2f}" for figure in figures)
            yield _row(f"{side} {verb}", times["moves"], *cells)


def _causes(causes: _Data, deals: int) -> Iterator[str]:
    yield ""
    yield _row("IMPs for A", "lost", "on boards", "won", "on boards", "net a board")
    for name, swings in causes.items():
        lost, won = swings["imps_lost"], swings["imps_won"]
        net = f"{(won - lost) / deals:+.2f}"
        yield _row(name, lost, swings["boards_lost"], won, swings["boards_won"], net)


def _board(board: _Data) -> Iterator[str]:
    heading = "Deal {number}: {imps} IMPs, {cause}. Dealer {dealer}, vulnerable {vulnerable}"
    yield ""
    yield heading.format(**board)
    for seat, hand in zip("NESW", board["deal"].removeprefix("N:").split(), strict=True):
        yield f"  {seat} {hand}"
    for table in board["tables"]:
        played = " by {declarer}, {tricks} tricks".format(**table) if table["declarer"] else ""
        result = f"{table['contract']}{played}, NS {table['score_ns']:+}"
        yield f"  {table['ns']} as NS: {' '.join(table['auction'])}  ({result})"


def _row(name: str, *cells: object) -> str:
    return f"{name:<13}" + "".join(f"{cell:>12}" for cell in cells)
