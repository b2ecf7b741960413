"""The club player's habits, each as a position. The bot is seat 0."""

from dataclasses import replace

import pytest

import tapete
from tapete.core.cards import PACK, in_order
from tapete.core.snapshot import Seen
from tapete.core.tricks import Play, Played, winning
from tapete.games.hearts import facts, legality, scoring
from tapete.games.hearts.view import HeartsSeat
from tests.support.scripts import finish, pack_of

CLUB = tapete.bot("club", seed=0)
# Whoever is named leads; nobody takes a point.
QUIET = "1: 2C 3C 4C 5C / 1: 6C 7C 8C 9C"


def position(hand, trick="", earlier=QUIET, scores=(0, 0, 0, 0), **options):
    """What seat 0 has seen, after the `earlier` tricks and the cards already in this one."""
    view = tapete.new("hearts", passing=["hold"], **options).seen_by(0).view
    told, points, tricks = [], [0] * 4, [part.split(":") for part in earlier.split("/")]
    for leader, cards in tricks:
        plays = tuple(Play((int(leader) + n) % 4, card) for n, card in enumerate(cards.split()))
        cost = scoring.points(scoring.values(view.rules), cards.split())
        told += [Played(play.seat, play.card) for play in plays]
        told.append(facts.TrickEnded(plays, winning(plays).seat, cost, ()))
        points[winning(plays).seat] += cost
    cards = trick.split()
    plays = tuple(Play(4 - len(cards) + n, card) for n, card in enumerate(cards))
    told += [Played(play.seat, play.card) for play in plays]
    left = 13 - len(tricks)
    view = replace(
        view,
        hand=in_order(hand.split()),
        turn=0,
        trick=plays,
        scores=scores,
        tricks_played=len(tricks),
        hearts_broken="H" in earlier + trick,
        seats=tuple(HeartsSeat(left - (s >= 4 - len(cards)), 0, points[s]) for s in range(4)),
    )
    return Seen("hearts", 1, 0, view, legality.offers(view), tuple(told), ())


SPLIT = "1: 2C AC 4C 5C / 2: KC 6C 7C 3H / 2: 8C QC 9C 4H"
DIAMONDS_GONE = f"{SPLIT} / 3: AD KD QD JD / 3: TD 9D 8D 7D / 3: 6D 5D 4D 3D"
ONE_TAKER = "1: 2C 3C 4C 5C / 1: AS QS 2S 3S"

POSITIONS = {
    "ducks the queen": (position("KD 4D 3S 7H", "8D QS 5D"), "4D"),
    "drops the queen under the ace": (position("KS QS 4D 7H", "3S AS"), "QS"),
    "drops her from length too": (position("QS JS 6S 5S 4S 2D", "3S AS", SPLIT), "QS"),
    "stops a moon": (position("9H 2H 4D 7S", "5H 4H 3H", ONE_TAKER), "9H"),
    "ducks hearts when the points are split": (position("9H 2H 4D", "7H 5H 6H", SPLIT), "2H"),
    "leaves the bonus for the queen": (position("QD 4D 3S 7H", "TD QS", bonus="JD"), "4D"),
    "takes the bonus": (position("AD 2D 3S 7H", "5D JD 7D", bonus="JD"), "AD"),
    "counts a suit": (position("2D 2H", earlier=DIAMONDS_GONE), "2H"),
    "avoids a void": (position("9D 9C", earlier="1: 2D 3D 4D 5D / 3: 2C 3C 2H 4C"), "9D"),
    "ducks with the highest loser": (position("JD 8D 3D 2S 2H", "QD QS"), "JD"),
    "takes a clean trick with a dangerous card": (position("AD 7D 3D 2S 2H", "9D 5D 8D"), "AD"),
    "takes a clean spade trick with the ace": (position("AS 4S 3D 2H", "9S 5S 8S"), "AS"),
    "keeps the ace from the queen": (position("AS 4S 3D 2H", "9S"), "4S"),
    "flushes the queen": (position("JS 9S 4S 8D 7D 9H"), ("JS", "9S", "4S")),
    "discards the queen": (position("QS 3S AH 4D", "TC"), "QS"),
    "discards a heart before they are broken": (position("KH 9H 3S 2S 5D 2D", "TC"), "KH"),
    "does not end a match that it is losing": (
        position("QS 3S 2S 4S KH", "AD 3D 2D", SPLIT, scores=(80, 90, 10, 50)),
        "KH",
    ),
    "ends a match that it is winning": (
        position("QS 3S 2S 4S KH", "AD 3D 2D", SPLIT, scores=(5, 90, 10, 50)),
        "QS",
    ),
    "fears the king in Black Maria": (position("KS 9H 3D", "TC", scoring="maria"), "KS"),
    "weighs hearts in Spot": (position("QH 3H 2D 2S", "TC", scoring="spot"), "QH"),
}


@pytest.mark.parametrize("habit", POSITIONS)
def test_club(habit):
    seen, right = POSITIONS[habit]
    assert len(seen.offers[0].choices) > 1
    assert CLUB.choose(seen).removeprefix("play ") in right


def test_a_bot_uses_a_twin_to_cancel_its_way_out_of_a_trick():
    hands = ("2C 5D", "3C KD 9D", "AC 9D QS", "4C 2D", "5C 3D", "6C 4D")
    pack = pack_of(*hands, pack=PACK * 2, size=17)
    match = tapete.new("hearts", "cancellation", decks=[pack])
    for card in ["2C", "3C", "AC", "4C", "5C", "6C", "9D", "2D", "3D", "4D", "5D"]:
        match.play(match.waiting[0], f"play {card}")
    seen = match.seen_by(1)
    trick = (*seen.view.trick[:-1], Play(0, "QS"))
    view = replace(seen.view, trick=trick, hand=("KD", "9D", "2H"))
    # Cancelling the nine hands the trick, and the queen, to the four.
    assert CLUB.choose(replace(seen, view=view, offers=legality.offers(view))) == "play 9D"


def passed(hand):
    match = tapete.new("hearts", decks=[pack_of(hand, "", "", "", size=13)])
    return set(CLUB.choose(match.seen_by(0)).split()[1:])


def test_the_pass():
    assert {"QS", "AS"} <= passed("QS AS 3S 2H 4H 6H 2D 5D 7D 3C 4C 6C 8C")
    assert not {"QS", "2S", "3S", "5S", "7S"} & passed("QS 2S 3S 5S 7S 8S AH KH 9H KD QD JC TC")
    assert {"KD", "QD"} <= passed("2S 3S 5S 7S 2H 3H 5H KD QD 2C 3C 4C 9C")


def test_club_beats_beginner():
    beginner, margins = tapete.bot("beginner", seed=0), []
    for seed in range(60):
        for club_seat in (0, 1):
            bots = [CLUB if seat % 2 == club_seat else beginner for seat in range(4)]
            scores = finish(tapete.new("hearts", seed=seed, deals=1), bots).scores
            margins.append(sum(scores[1 - club_seat :: 2]) - sum(scores[club_seat::2]))
    assert sum(margins) / len(margins) > 2


def test_a_bot_with_no_move_has_none():
    assert CLUB.choose(tapete.new("hearts").seen_by(None)) is None


def test_misuse_is_explained():
    with pytest.raises(tapete.BadRules, match="nearest is “beginner”"):
        tapete.bot("begginer")
    with pytest.raises(tapete.BadRules, match="seen_by"):
        CLUB.choose(tapete.new("hearts").view(0))
