"""An outside engine. The protocol is public and permanent: see docs/arena.md."""

import json
from typing import Any

from tapete import games, locales
from tapete.bots.arena.process import LineProcess
from tapete.core.errors import BadNotation, TapeteError, message_in
from tapete.core.moves import Move
from tapete.core.plain import plain
from tapete.core.snapshot import Seen
from tapete.locales.system import terminal_language

PROTOCOL = 1
DECLINE = "decline"

_SECONDS_TO_START = 10.0
_SHOWN_LENGTH = 200


class EngineFault(TapeteError):
    """An engine that cannot go on."""


class Engine:
    def __init__(self, command: str, move_time: float) -> None:
        try:
            self._process = LineProcess(command)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise EngineFault("engine-cannot-start", command=command, cause=cause) from error
        self._move_time = move_time
        self._question = ""

    def close(self) -> None:
        self._process.close()

    def choose(self, seen: Seen[Any], seed: int, may_decline: bool) -> Move | None:
        """One of the moves on offer, or `EngineFault`."""
        if self._process.spoke_unasked():
            raise self._fault("engine-unasked")
        seconds = self._move_time + (0 if self._question else _SECONDS_TO_START)
        self._question = _question(seen, seed, may_decline)
        try:
            answer = self._process.ask(self._question, seconds)
        except TimeoutError:
            raise self._fault("engine-silent", seconds=f"{seconds:g}") from None
        except EOFError:
            raise self._fault("engine-ended", status=str(self._process.close())) from None
        if answer.lower() == DECLINE:
            if may_decline:
                return None
            raise self._fault("engine-must-move", answer)
        game = games.find(seen.game)
        try:
            move = game.parse(answer)
        except BadNotation as error:
            raise self._fault("engine-nonsense", answer, cause=_in_words(error)) from None
        if any(offer.allows(move) for offer in seen.offers):
            return move
        if any(offer.allows(move) for offer in game.offers(seen.view)):
            raise self._fault("engine-not-asked", answer)
        raise self._fault("engine-illegal", answer, cause=_in_words(game.refusal(seen.view, move)))

    def _fault(self, message: str, answer: str | None = None, **details: str) -> EngineFault:
        """End the engine, and gather what its author needs. The caller adds the deal and seat."""
        self.close()
        traces = {
            "engine-output": _shown(self._process.last_output if answer is None else answer),
            "engine-errors": " | ".join(map(_shown, self._process.last_errors())),
        }
        language = terminal_language()
        said = [locales.text(message, language, **details)]
        said += [locales.text(name, language, text=text) for name, text in traces.items() if text]
        return EngineFault("engine-failed", cause=" ".join(said), question=self._question)


def _in_words(error: TapeteError) -> str:
    return message_in(error, terminal_language())


def _question(seen: Seen[Any], seed: int, may_decline: bool) -> str:
    return json.dumps(
        {
            "protocol": PROTOCOL,
            "game": seen.game,
            "seat": seen.seat,
            # It fits any language's integer.
            "seed": seed % 2**31,
            "legal": [str(move) for offer in seen.offers for move in offer.moves()],
            "may_decline": may_decline,
            "view": plain(seen.view),
            "events": plain(seen.facts),
        }
    )


def _shown(line: str) -> str:
    """An engine's text, shortened and made safe for a terminal."""
    safe = "".join(letter if letter.isprintable() else "?" for letter in line)
    return safe if len(safe) <= _SHOWN_LENGTH else f"{safe[:_SHOWN_LENGTH]}…"
