"""Hints during play, and going over play that has ended. See docs/coach.md."""
