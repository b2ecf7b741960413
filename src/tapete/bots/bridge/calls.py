"""How each level chooses a call. All bid one system, so each can partner any other."""

from random import Random
from typing import TYPE_CHECKING

from tapete.bots.bridge.bidding.bidder import Options
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.explain import conditions, reading
from tapete.bots.strategy import Estimate
from tapete.core.moves import Move
from tapete.games.bridge.auction import Call
from tapete.games.bridge.view import BridgeView

if TYPE_CHECKING:
    from tapete.bots.bridge.bidding.simulation.judge import Worth

# A beginner understands these from partner, and never thinks of making them.
_NOT_YET_LEARNT = frozenset({
    "balancing", "barrage", "blackwood", "compete", "competitive-double", "control", "escape",
    "gerber", "keycard", "lead-directing", "michaels", "negative-double", "quantitative",
    "reopening-double", "slam-try", "super-accept", "unusual", "weak-jump",
})  # fmt: skip

# The IMPs by which a call must beat the rules' choice, over and above its standard error.
_MARGIN = 0.2


def beginner(view: BridgeView, _random: Random) -> Call:
    options, hand = reading(view), Hand(view.hand)
    usual = options.reason(hand)
    if usual.name not in _NOT_YET_LEARNT:
        return usual.call
    known = (m for m in options.meanings if m.name not in _NOT_YET_LEARNT and m.fits(hand))
    return next(known, usual).call


def club(view: BridgeView, _random: Random) -> Call:
    return reading(view).choose(Hand(view.hand))


def expert(view: BridgeView, random: Random) -> Call:
    calls = close_calls(reading(view), Hand(view.hand))
    return _ranked(view, calls, random)[0].call if len(calls) > 1 else calls[0]


def estimates(view: BridgeView, random: Random) -> list[Estimate]:
    """The calls that the expert weighs, with the one that it makes first."""
    ranked = _ranked(view, close_calls(reading(view), Hand(view.hand)), random)
    return [
        Estimate(
            Move("call", (worth.call,)),
            float(worth.points.mean()),
            float((worth.points - ranked[0].points).std() / len(worth.points) ** 0.5),
        )
        for worth in ranked
    ]


def close_calls(options: Options, hand: Hand) -> list[Call]:
    """The rules' choice, and then the others whose explanation would also be true of the hand."""
    usual = options.reason(hand)
    others = (m.call for m in options.meanings if _is_judged(m) and m.stretched().fits(hand))
    return list(dict.fromkeys((usual.call, *(others if _is_judged(usual) else ()))))


def _is_judged(meaning: Meaning) -> bool:
    """Whether it is a matter of judgement, and not a step in describing the hand."""
    if meaning.name in ("blackwood", "keycard", "king-ask", "game-try") or "double" in meaning.name:
        return True
    settled = meaning.force in ("round", "game") or meaning.artificial
    return not settled and (
        meaning.leeway.points > 0 or meaning.force == "final" or meaning.name == "pass"
    )


def _ranked(view: BridgeView, calls: list[Call], random: Random) -> list["Worth"]:
    from tapete.bots.bridge.bidding.simulation import judge

    def merit(worth: "Worth") -> float:
        doubt = _MARGIN + worth.gains.std() / len(worth.gains) ** 0.5
        return float(worth.gains.mean() - doubt * (worth.call != calls[0]))

    weighed = judge.weigh(view.hand, view.calls, conditions(view), calls, random.getrandbits(64))
    return sorted(weighed, key=merit, reverse=True)
