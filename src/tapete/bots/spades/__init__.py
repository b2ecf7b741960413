"""Spades players."""

from tapete.bots.spades import player
from tapete.bots.strategy import Roster

ROSTER = Roster(levels={"beginner": player.beginner, "club": player.club}, lowest_wins=False)
