"""Hearts players. They take every card's value from the rules, so they play every variant."""

from tapete.bots.hearts import beginner, club
from tapete.bots.strategy import Roster, rotating

ROSTER = Roster(
    levels={"beginner": beginner.choose, "club": club.choose},
    lowest_wins=True,
    deal_options=lambda rules, deal: {**rotating(rules, deal), "passing": [rules.direction(deal)]},
)
