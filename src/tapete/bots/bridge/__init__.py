"""Bridge players. Each bids by its side's convention card."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tapete.bots.bridge import explain, player
from tapete.bots.bridge.play import claims, solver
from tapete.bots.strategy import Hands, Roster
from tapete.core.snapshot import Seen
from tapete.games.bridge.scoring import imps


def _sample(seen: Seen[Any], count: int, random: Random) -> Sequence[Hands]:
    # Imported here because it loads NumPy.
    from tapete.bots.bridge.play import sampling

    return sampling.deals(seen, count, random)


ROSTER = Roster(
    levels={"beginner": player.BEGINNER, "club": player.CLUB, "expert": player.EXPERT},
    version=2,
    quick=player.WITHOUT_SOLVER,
    estimates=player.EXPERT.estimates,
    compare=player.compare,
    sample=_sample,
    library=solver.LIBRARY,
    claim=claims.claim,
    explain=explain.auction,
    data_files=("bridge/bidding/systems/*.txt", "bridge/**/*.npz"),
    arena_preset="duplicate",
    deal_options=lambda rules, deal: (
        {"board": rules.board + deal - 1}
        if rules.scoring == "duplicate"
        else {"first": rules.dealer(deal)}
    ),
    # The mean of the two tables' differences between the sides is the swing on the board.
    margin=imps,
    margin_unit="imps",
    plays_for_matchpoints=lambda rules: rules.plays_for_matchpoints,
)
