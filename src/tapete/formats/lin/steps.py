"""The calls and cards of a LIN record."""

import re
from collections.abc import Iterable

from tapete.core.cards import Card
from tapete.formats.lin.scanner import Field
from tapete.formats.notation import CALLS, CARDS, unreadable, whole_number
from tapete.formats.text import one_line
from tapete.games.bridge.auction import DOUBLE, REDOUBLE, Call

_CALL = re.compile(r"(PASS|DBL|RDBL|XX|[1-7](?:NT|.)|[^\s-])\s*([!*]*)")
_CALLS = CALLS | {"D": DOUBLE, "R": REDOUBLE}
_CARD = re.compile(r"\S(?:10|\S)?")


class Steps:
    """One field may hold several calls or cards, and a later one may take them back."""

    def __init__(self, fields: Iterable[Field]) -> None:
        self.calls: list[Call] = []
        self.cards: list[Card] = []
        self.alerts: dict[int, str] = {}
        self._calls_at: dict[int, int] = {}
        self._cards_at: dict[int, int] = {}
        for at, key, value in fields:
            if key == "pc":
                self._play(at, value)
            elif key == "mb":
                self._call(at, value)
            elif key == "an":
                if self.calls and value:
                    self.alerts[len(self.calls) - 1] = one_line(value)
            else:
                undone = self.calls if key == "ub" else self.cards
                for _ in range(min(len(undone), whole_number(value) or 1)):
                    undone.pop()
                    self.alerts.pop(len(self.calls), None)

    def locate_call(self, place: int) -> int:
        return self._calls_at[place]

    def locate_card(self, place: int) -> int:
        return self._cards_at[place]

    def _play(self, at: int, value: str) -> None:
        for word in (value,) if value in CARDS else _CARD.findall(value.upper()):
            if word not in CARDS:
                raise unreadable(at, "card", value)
            self._cards_at[len(self.cards)] = at
            self.cards.append(CARDS[word])

    def _call(self, at: int, value: str) -> None:
        for word, alerted in _CALL.findall(value.upper()):
            if word not in _CALLS:
                raise unreadable(at, "call", value)
            if alerted:
                self.alerts[len(self.calls)] = ""
            self._calls_at[len(self.calls)] = at
            self.calls.append(_CALLS[word])
