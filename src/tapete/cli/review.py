"""`tapete review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tapete import locales
from tapete.cli.bridge import terminal
from tapete.core.errors import unknown

if TYPE_CHECKING:
    from tapete.coach.review.deal import PlayedDeal
    from tapete.coach.review.verdicts import Verdict


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    deal: Annotated[int | None, typer.Option(help="Only this deal, counting from 1.")] = None,
    seat: Annotated[int | None, typer.Option(help="Only this seat, counting from 0.")] = None,
    lang: Annotated[str, typer.Option(help="The review's language: en or es.")] = "en",
    as_json: terminal.AsJson = False,
) -> None:
    """Have the coach review a record.

    It lists each seat's costliest decisions in each finished deal.
    """
    from tapete.coach.review.deal import finished_deal
    from tapete.coach.review.opening import read_finished
    from tapete.coach.review.report import Report

    if lang not in locales.LANGUAGES:
        raise unknown("language", lang, locales.LANGUAGES)
    match = read_finished(terminal.read_bytes(file))
    if seat is not None:
        match.check_seat(seat)
    found = []
    for number in range(1, len(match.finished) + 1) if deal is None else [deal]:
        report = Report(finished_deal(match, number), lang)
        if not as_json:
            terminal.say("\n".join(report.heading()) + "\n")
        for studied in range(match.rules.seats) if seat is None else [seat]:
            verdicts = _judge(report.deal, studied, f"Deal {number}, seat {studied}")
            if as_json:
                found.append(report.as_data(studied, verdicts))
            else:
                terminal.say("\n".join(report.of_seat(studied, verdicts)) + "\n")
    if as_json:
        terminal.say_json(found)


def _judge(deal: "PlayedDeal", seat: int, task: str) -> list["Verdict"]:
    from tapete.coach.review.verdicts import judging

    positions = [position for position, act in deal.decisions().items() if act.seat == seat]
    verdicts = []
    with terminal.progress(task) as reached:
        for position in positions:
            verdicts.append(judging(deal, position)())
            reached(len(verdicts) / len(positions))
    return verdicts
