"""Hearts players. They take every card's value from the rules, so they play every variant."""

from tapete.bots.hearts import beginner, club
from tapete.bots.strategy import Strategy

STRATEGIES: dict[str, Strategy] = {"beginner": beginner.choose, "club": club.choose}
