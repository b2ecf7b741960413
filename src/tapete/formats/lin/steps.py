"""The calls and cards of a LIN record."""

import re
from collections.abc import Iterable
from itertools import accumulate

from tapete.core.cards import Card
from tapete.core.errors import BadFile
from tapete.formats.lin.scanner import CALL, Field
from tapete.formats.notation import CALLS, CARDS, UNKNOWN_CARDS, unreadable, whole_number
from tapete.formats.problems import Warn
from tapete.formats.text import one_line
from tapete.games.bridge.auction import DOUBLE, REDOUBLE, Call

_CALLS = CALLS | {"D": DOUBLE, "R": REDOUBLE}
_CARD = re.compile(r"\?|\S(?:10|[^\sSHDC♠♥♦♣])?")
# Past the longest auction, so one of those before it is wrong, and is named.
_TOO_MANY = 1000


class Steps:
    """One field may hold several calls or cards, and a later one may take them back."""

    def __init__(self, fields: Iterable[Field], warn: Warn) -> None:
        self.calls: list[Call] = []
        self.cards: list[Card] = []
        self.alerts: dict[int, str] = {}
        self._calls_at: dict[int, int] = {}
        self._cards_at: dict[int, int] = {}
        # A lesson has put a question mark in the place of the next call.
        self._asking = False
        self._counts = [0]
        for at, key, value in fields:
            if key == "pc":
                if len(self.cards) < _TOO_MANY:
                    self._play(at, value)
            elif key == "mb":
                if len(self.calls) < _TOO_MANY:
                    self._call(at, value)
            elif key == "an":
                if self.calls and value and not self._asking:
                    self.alerts[len(self.calls) - 1] = one_line(value)
            else:
                self._undo(key, whole_number(value) or 1)
            self._counts.append(len(self.calls) + len(self.cards))
        if not UNKNOWN_CARDS.isdisjoint(self.cards):
            gap = next(place for place, card in enumerate(self.cards) if card in UNKNOWN_CARDS)
            warn(self._cards_at[gap], BadFile("file-gap", trick=gap // 4 + 1))
            del self.cards[gap:]

    def locate_call(self, place: int) -> int:
        return self._calls_at[place]

    def locate_card(self, place: int) -> int:
        return self._cards_at[place]

    def standing(self) -> list[int]:
        """After each number of fields, how many calls and cards are made and not taken back."""
        return list(accumulate(reversed(self._counts), min))[::-1]

    def _undo(self, key: str, count: int) -> None:
        undone = self.calls if key == "ub" else self.cards
        if key == "ub" and self._asking:
            self._asking, count = False, count - 1
        for _ in range(min(len(undone), count)):
            undone.pop()
            self.alerts.pop(len(self.calls), None)

    def _play(self, at: int, value: str) -> None:
        for word in (value,) if value in CARDS else _CARD.findall(value.upper()):
            if word not in CARDS and word not in UNKNOWN_CARDS:
                raise unreadable(at, "card", value)
            self._cards_at[len(self.cards)] = at
            self.cards.append(CARDS.get(word, word))

    def _call(self, at: int, value: str) -> None:
        for word, alerted in CALL.findall(value.upper()):
            self._asking = word == "?"
            if self._asking:
                continue
            if word not in _CALLS:
                raise unreadable(at, "call", value)
            if alerted:
                self.alerts[len(self.calls)] = ""
            self._calls_at[len(self.calls)] = at
            self.calls.append(_CALLS[word])
