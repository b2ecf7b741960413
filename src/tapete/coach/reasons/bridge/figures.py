"""The largest stake between two cards or two calls, in figures from the sampled deals."""

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import stakes
from tapete.coach.reasons.bridge.calls import named
from tapete.coach.reasons.rulebook import card_of


def of_cards(declaring: bool, best: Estimate, other: Estimate) -> stakes.Stake | None:
    cards: dict[str, str | int] = {"advised": card_of(best.move), "instead": card_of(other.move)}
    if stakes.largest({"makes": 1 if declaring else -1}, best, other):
        shares = (e.stakes["makes"] if declaring else 1 - e.stakes["makes"] for e in (best, other))
        ours, theirs = map(stakes.times, shares)
        code = "stake-bridge-makes" if declaring else "stake-bridge-beaten"
        return stakes.Stake("makes", Phrase(code, {**cards, "ours": ours, "theirs": theirs}))
    if min(best.samples, other.samples) < stakes.FEWEST_SAMPLES:
        return None
    lost = best.stakes["tricks"] - other.stakes["tricks"]
    said = Phrase("stake-bridge-tricks", {"instead": cards["instead"], **stakes.counted(lost)})
    return stakes.Stake("tricks", said) if lost >= 0.1 else None


def of_calls(best: Estimate, other: Estimate) -> stakes.Stake | None:
    points = 10 * round((best.value - other.value) / 10)
    said = Phrase("stake-bridge-points", {**named(other.move.args[0]), "points": points})
    return stakes.Stake("points", said) if points >= 20 else None
