"""`tapete arena`: the result as text, made from its JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from tapete.bots.arena.contest import Contest
from tapete.cli.words import text

_Data = Mapping[str, Any]


def lines(contest: Contest, report: _Data) -> Iterator[str]:
    a, b = contest.players
    count, pace = report["matches" if contest.matches else "deals"], report["ms_per_move"]
    played = {"deals": str(count), "count": count, "game": contest.game}
    yield text("cli-arena.matches" if contest.matches else "cli-arena", a=a, b=b, **played)
    unit = contest.margin_unit
    margin = text("cli-arena.margin", margin=f"{report['margin']:+.2f}", unit=unit)
    margin += _within(report["ci95"], "+.2f")
    wins = text("cli-arena.wins", share=f"{report['wins']:.1%}")
    wins += _within(report["wins_ci95"], ".1%")
    if contest.matches:
        yield from (wins, _verdict(report["wins_ci95"], contest.even_share, contest.unit), margin)
        if report["unfinished"]:
            yield text("cli-arena.unfinished", count=str(report["unfinished"]))
    else:
        yield from (margin, _verdict(report["ci95"], 0, contest.unit), wins)
    if known := [f"{side} {number}" for side, number in report["versions"].items() if number]:
        yield text("cli-arena.versions", versions=", ".join(known))
    yield text("cli-arena.pace", a=f"{pace['A']:.2f}", b=f"{pace['B']:.2f}")
    yield from _times(report["by_verb"])
    if contest.bidding_only:
        yield from _causes(report["causes"], report["deals"])
        for board in report["worst"]:
            yield from _board(board)


def _verdict(interval: tuple[float, float] | None, even: float, unit: str) -> str:
    """A sign alone misleads in a game where fewer points are better."""
    if not interval or interval[0] <= even <= interval[1]:
        return text("cli-arena.too-close", unit=unit)
    return text("cli-arena.better", side="A" if interval[0] > even else "B")


def _within(interval: tuple[float, float] | None, style: str) -> str:
    if not interval:
        return ""
    least, most = (format(end, style) for end in interval)
    return " " + text("cli-arena.interval", least=least, most=most)


def _times(by_verb: _Data) -> Iterator[str]:
    yield ""
    yield _row("", *text("cli-arena.times").split(", "))
    for side, verbs in by_verb.items():
        for verb, times in verbs.items():
            figures = (times[name] for name in ("ms", "p95_ms", "cpu_ms", "cpu_p95_ms"))
            cells = ("-" if figure is None else f"{figure:.2f}" for figure in figures)
            yield _row(f"{side} {verb}", times["moves"], *cells)


def _causes(causes: _Data, deals: int) -> Iterator[str]:
    yield ""
    yield _row(*text("cli-arena.causes").split(", "))
    for name, swings in causes.items():
        lost, won = swings["imps_lost"], swings["imps_won"]
        net = f"{(won - lost) / deals:+.2f}"
        yield _row(name, lost, swings["boards_lost"], won, swings["boards_won"], net)


def _board(board: _Data) -> Iterator[str]:
    yield ""
    yield text("cli-arena.board", **{name: str(value) for name, value in board.items()})
    for seat, hand in zip("NESW", board["deal"].removeprefix("N:").split(), strict=True):
        yield f"  {seat} {hand}"
    for table in board["tables"]:
        played = table["contract"]
        if declarer := table["declarer"]:
            tricks = table["tricks"]
            played = text("cli-arena.played", contract=played, declarer=declarer, tricks=tricks)
        calls = text("cli-arena.table", side=table["ns"], auction=" ".join(table["auction"]))
        yield f"  {calls}  ({played}, NS {table['score_ns']:+})"


def _row(name: str, *cells: object) -> str:
    return f"{name:<13}" + "".join(f"{cell:>12}" for cell in cells)
