"""The kernel's search, with a regular's caution about the moon."""

from collections.abc import Sequence

from tapete.bots import kernel
from tapete.bots.hearts import moon
from tapete.bots.hearts.memory import remember
from tapete.bots.strategy import Estimate
from tapete.core import tricks
from tapete.core.snapshot import Seen
from tapete.games.hearts import scoring
from tapete.games.hearts.view import HeartsView

# The share of the club player's price for stopping a moon that the expert pays beyond its search.
_INSURANCE = 0.4


def estimates(seen: Seen[HeartsView], seed: int) -> Sequence[Estimate]:
    """People slip a low heart through on the way to the moon. The policy seldom does, so the
    search doubts such a moon too much, and the last seat leans towards taking the trick."""
    found, view = kernel.estimates(seen, seed), seen.view
    if len(view.trick) < view.rules.seats - 1 or tricks.suit_led(view.trick) != "H":
        return found
    memory, lead = remember(seen), view.trick[0]
    threat = moon.threat(memory)
    if not threat or threat.seat != lead.seat or tricks.winning(view.trick) != lead:
        return found
    heart = scoring.values(view.rules)["AH"] / memory.value("AH")
    least = found[0].value - _INSURANCE * threat.price * heart
    for estimate in found:
        if tricks.beats(estimate.move.args[0], lead.card, None) and estimate.value >= least:
            return [estimate, *(other for other in found if other is not estimate)]
    return found
