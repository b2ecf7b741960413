"""The auction and the play, as PBN lays them out under their tags."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from tapete.core.cards import Card
from tapete.core.errors import BadFile
from tapete.formats.board import winner_of
from tapete.formats.notation import CALLS, CARDS, UNKNOWN_CARDS, unreadable
from tapete.formats.problems import Warn
from tapete.games.bridge import auction
from tapete.games.bridge.auction import Call, Contract

_WORD = re.compile(r"[^\s=$!?^]+|=[0-9]+=|\$[0-9]+|\^[A-Za-z]|\S")
_MARK = re.compile(r"[=$!?^]")
_ANNOTATIONS = "$!?="
_ENDS = ("*", "+")


class Section:
    """Reading one keeps the place of each call or card, to name its line if it is wrong."""

    def __init__(self, at: int, pieces: Sequence[tuple[int, str]]) -> None:
        self._at, self._pieces = at, pieces
        text = " ".join(text for _, text in pieces).upper()
        self._words = _WORD.findall(text) if _MARK.search(text) else text.split()
        self._taken: list[int] = []
        # A lead out of turn, an insufficient bid or a revoke that the record itself marks.
        self.irregular = "^" in text and not {"^I", "^S", "^R", "^L"}.isdisjoint(self._words)

    @property
    def has_cards(self) -> bool:
        return any(word.strip("-+*") for word in self._words)

    def locate(self, place: int) -> int:
        return self._offset(self._taken[place])

    def offsets(self) -> list[int]:
        """Of every call or card that was read."""
        starts = dict(enumerate(self._starts()))
        return [starts.get(word, self._at) for word in self._taken]

    def _offset(self, word: int) -> int:
        return next(islice(self._starts(), word, None), self._at)

    def _starts(self) -> Iterator[int]:
        return (at + found.start() for at, text in self._pieces for found in _WORD.finditer(text))

    def calls(self, notes: dict[str, str]) -> tuple[int, list[Call], dict[int, str]]:
        """How many seats are skipped before the dealer, the calls, and their notes."""
        skipped, calls, alerts = 0, list[Call](), {}
        for index, word in enumerate(self._words):
            if call := CALLS.get(word):
                calls.append(call)
                self._taken.append(index)
            elif word == "AP":
                while not auction.is_over(calls):
                    calls.append(auction.PASS)
                    self._taken.append(index)
            elif word[0] in _ANNOTATIONS:
                if calls and (note := notes.get(word.strip("="))) is not None:
                    alerts[len(calls) - 1] = note
            elif word == "-" and not calls:
                skipped += 1
            elif word in _ENDS or word == "-" or auction.is_over(calls):
                break
            else:
                raise unreadable(self._offset(index), "call", word)
        return skipped, calls, alerts

    def cards(self, first: int, contract: Contract, warn: Warn) -> list[Card]:
        """In the order played. In the file each row is a trick, and `first` has column one."""
        cells = self._cells()
        play: list[Card] = []
        leader, trumps = (contract.declarer + 1) % 4, contract.trumps
        for start in range(0, len(cells), 4):
            row, turn = cells[start : start + 4], (leader - first) % 4
            for index, card in row[turn:] + row[:turn]:
                if card is None:
                    if sum(other is not None for _, other in cells) > len(play):
                        warn(self._offset(index), BadFile("file-gap", trick=start // 4 + 1))
                    return play
                play.append(card)
                self._taken.append(index)
            leader = winner_of(play[-4:], leader, trumps)
        return play

    def _cells(self) -> list[tuple[int, Card | None]]:
        cells: list[tuple[int, Card | None]] = []
        for index, word in enumerate(self._words):
            if card := CARDS.get(word):
                cells.append((index, card))
            elif word == "*" or len(cells) >= 52:
                break
            elif not word.strip("-+") or (word != "?" and word in UNKNOWN_CARDS):
                cells.append((index, None))
            elif word[0] not in _ANNOTATIONS:
                raise unreadable(self._offset(index), "card", word)
        return cells + [(len(self._words) - 1, None)] * (-len(cells) % 4)
