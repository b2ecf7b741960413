"""Hints during play, and going over play that has ended. See docs/coach.md."""

from tapete.coach.profiles import covers

__all__ = ["covers"]
