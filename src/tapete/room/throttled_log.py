"""Warnings of overload, which must not flood the log themselves."""

import logging
import time
from math import inf

_WINDOW_SECONDS = 60.0


class ThrottledWarning:
    """Logged once in a minute, when it has happened `least` times in that minute."""

    def __init__(self, log: logging.Logger, event: str, text: str, least: int = 1) -> None:
        self._log, self._event, self._text, self._least = log, event, text, least
        self._times, self._since = 0, -inf

    def __call__(self) -> None:
        if (now := time.monotonic()) - self._since >= _WINDOW_SECONDS:
            self._times, self._since = 0, now
        self._times += 1
        if self._times == self._least:
            self._log.warning(self._text, extra={"event": self._event})
