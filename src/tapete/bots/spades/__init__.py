"""Spades players."""

from tapete.bots import kernel
from tapete.bots.spades import player
from tapete.bots.strategy import Roster

ROSTER = Roster(
    levels={
        "beginner": player.beginner,
        "club": player.club,
        "expert": kernel.Expert(kernel.estimates, player.club),
    },
    quick=player.club,
    slow=("expert",),
    compiler=kernel.COMPILER,
    estimates=kernel.estimates,
    compare=kernel.compare,
    sample=kernel.sample,
    missing=kernel.missing,
    lowest_wins=False,
)
