"""Puzzles in the room: the stock, a player's own mistakes, and when each comes back."""
