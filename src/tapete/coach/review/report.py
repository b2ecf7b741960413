"""A review as lines of text."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tapete import locales
from tapete.coach.phrases import LABELS, Phrase, say, seat_names
from tapete.coach.review.deal import PlayedDeal
from tapete.coach.review.diagrams import SKETCHES
from tapete.coach.review.frames import frames, worth
from tapete.coach.review.verdicts import Verdict, accuracy_of, costliest


@dataclass(frozen=True, slots=True)
class Report:
    deal: PlayedDeal
    language: str

    def heading(self) -> Iterator[str]:
        """Each seat's cards and points."""
        game, number = self.deal.start.game.name, len(self.deal.end.finished)
        ending = frames(self.deal, lambda _: 0)[-1].diagram
        title = [self._text(game), f"{self._text(f'{game}.deal')} {number}"]
        yield " · ".join([*title, *map(self._say, ending.notes)])
        for name, seat, points in zip(self._names, ending.seats, self.deal.points, strict=True):
            cards = " ".join(LABELS[card] for card in seat.hand.cards if card)
            notes = (note for note in map(self._say, seat.notes) if note != name)
            yield f"  {name:<9} {points:>+5}  {cards}  {', '.join(notes)}".rstrip()

    def of_seat(self, seat: int, verdicts: Sequence[Verdict]) -> Iterator[str]:
        yield self._text("review-costliest", who="other", name=self._names[seat])
        values = [f"{one.value_played:+z.1f}" for one in verdicts if one.value_played is not None]
        if verdicts and not values:
            yield f"  {self._text('review-costliest.unvalued')}"
            return
        mistakes, shown = costliest(verdicts), frames(self.deal, lambda _: seat)
        for rank, one in enumerate(mistakes, start=1):
            stage = self._say(shown[one.position].diagram.notes[0])
            cost = self._text("review-verdict.mistake", points=_rounded(one.cost))
            better = self._text("review-costliest.better", best=self._move(one.best, seat))
            yield f"  {rank}. {stage}: {self._move(one.played, seat)}. {cost}. {better}"
            yield f"     {self._say(one.reason)}"
        if not mistakes:
            yield f"  {self._text('review-costliest.none', count=len(verdicts))}"
        if (accuracy := accuracy_of(verdicts)) is not None:
            yield f"  {self._text('review-accuracy')}: {accuracy:.0f}"
        if values:
            yield f"  {self._text('review.chart')}: {' '.join(values)}"
            yield f"  {self._text('review.result')}: {worth(self.deal, seat):+z.1f}"

    def as_data(self, seat: int, verdicts: Sequence[Verdict]) -> dict[str, object]:
        return {
            "deal": len(self.deal.end.finished),
            "seat": seat,
            "points": self.deal.points[seat],
            "accuracy": accuracy_of(verdicts),
            "decisions": [{**asdict(one), "reason": self._say(one.reason)} for one in verdicts],
        }

    @property
    def _names(self) -> list[str]:
        return seat_names(self.deal.start.game.name, self.deal.start.rules.seats, self.language)

    def _text(self, message: str, **details: Any) -> str:
        return locales.text(message, self.language, **details)

    def _say(self, phrase: Phrase) -> str:
        return say(phrase, self.language, self._names)

    def _move(self, line: str | None, mover: int) -> str:
        if line is None:
            return self._text("review.let-go")
        game = self.deal.start.game
        return self._say(SKETCHES[game.name].wording(game.parse(line), mover, self.language))


def _rounded(points: float) -> float:
    return round(points, 1 if points < 10 else 0)
