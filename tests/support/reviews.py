"""Records to review, and a judge that costs nothing."""

import tapete
from tapete.coach.judging import Judgement
from tapete.coach.phrases import Phrase
from tests.support.scripts import finish, pack_of, play_all

HANDS = (
    "QS 3S 2S 3C 4C 5C 2D 3D 4D 2H 3H 4H AH",
    "AC KC QC 4S 5S 6S 5D 6D 7D 6H 7H 8H 9H",
    "2C 6C 7C 8C 7S 8S 9S 8D 9D TD TH JH QH",
    "9C TC JC TS JS KS AS JD QD KD AD KH 5H",
)
# The position at which seat 0 plays the queen of spades, last and on top of three low ones.
BLUNDER = 8


def blundered():
    """A deal of Hearts in which seat 0 takes thirteen points that it could have ducked."""
    match = tapete.new("hearts", decks=[pack_of(*HANDS)], passing=["hold"], deals=1)
    play_all(match, "play", "2C JC 5C AC / 6S 9S JS QS")
    return finish(match, [tapete.bot("club", seed=0)] * 4)


def stern(seen, move):
    """Calls every move a mistake, at a point for each choice; a pass is a habit of its own."""
    passing = move.verb == "pass"
    cost = 50.0 if passing else float(len(seen.offers[0].choices))
    habit = "habit-passing" if passing else "habit-judgement"
    return Judgement(str(move), str(move), -cost, 0.0, cost, True, Phrase("coach-usual"), habit)
