"""The largest stake between two moves of Spades, in figures from the playouts."""

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase, joined
from tapete.coach.reasons import stakes
from tapete.games.spades.rules import NIL
from tapete.games.spades.scoring import NIL_VALUE
from tapete.games.spades.view import SpadesView

# A smaller difference in bags, in a deal, is not told.
_FEWEST_BAGS = 0.25


def stake(view: SpadesView, best: Estimate, other: Estimate) -> stakes.Stake | None:
    if min(best.samples, other.samples) < stakes.FEWEST_SAMPLES:
        return None
    if best.move.verb == "bid":
        return _of_bids(best, other)
    if name := stakes.largest(_worth(view), best, other):
        habit = "habit-nil" if "nil" in name else "habit-winners"
        return stakes.Stake(name, _shares(name, best, other), habit)
    bags = other.stakes["bags"] - best.stakes["bags"]
    if bags < _FEWEST_BAGS:
        return None
    details = {"verb": "play", "instead": other.move.args[0], **stakes.counted(bags)}
    return stakes.Stake("bags", Phrase("stake-spades-bags", details), "habit-bags")


def _of_bids(best: Estimate, other: Estimate) -> stakes.Stake | None:
    """A lower bid always fails less often, so that figure goes only with the tricks expected."""
    advised, instead = int(best.move.args[0]), int(other.move.args[0])
    if NIL in (advised, instead):
        failures = (best if advised == NIL else other).stakes["nil-fails"]
        code, share = ("makes", 1 - failures) if advised == NIL else ("risk", failures)
        said = Phrase(f"stake-spades-nil-{code}", {"ours": stakes.times(share)})
        return stakes.Stake("nil-fails", said, "habit-bidding")
    tricks = round(best.stakes["tricks"])
    said = Phrase("stake-spades-tricks", {"tricks": tricks})
    if advised <= tricks < instead and stakes.largest({"set": -1}, best, other):
        return stakes.Stake("set", joined(said, _shares("set", best, other)), "habit-bidding")
    return stakes.Stake("tricks", said, "habit-bidding") if tricks == advised else None


def _shares(name: str, best: Estimate, other: Estimate) -> Phrase:
    ours, theirs = (stakes.times(estimate.stakes[name]) for estimate in (best, other))
    moves = {"verb": best.move.verb, "advised": best.move.args[0], "instead": other.move.args[0]}
    return Phrase(f"stake-spades-{name}", {**moves, "ours": ours, "theirs": theirs})


def _worth(view: SpadesView) -> dict[str, float]:
    """What each ending swings for the side."""
    assert view.seat is not None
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
