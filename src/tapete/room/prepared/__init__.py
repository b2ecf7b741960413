"""Boards that a teacher prepares: dealt on a theme, edited, and given notes."""
