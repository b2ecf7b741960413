"""In a game force there is time to describe the hand, and to set trumps below game."""

from tapete.bots.bridge.bidding.hand import Limit
from tapete.bots.bridge.bidding.natural.side import MAJORS, MINORS, SLAM, Groups, Side

# What the two hands have shown when one of them has enough to keep a slam in mind.
_EXTRAS = SLAM - 5
_SHAPELY: tuple[Limit, ...] = (("short-suits", 1, 3),)


def raises(side: Side) -> Groups:
    """A raise to game is the weaker one, since it leaves no room."""
    at = side.at
    yield [
        side.fit(suit, level, "support", _EXTRAS * (level == 3))
        for suit in MAJORS
        if side.partner.least(suit) >= 4 and not side.is_settled
        if (level := at.cheapest(suit)) <= 3
    ]


def descriptions(side: Side) -> Groups:
    at = side.at
    low = [suit for suit in side.suits if at.cheapest(suit) <= 3]
    majors, minors = ([suit for suit in low if suit in kind] for kind in (MAJORS, MINORS))
    # A hand that knows of a fit in a major has nothing to look for.
    no_fit = tuple(
        (f"length:{suit}", 0, 7 - shown)
        for suit in MAJORS
        if (shown := side.partner.least(suit)) >= 3
    )
    yield [
        side.suit(suit, "new-suit", 4, tests=no_fit, force="round")
        for suit in majors
        if suit in at.unbid_suits and at.own.least(suit) < 4 <= side.partner.lengths[suit][1]
    ]
    yield [
        side.suit(suit, "rebid", at.own.least(suit) + 1, tests=no_fit)
        for suit in majors
        if at.own.least(suit) >= 4
    ]
    partners = [suit for suit in MINORS if side.partner.least(suit) >= 3 and suit != side.agreed]
    for total, tests in ((0, no_fit + _SHAPELY), (_EXTRAS + 1, no_fit)):
        yield [
            side.fit(suit, at.cheapest(suit), "support", total, tests=tests)
            for suit in partners
            if suit in minors
        ]
        yield [
            side.suit(suit, "rebid", max(6, at.own.least(suit) + 1), side.need(total), tests=tests)
            for suit in minors
            if at.own.least(suit) >= 3 and suit != side.agreed
        ]
    if at.cheapest("NT") == 2:
        # It keeps the most room, so it needs a stopper only in a last unbid suit.
        guarded = side.stoppers(at.unbid_suits) if len(at.unbid_suits) == 1 else ()
        yield [side.notrump(2, "natural", tests=no_fit + guarded)]
    # This passes 3NT, so it is a try for slam.
    yield [
        side.fit(suit, 4, "slam-try", SLAM - 3, tests=no_fit + _SHAPELY)
        for suit in MINORS
        if side.partner.least(suit) >= 3 and at.cheapest(suit) == 4
    ]
