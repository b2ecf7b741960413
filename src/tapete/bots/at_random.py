"""The bots of a game that has none of its own."""

from random import Random
from typing import Any

from tapete.bots.strategy import LEVELS, Roster
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


def choose(seen: Seen[Any], seed: int) -> Move:
    random = Random(f"{seed}/{len(seen.earlier_deals)}/{len(seen.facts)}")
    # The offer is drawn first, so that a verb with many forms does not crowd out the others.
    return random.choice(list(random.choice(seen.offers).moves()))


ROSTER = Roster(levels=dict.fromkeys(LEVELS, choose), slow=())
