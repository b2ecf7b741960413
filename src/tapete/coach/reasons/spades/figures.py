"""The largest stake between two moves of Spades, in figures from the playouts."""

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import stakes
from tapete.games.spades.rules import NIL
from tapete.games.spades.scoring import NIL_VALUE
from tapete.games.spades.view import SpadesView

# A smaller difference in bags, in a deal, is not told.
_FEWEST_BAGS = 0.25


def stake(view: SpadesView, best: Estimate, other: Estimate) -> stakes.Stake | None:
    assert view.seat is not None
    if min(best.samples, other.samples) < stakes.FEWEST_SAMPLES:
        return None
    verb, (advised,), (instead,) = best.move.verb, best.move.args, other.move.args
    moves: dict[str, str | int] = {"verb": verb, "advised": advised, "instead": instead}
    if verb == "bid" and str(NIL) in (advised, instead):
        is_nil = advised == str(NIL)
        failures = (best if is_nil else other).stakes["nil-fails"]
        code, share = ("makes", 1 - failures) if is_nil else ("risk", failures)
        said = Phrase(f"stake-spades-nil-{code}", {"ours": stakes.times(share)})
        return stakes.Stake("nil-fails", said, "habit-bidding")
    if name := stakes.largest(_worth(view, verb), best, other):
        ours, theirs = (stakes.times(estimate.stakes[name]) for estimate in (best, other))
        said = Phrase(f"stake-spades-{name}", {**moves, "ours": ours, "theirs": theirs})
        habit = "bidding" if verb == "bid" else "nil" if "nil" in name else "winners"
        return stakes.Stake(name, said, f"habit-{habit}")
    if verb == "bid" and round(best.stakes["tricks"]) == int(advised):
        said = Phrase("stake-spades-tricks", {"tricks": int(advised)})
        return stakes.Stake("tricks", said, "habit-bidding")
    bags = other.stakes["bags"] - best.stakes["bags"]
    if bags < _FEWEST_BAGS:
        return None
    said = Phrase("stake-spades-bags", {"verb": verb, "instead": instead, **stakes.counted(bags)})
    return stakes.Stake("bags", said, "habit-bidding" if verb == "bid" else "habit-bags")


def _worth(view: SpadesView, verb: str) -> dict[str, float]:
    """What each ending swings for the side. A bid is judged by the side's own contract."""
    assert view.seat is not None
    if verb == "bid":
        return {"set": -1}
    ours, theirs = (
        20 * sum(filter(None, view.bids[s % 2 :: 2])) for s in (view.seat, view.seat + 1)
    )
    nil = 2 * NIL_VALUE
    return {
        "set": -ours,
        "rivals-set": theirs,
        "nil-fails": -nil,
        "partner-nil-fails": -nil,
        "rival-nil-fails": nil,
    }
