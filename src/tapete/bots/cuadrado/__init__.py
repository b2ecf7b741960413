"""Cuadrado players. They differ in what they remember, and in how far they look."""

from tapete.bots.cuadrado import expert, plain, values
from tapete.bots.strategy import Roster

ROSTER = Roster(
    levels={"beginner": plain.BEGINNER, "club": plain.CLUB, "expert": expert.choose},
    estimates=values.estimates,
    baselines={"baseline": plain.BASELINE},
)
