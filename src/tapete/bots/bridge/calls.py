"""How each level chooses a call. All bid by the same rules, so each can partner any other."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from tapete.bots.bridge.bidding import safety
from tapete.bots.bridge.bidding.candidates import close_calls
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.position import is_game
from tapete.bots.bridge.explain import conditions, reading
from tapete.bots.strategy import WORK, Estimate
from tapete.core.moves import Move
from tapete.games.bridge.auction import DOUBLE, PASS, Call
from tapete.games.bridge.view import BridgeView

if TYPE_CHECKING:
    from tapete.bots.bridge.bidding.simulation.weighing import Worth

# A beginner understands these from partner, and never thinks of making them.
_NOT_YET_LEARNT = frozenset({
    "balancing", "barrage", "blackwood", "compete", "competitive-double", "control", "cue-raise",
    "escape", "game-try", "gerber", "keycard", "lead-directing", "michaels", "negative-double",
    "quantitative", "reopening-double", "responsive-double", "slam-raise", "slam-try",
    "stopper-ask", "super-accept", "unusual", "weak-jump",
})  # fmt: skip

# The IMPs by which a call must beat the rules' choice, over and above its standard error. The
# worth of an uncontested game or slam is the surer, since little of the auction is left to guess.
_MARGIN, _MARGIN_FOR_GAME = 0.2, 0.05
# For a part-score, a game and a slam. Opponents know their hands better than the rules can tell.
_MARGIN_TO_DOUBLE = (0.4, 0.7, 3.0)
# The sampled deals say little about a partner who has left the system.
_MARGIN_IN_DOUBT = 1.5


def beginner(view: BridgeView, _random: Random) -> Call:
    options, hand = reading(view), Hand(view.hand)
    usual = options.reason(hand)
    if usual.name not in _NOT_YET_LEARNT:
        return usual.call
    known = (m for m in options.meanings if m.name not in _NOT_YET_LEARNT and m.fits(hand))
    return next(known, usual).call


def club(view: BridgeView, _random: Random) -> Call:
    options, hand = reading(view), Hand(view.hand)
    return safety.corrected(options.choose(hand), hand, options.position)


def expert(view: BridgeView, random: Random) -> Call:
    calls = _weighable(view)
    return _ranked(view, calls, random)[0].call if len(calls) > 1 and WORK.get() else calls[0]


def estimates(view: BridgeView, random: Random) -> list[Estimate]:
    """The calls that the expert weighs, with the one that it makes first."""
    return _in_points(_ranked(view, _weighable(view), random))


def compare(view: BridgeView, calls: Sequence[Call], random: Random) -> list[Estimate]:
    """Any legal calls, in the order given, on the same sampled deals."""
    return _in_points(_weighed(view, calls, random))


def _weighable(view: BridgeView) -> list[Call]:
    """After a misunderstanding a simulation is no guide, since partner's calls rest on it."""
    options, hand = reading(view), Hand(view.hand)
    calls = close_calls(options, hand)
    usual = safety.corrected(calls[0], hand, options.position)
    if usual != calls[0]:
        return [usual]
    return [call for call in calls if safety.corrected(call, hand, options.position) == call]


def _ranked(view: BridgeView, calls: list[Call], random: Random) -> list["Worth"]:
    position = reading(view).position
    uncontested = set(view.calls[-1::-2]) <= {PASS}

    def merit(worth: "Worth") -> float:
        margin = _MARGIN_FOR_GAME if uncontested and is_game(worth.call) else _MARGIN
        if worth.call == DOUBLE:
            margin = _MARGIN_TO_DOUBLE[position.in_game + (position.level >= 6)]
        if position.is_partner_in_doubt and worth.call != PASS:
            margin += _MARGIN_IN_DOUBT
        return 0 if worth.call == calls[0] else worth.sure_gain - margin

    return sorted(_weighed(view, calls, random), key=merit, reverse=True)


def _weighed(view: BridgeView, calls: Sequence[Call], random: Random) -> list["Worth"]:
    from tapete.bots.bridge.bidding.simulation import auctions, weighing

    goal = "rubber" if view.rules.scoring == "rubber" else view.rules.goal
    question = auctions.Question(view.hand, view.calls, conditions(view), goal)
    return weighing.weigh(question, calls, random.getrandbits(64))


def _in_points(weighed: list["Worth"]) -> list[Estimate]:
    first = float(weighed[0].points.mean())
    return [
        Estimate(Move("call", (worth.call,)), first + lead, error)
        for worth in weighed
        for lead, error in (worth.lead(weighed[0]),)
    ]
