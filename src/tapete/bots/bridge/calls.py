"""How each level chooses a call."""

from random import Random

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.explain import reading
from tapete.games.bridge.view import BridgeView


def club(view: BridgeView, _random: Random) -> str:
    return reading(view).choose(Hand(view.hand))


beginner = expert = club
