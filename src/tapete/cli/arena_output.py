"""`tapete arena`: the result, as text or as JSON."""

import json
from dataclasses import asdict

from tapete.bots.arena.contest import Contest
from tapete.bots.arena.report import Report, Tally


def as_json(tally: Tally) -> str:
    return json.dumps(asdict(tally.report()))


def as_text(contest: Contest, tally: Tally) -> str:
    report, (a, b) = tally.report(), contest.players
    lines = [
        f"{a} (A) against {b} (B), on {report.deals} deals of {contest.game}",
        f"margin for A: {report.margin:+.2f} a deal{_within(report.ci95, '+.2f')}",
        f"won by A: {report.wins:.1%}{_within(report.wins_ci95, '.1%')}",
        "ms a move: A {A:.2f}, B {B:.2f}".format(**report.ms_per_move),
        "",
        *_times(report),
    ]
    return "\n".join(lines)


def _within(interval: tuple[float, float] | None, style: str) -> str:
    return f" (95% interval {interval[0]:{style}} to {interval[1]:{style}})" if interval else ""


def _times(report: Report) -> list[str]:
    lines = [_row("", "moves", "mean ms", "p95 ms", "CPU mean", "CPU p95")]
    for side, by_verb in report.by_verb.items():
        for verb, times in by_verb.items():
            figures = (times.ms, times.p95_ms, times.cpu_ms, times.cpu_p95_ms)
            cells = ("-" if figure is None else f"{figure:.2f}" for figure in figures)
            lines.append(_row(f"{side} {verb}", times.moves, *cells))
    return lines


def _row(name: str, *cells: object) -> str:
    return f"{name:<14}" + "".join(f"{cell:>11}" for cell in cells)
