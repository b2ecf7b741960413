"""Refuses what no deal can meet, with the cause, before anything is dealt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from tapete.coach.dealing.constraints import Constraint
from tapete.coach.dealing.hands import POINTS, SHAPES, HandSet, hand_set
from tapete.core.cards import SUITS
from tapete.core.errors import BadRules


def checked_set(seat: int, wanted: Constraint) -> HandSet:
    least, most = map(sum, zip(*wanted.lengths, strict=True))
    if not least <= 13 <= most:
        raise BadRules("deal-hand-size", seat=seat, **_excess(least, most, 13))
    if wanted.pattern and (cards := sum(wanted.pattern)) != 13:
        raise BadRules("deal-hand-size", seat=seat, **_excess(cards, cards, 13))
    shaped = hand_set(replace(wanted, points=Constraint().points))
    if not shaped.any():
        raise BadRules("deal-no-such-shape", seat=seat)
    found = hand_set(wanted)
    if not found.any():
        fewest, highest = _points(shaped)
        raise BadRules("deal-points-for-shape", seat=seat, least=fewest, most=highest)
    return found


def check_together(sets: Sequence[HandSet]) -> None:
    """The four hands must be able to share out the 40 points, and each suit or pair of suits."""
    least, most = map(sum, zip(*map(_points, sets), strict=True))
    if not least <= 40 <= most:
        raise BadRules("deal-total-points", **_excess(least, most, 40))
    shapes = [SHAPES[hands.any(axis=1)] for hands in sets]
    for suits in (*combinations(range(4), 1), *combinations(range(4), 2)):
        held = [possible[:, suits].sum(axis=1) for possible in shapes]
        least, most = sum(int(h.min()) for h in held), sum(int(h.max()) for h in held)
        if not least <= (total := 13 * len(suits)) <= most:
            named = {"suit": SUITS[suits[0]], "other": SUITS[suits[-1]]}
            raise BadRules("deal-total-cards", total=total, **named, **_excess(least, most, total))


def check_side(sets: Sequence[HandSet], side: int, needed: int) -> None:
    """A side must be able to hold so many points."""
    own = sum(_points(hands)[1] for hands in sets[side::2])
    left = 40 - sum(_points(hands)[0] for hands in sets[1 - side :: 2])
    if min(own, left) < needed:
        raise BadRules("theme-needs-points", side=side, needed=needed, most=min(own, left))


def _points(hands: HandSet) -> tuple[int, int]:
    possible = POINTS[hands.any(axis=0)]
    return int(possible[0]), int(possible[-1])


def _excess(least: int, most: int, total: int) -> dict[str, str | int]:
    return {"bound": "least", "count": least} if least > total else {"bound": "most", "count": most}
