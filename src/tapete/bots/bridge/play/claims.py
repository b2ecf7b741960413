"""Whether to accept a claim."""

from random import Random

from tapete.bots.bridge.play import solver
from tapete.bots.bridge.play.table import Table
from tapete.games.bridge.view import tricks_won

# Only before the opening lead is more than one hand hidden.
_SAMPLES_BEFORE_THE_LEAD = 6


def holds(table: Table, random: Random) -> bool:
    """Whether the claimer's side takes that many double-dummy."""
    # NumPy loads only where the solver does.
    from tapete.bots.bridge.play.sampling import deals

    claim, view = table.view.claim, table.view
    assert claim is not None
    more, left = claim.tricks - tricks_won(view, claim.seat), 13 - len(view.trick_winners)
    count = 1 if len(table.hands) >= 3 else _SAMPLES_BEFORE_THE_LEAD
    for hands in deals(table.seen, count, random) if more else ():
        taken = max(solver.solve(hands, table.trumps, table.trick, table.turn, False).values())
        if (taken if table.turn % 2 == claim.seat % 2 else left - taken) < more:
            return False
    return True


def is_obvious(table: Table) -> bool:
    """With no solver: a concession, or a hand on lead with nothing but winners."""
    claim = table.view.claim
    assert claim is not None
    if claim.tricks == tricks_won(table.view, claim.seat):
        return True
    hand = table.hands.get(table.turn)
    if table.trick or hand is None or table.turn % 2 != claim.seat % 2:
        return False
    trumps_out = len(table.against(table.trumps)) if table.trumps else 0
    draws_trumps = trumps_out <= len(table.holding(table.turn, table.trumps or ""))
    return draws_trumps and all(map(table.is_master, hand))
