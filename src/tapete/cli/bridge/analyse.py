"""`tapete bridge analyse`."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from tapete.cli.bridge import terminal
from tapete.cli.bridge.loading import Encoding, File, load
from tapete.cli.bridge.terminal import AsJson, seat_letter
from tapete.cli.words import text
from tapete.core.errors import BadFile
from tapete.locales.system import terminal_language

if TYPE_CHECKING:
    from tapete.coach.boards.double_dummy import Potential
    from tapete.formats.board import Board

_STRAINS = ("NT", "S", "H", "D", "C")


def analyse(
    file: File,
    board: int | None = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Each board's double-dummy table and par, and the cards that cost a trick."""
    from tapete.bots.bridge.play import solver
    from tapete.coach.boards.double_dummy import potential

    boards = [one for one in load(file, encoding) if board in (None, one.number)]
    if not boards:
        raise BadFile("file-no-such-board", number=str(board))
    solves = solver.available()
    if not solves:
        terminal.warn(text("error-no-analysis"))
        if remedy := solver.LIBRARY.remedy(terminal_language()):
            terminal.warn(remedy)
    # A file with a record for each table has the same deal many times.
    solved, reports = cache(potential), []
    with terminal.progress("cli-progress.analysing") as reached:
        for done, one in enumerate(boards, start=1):
            deal = one.whole_deal if solves else None
            report = _report(one, solved(deal, one.dealer, one.vulnerable) if deal else None)
            if as_json:
                reports.append(report)
            else:
                print("\n".join(_lines(one, report)) + "\n")
            reached(done / len(boards))
    if as_json:
        terminal.say_json(reports)


def _report(board: "Board", found: "Potential | None") -> dict[str, Any]:
    from tapete.coach.boards import double_dummy
    from tapete.formats.pbn.writer import deal_text

    outcome, deal = board.outcome, board.whole_deal
    report: dict[str, Any] = {
        "board": board.number,
        "deal": deal_text(board.hands),
        "contract": outcome.contract,
        "declarer": seat_letter(outcome.declarer),
        "tricks": outcome.tricks,
        "score_ns": board.score_ns,
        **dict.fromkeys(("table", "par_ns", "par_contracts", "costly", "values")),
    }
    if found is None or deal is None:
        return report
    report["table"] = {
        letter: {strain: found.table[strain][seat] for strain in _STRAINS}
        for seat, letter in enumerate("NESW")
    }
    if found.par:
        report["par_ns"] = found.par.score_ns
        report["par_contracts"] = [
            f"{one.contract} {''.join('NESW'[seat] for seat in one.declarers)} "
            + _against(one.contract, one.tricks)
            for one in found.par.contracts
        ]
    if board.play and outcome.played:
        steps = double_dummy.steps(deal, outcome.played, board.play)
        report["values"] = [step.values for step in steps]
        report["costly"] = [
            {
                "trick": slip.place // 4 + 1,
                "seat": seat_letter(slip.seat),
                "card": slip.card,
                "cost": slip.cost,
                "better": slip.better,
            }
            for slip in double_dummy.slips(steps, board.play)
        ]
    return report


def _against(contract: str, tricks: int) -> str:
    extra = tricks - int(contract[0]) - 6
    return f"{extra:+}" if extra else "="


def _lines(board: "Board", report: dict[str, Any]) -> Iterator[str]:
    room = f" ({board.room})" if board.room else ""
    yield text("cli-analysis", board=str(board.number or "?")) + f"{room}: {report['deal']}"
    if table := report["table"]:
        yield "   " + "".join(f"{strain:>3}" for strain in _STRAINS)
        for letter in "NSEW":
            yield f"  {letter}" + "".join(f"{tricks:>3}" for tricks in table[letter].values())
    elif not board.whole_deal:
        yield "  " + text("cli-analysis.not-whole")
    if report["par_ns"] is not None:
        contracts = ", ".join(report["par_contracts"]) or "Pass"
        yield "  " + text("cli-analysis.par", score=f"{report['par_ns']:+}", contracts=contracts)
    elif table:
        yield "  " + text("cli-analysis.no-par")
    if contract := report["contract"]:
        result = "" if report["tricks"] is None else _against(contract, report["tricks"])
        score = f"(NS {report['score_ns']:+})" if report["score_ns"] else ""
        played = " ".join(filter(None, (contract, report["declarer"], result, score)))
        yield "  " + text("cli-analysis.played", result=played)
    for slip in report["costly"] or ():
        yield "  " + text("cli-analysis.costly", **slip | {"better": " ".join(slip["better"])})
    if report["costly"] == []:
        yield "  " + text("cli-analysis.no-costly")
