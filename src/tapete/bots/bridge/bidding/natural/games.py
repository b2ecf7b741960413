"""Natural ways to bid game, to look for the right one, and to invite it."""

from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.bidding.natural.side import (
    GAME,
    MAJORS,
    MINOR_GAME,
    MINORS,
    NARROW,
    WIDE,
    Groups,
    Side,
)
from tapete.core.cards import SUITS


def _for_notrump(side: Side) -> tuple[Limit, ...]:
    """No wild shape, and no void but in a suit of partner's."""
    open_suits = (suit for suit in SUITS if side.partner.least(suit) < 4)
    return ("two-longest", 0, 10), *((f"length:{suit}", 1, 13) for suit in open_suits)


def bids(side: Side) -> Groups:
    at = side.at
    # With no room left to invite, a hand must trust partner for more than a minimum.
    cramped = at.level >= 3 and side.high - side.low >= 4 and not (side.invited or side.finished)
    total = 0 if side.forced else GAME - 2 * cramped
    is_settled = side.is_settled
    majors = [s for s in MAJORS if s in side.suits and (not is_settled or at.shown_fit(s) >= 4)]
    minors = [s for s in MINORS if s in side.suits and (not is_settled or s == side.agreed)]
    known = [suit for suit in majors if side.partner.least(suit) >= 2]
    yield [side.fit(suit, 4, "game", total, leeway=WIDE) for suit in known]
    # A tenth trump is worth a king.
    yield [side.fit(suit, 4, "game", total - 3, 10, leeway=WIDE) for suit in known if total]
    # Opposite a weak hand, a new suit is only an attempt to play there.
    is_open = not (side.finished or side.has_preempted or is_settled)
    exploring = side.low and side.need(total) <= 16 and is_open
    if exploring:
        yield [
            side.suit(suit, "new-suit", 5, side.need(total), force="round")
            for suit in majors
            if suit in at.unbid_suits and at.cheapest(suit) <= 3
        ]
    # After another suit, a leap to a new one would be taken for a splinter.
    unknown = [
        suit
        for suit in majors
        if suit not in known
        and (at.own.least(suit) >= 3 or at.cheapest(suit) == 4 or not at.own.strength[0])
    ]
    yield [
        side.fit(suit, 4, "game", total, tests=(has(f"good:{suit}"),), leeway=WIDE)
        for suit in unknown
    ]
    yield [side.fit(suit, 4, "game", total, 9, leeway=WIDE) for suit in unknown]
    guarded = side.stoppers(at.unbid_suits) if len(at.unbid_suits) == 1 else ()
    # Half of that allowance was for shape, which is no help in no-trumps.
    total += cramped and not side.forced
    yield [side.notrump(3, "game", total, tests=_for_notrump(side) + guarded, leeway=WIDE)]
    if side.forced:
        # Partner has asked for a suit, by a cue bid.
        is_asked = at.meanings[-2].artificial and at.level == 3
        yield [side.suit(s, "natural", 4) for s in majors if is_asked and s in at.unbid_suits]
        yield [
            side.fit(suit, at.cheapest(suit), "support")
            for suit in minors
            if at.cheapest(suit) <= 4 and suit != side.agreed
        ]
    elif exploring and not side.invited:
        yield [
            side.suit(suit, "new-suit", 4, side.need(total), force="round")
            for suit in at.unbid_suits
            if at.cheapest(suit) <= 3
        ]
    if exploring and len(at.their_suits) == 1 and not side.invited:
        yield _cue(side, at.their_suits[0], total)
    yield [side.fit(suit, 5, "game", MINOR_GAME - cramped, leeway=WIDE) for suit in minors]
    yield [side.notrump(3, "game", total, leeway=WIDE)]
    if side.forced:
        yield [side.fit(suit, 4, "game", cards=7, rare=True) for suit in known]
        yield [side.fit(suit, 5, "game", leeway=WIDE, rare=True) for suit in minors]


def _cue(side: Side, theirs: str, total: int) -> list[Meaning]:
    """With the values for game and no stopper, once and below 3NT."""
    at = side.at
    if at.cheapest(theirs) > 3 or any(m.call[1:] == theirs for m in at.our_meanings):
        return []
    call, strength = f"{at.cheapest(theirs)}{theirs}", (side.need(total), 40)
    return [side.call(call, "stopper-ask", strength, force="game", artificial=True)]


def corrections(side: Side) -> Groups:
    """From partner's game to a better one."""
    at = side.at
    if at.top_bid == "3NT":
        majors = [suit for suit in MAJORS if suit in side.suits]
        for suit in majors:
            cards = 8 if side.partner.least(suit) >= 2 else 9
            if at.shown_fit(suit) >= 4:
                yield [side.fit(suit, 4, "game", cards=cards, leeway=WIDE)]
        wild = (("two-longest", 11, 13),)
        minors = [s for s in MINORS if at.shown_fit(s) >= 4 and side.agreed not in majors]
        yield [side.fit(suit, 5, "game", tests=wild, leeway=WIDE) for suit in minors]


def invitations(side: Side) -> Groups:
    at = side.at
    # Worth trying only if partner can have enough, and has not already been asked.
    total = GAME - min(2, side.high - side.low)
    if total == GAME or any(meaning.force == "invites" for meaning in at.our_meanings):
        return
    most = side.need(GAME) - 1
    # Over their bid, or partner's force, the cheapest bid promises nothing.
    is_free = at.is_ours and not at.must_bid
    suits = [s for s in side.suits if (is_free or at.cheapest(s) < 3) and at.shown_fit(s) >= 3]
    yield [
        side.fit(suit, 3, "invite", total, most=most + 1, force="invites", leeway=NARROW)
        for suit in suits
        if suit in MAJORS
    ]
    yield [
        side.notrump(2, "invite", total, most, _for_notrump(side), force="invites", leeway=NARROW)
    ]
    if at.cheapest("NT") <= 2:
        yield [
            side.fit(suit, 3, "invite", total, most=most, force="invites", leeway=NARROW)
            for suit in suits
            if suit in MINORS
        ]
