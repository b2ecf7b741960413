"""Bridge deals by points and shape, or on a theme. `boards.py` is the way in."""
