"""Warnings of overload, which must not flood the log themselves."""

import logging
import time
from math import inf

_QUIET_SECONDS = 60.0


class ThrottledWarning:
    """Logged at most once a minute, with how often it has happened since the last line."""

    def __init__(self, log: logging.Logger, event: str, text: str) -> None:
        self._log, self._event, self._text = log, event, text
        self._times, self._logged_at = 0, -inf

    def __call__(self) -> None:
        self._times += 1
        if (now := time.monotonic()) - self._logged_at >= _QUIET_SECONDS:
            extra = {"event": self._event, "times": self._times}
            self._log.warning(
                "%s (%d since the last such line)", self._text, self._times, extra=extra
            )
            self._times, self._logged_at = 0, now
