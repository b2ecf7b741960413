"""Lessons that are played: each is a script of stacked deals, replayed through the rules."""
