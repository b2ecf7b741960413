"""Every move's value, for the coach. These are reckoned and not sampled, so they have no error."""

from tapete.bots.cuadrado import expert, moves
from tapete.bots.cuadrado.judge import WEIGHTS, Judge
from tapete.bots.cuadrado.memory import Place, Retention, remember
from tapete.bots.strategy import WAIT, Estimate
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.view import CuadradoView

# Standing is judged by the chance of being lowest. This puts the whole of that chance in points.
_POINTS_A_WIN = 12.0
# The share of what one turn loses that later turns win back, while plenty are left.
_MENDED = 0.6


def estimates(seen: Seen[CuadradoView], seed: int) -> list[Estimate]:
    """By how much the seat's total will be under the lowest rival's, were the deal to end soon."""
    if seen.view.phase == "look":
        return []
    judge = Judge(remember(seen, seed, Retention()))
    legal = [move for offer in seen.offers for move in offer.moves()]
    snaps = {move: moves.places(move, judge.seat)[0] for move in legal if move.verb == "snap"}
    known = moves.matches(judge.memory, seen.view.top) if snaps else []
    waiting = sum(max(0.0, judge.snap_gain(place)) for place in known)
    turn = _turn_gains(judge, [move for move in legal if move not in snaps])
    if seen.view.phase != "turn":
        turn = {move: gain * (1 - _MENDED * judge.future) for move, gain in turn.items()}
    # A snap uses up no turn, and most turns leave the race open.
    gains = {
        move: gain + waiting * (move.verb not in ("discard", "keep", "stand", "wait"))
        for move, gain in turn.items()
    }
    for move, place in snaps.items():
        gain = waiting + min(0.0, judge.snap_gain(place)) if place in known else _risk(judge, place)
        gains[move] = max(turn.values()) + gain
    lowest = min(total.mean for seat, total in enumerate(judge.totals) if seat != judge.seat)
    margin = lowest - judge.totals[judge.seat].mean
    chosen = expert.choose(seen, seed) or WAIT
    ranked = sorted(gains, key=lambda move: (move != chosen, -gains[move]))
    return [Estimate(move, margin + gains[move] - gains[chosen], 0.0) for move in ranked]


def _turn_gains(judge: Judge, legal: list[Move]) -> dict[Move, float]:
    view = judge.view
    if not legal:
        return {WAIT: 0.0}
    if view.phase == "drawn":
        return {move: gain for gain, move in judge.placements()}
    gains = dict.fromkeys(legal, 0.0)
    if view.phase == "power" and view.power != "peek":
        gains |= {move: gain for gain, move in judge.swaps(shown=view.power == "open-swap")}
    for move in legal:
        if move.verb == "stand":
            gains[move] = _POINTS_A_WIN * judge.standing_margin()
        elif move.verb == "give":
            gains[move] = judge.burden(*moves.places(move, judge.seat))
        elif move.verb == "peek":
            unseen = judge.memory.traces[moves.places(move, judge.seat)[0]].card is None
            gains[move] = WEIGHTS.knowing * judge.future * unseen
    return gains


def _risk(judge: Judge, place: Place) -> float:
    """A snap of a card that is not known to match."""
    top, unseen = judge.view.top, judge.memory.traces[place].card is None
    chance = judge.estimates.chance_of_rank(top) if top and unseen else 0.0
    penalty = judge.cost(None, judge.estimates.fresh.mean, None)
    return chance * judge.snap_gain(place) - (1 - chance) * penalty
