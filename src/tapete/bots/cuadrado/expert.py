"""Forgets nothing, counts the cards, reads what rivals keep, and plays to be lowest."""

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.memory import Retention, remember
from tapete.bots.cuadrado.scorer import MoveScorer, best
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.view import CuadradoView


def choose(seen: Seen[CuadradoView], seed: int) -> Move | None:
    verbs = {offer.verb for offer in seen.offers}
    if "ready" in verbs:
        return Move("ready")
    memory = remember(seen, seed, Retention())
    matching = moves.matches(memory, seen.view.top) if "snap" in verbs else []
    if verbs == {"snap"} and not matching:
        return None
    scorer = MoveScorer(memory)
    if matching and scorer.snap_gain(place := max(matching, key=scorer.snap_gain)) > 0:
        return moves.snap(place)
    if "give" in verbs:
        return moves.on_slot("give", max(memory.own(), key=scorer.burden))
    if "draw" in verbs:
        return Move("stand" if "stand" in verbs and scorer.standing_margin() > 0 else "draw")
    if "discard" in verbs:
        return best(scorer.placements())[1]
    if "peek" in verbs:
        unknown = [place for place, trace in memory.own().items() if trace.card is None]
        return moves.on_slot("peek", max(unknown, key=scorer.burden)) if unknown else Move("skip")
    if "swap" in verbs:
        gain, move = best(scorer.swaps(shown=seen.view.power == "open-swap"))
        return move if gain > 0 else Move("skip")
    return None
