"""The largest stake between two moves of Hearts, in figures from the playouts."""

from typing import Literal

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.reasons import stakes
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.core.cards import SUITS
from tapete.core.moves import Move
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
    # The queen costs nothing as part of a moon.
    if max(best.moon, other.moon) >= 0.1:
        del worth["queen"]
    moves = {"verb": verb, "advised": label(best.move), "instead": label(other.move)}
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


def moon_warning(at: HeartsPosition, best: Estimate, said: Phrase) -> Phrase:
    """For a reason that has not spoken of the rival who has every point."""
    assert at.threat is not None
    name = {"name": at.threat}
    if at.is_stopped:
        return Phrase("warn-hearts-stopped", {}, name)
    to_come = (*at.hand, *(card for suit in SUITS for card in at.live(suit)))
    is_needed = at.rules.moon_needs_bonus and at.is_bonus_live
    if not is_needed and not at.view.carried_points and all(at.cost(c) <= 0 for c in to_come):
        return Phrase("warn-hearts-shot", {}, name)
    has_figures = any(one.code == "stake-hearts-rival-moon" for one in said.sentences)
    if has_figures or best.samples < stakes.FEWEST_SAMPLES:
        return Phrase("warn-hearts-moon", {}, name)
    card, share = label(best.move), best.stakes["rival-moon"]
    if share <= 0.05:
        return Phrase("warn-hearts-unlikely", {"card": card}, name)
    return Phrase("warn-hearts-odds", {"card": card, "times": stakes.times(share)}, name)


def own_moon(plan: Literal["try", "chance"], best: Estimate) -> Phrase:
    """For a reason that has not spoken of the seat's own moon."""
    if best.samples < stakes.FEWEST_SAMPLES:
        return Phrase("warn-hearts-go-on")
    return Phrase(f"warn-hearts-{plan}", {"times": stakes.times(best.moon)})


def label(move: Move) -> str:
    return "\u00a0".join(LABELS[card] for card in move.args)
