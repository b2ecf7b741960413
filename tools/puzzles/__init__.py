"""Mines, sorts and checks the stock of puzzles. See docs/puzzles.md."""
