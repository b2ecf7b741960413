"""`tapete review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tapete import locales
from tapete.cli.bridge import terminal
from tapete.core.errors import unknown
from tapete.locales.system import terminal_language

if TYPE_CHECKING:
    from tapete.coach.review.deal import PlayedDeal
    from tapete.coach.review.verdicts import Verdict


def review(
    file: Annotated[str, typer.Argument(metavar="FILE")],
    deal: int | None = None,
    seat: int | None = None,
    lang: str | None = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Have the coach review a record.

    It lists each seat's costliest decisions in each finished deal.
    """
    from tapete.coach.review.deal import finished_deal
    from tapete.coach.review.opening import read_finished
    from tapete.coach.review.report import Report

    if lang is None:
        # A program that reads the JSON gets the same on every computer.
        lang = "en" if as_json else terminal_language()
    if lang not in locales.LANGUAGES:
        raise unknown("language", lang, locales.LANGUAGES)
    match = read_finished(terminal.read_bytes(file))
    if seat is not None:
        match.check_seat(seat)
    found = []
    for number in range(1, len(match.finished) + 1) if deal is None else [deal]:
        report = Report(finished_deal(match, number), lang)
        if not as_json:
            print("\n".join(report.heading()) + "\n")
        for studied in range(match.rules.seats) if seat is None else [seat]:
            verdicts = _judge(report.deal, number, studied)
            if as_json:
                found.append(report.as_data(studied, verdicts))
            else:
                print("\n".join(report.of_seat(studied, verdicts)) + "\n")
    if as_json:
        terminal.say_json(found)


def _judge(deal: "PlayedDeal", number: int, seat: int) -> list["Verdict"]:
    from tapete.coach.review.verdicts import judging

    positions = [position for position, act in deal.decisions().items() if act.seat == seat]
    verdicts = []
    with terminal.progress("cli-progress.reviewing", deal=number, seat=seat) as reached:
        for position in positions:
            verdicts.append(judging(deal, position)())
            reached(len(verdicts) / len(positions))
    return verdicts
