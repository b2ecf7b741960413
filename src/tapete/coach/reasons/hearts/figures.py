"""The largest stake between two moves of Hearts, in figures from the playouts."""

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.reasons import stakes
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import QUEEN

_HABITS = {
    "queen": "habit-spades",
    "moon": "habit-moon",
    "rival-moon": "habit-moon",
    "bonus": "habit-bonus",
    "defeat": "habit-match",
}


def stake(at: HeartsPosition, best: Estimate, other: Estimate) -> stakes.Stake | None:
    whole, verb = scoring.whole_penalty(at.rules), best.move.verb
    worth = {"queen": -at.cost(QUEEN), "moon": whole, "rival-moon": -whole, "defeat": -whole}
    worth["bonus"] = -at.cost(at.rules.bonus) if at.rules.bonus else 0
    moves = {"verb": verb, "advised": _label(best), "instead": _label(other)}
    if name := stakes.largest(worth, best, other):
        ours, theirs = (stakes.times(estimate.stakes[name]) for estimate in (best, other))
        said = Phrase(f"stake-hearts-{name}", {**moves, "ours": ours, "theirs": theirs})
        is_plain_pass = verb == "pass" and name == "queen"
        return stakes.Stake(name, said, "habit-passing" if is_plain_pass else _HABITS[name])
    if min(best.samples, other.samples) < stakes.FEWEST_SAMPLES:
        return None
    more = other.stakes["points"] - best.stakes["points"]
    if more <= 0.5:
        return None
    return stakes.Stake("points", Phrase("stake-hearts-points", {**moves, "points": round(more)}))


def _label(estimate: Estimate) -> str:
    return "\u00a0".join(LABELS[card] for card in estimate.move.args)
