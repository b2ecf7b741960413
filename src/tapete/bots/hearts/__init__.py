"""Hearts players. They take every card's value from the rules, so they play every variant."""

from tapete.bots import kernel
from tapete.bots.hearts import beginner, club, expert
from tapete.bots.strategy import Roster, rotating

ROSTER = Roster(
    levels={
        "beginner": beginner.choose,
        "club": club.choose,
        "expert": kernel.Expert(expert.estimates, club.choose),
    },
    quick=club.choose,
    slow=("expert",),
    compiler=kernel.COMPILER,
    estimates=expert.estimates,
    compare=kernel.compare,
    sample=kernel.sample,
    missing=kernel.missing,
    lowest_wins=True,
    deal_options=lambda rules, deal: {**rotating(rules, deal), "passing": [rules.direction(deal)]},
)
