"""Duplicate bridge as a tournament: teams of four, and pairs."""
