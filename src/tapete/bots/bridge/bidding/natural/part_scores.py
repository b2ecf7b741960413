"""Choosing among part-scores, and what to say when partner forces and nothing else fits."""

from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.bidding.natural.side import GAME, MAJORS, NARROW, Groups, Side
from tapete.games.bridge.auction import DOUBLE, PASS, REDOUBLE

_SETTLED = ("part-score", "preference", "escape")


def choices(side: Side) -> Groups:
    at, level, strain = side.at, side.at.level, side.at.strain
    partners_bid = at.partners_last is not None and at.partners_last.call == at.top_bid
    if not partners_bid or side.forced or at.in_game:
        return
    if at.meanings[-2].natural and at.meanings[-2].name in _SETTLED:
        return
    most = max(side.need(GAME - 2) - 1, at.own.strength[0] + 2)
    if not at.must_bid and strain != "NT":
        shown = side.partner.least(strain)
        enough = max(2, 8 - shown) if shown < 6 else 1
        yield [side.call(PASS, "pass", lengths={strain: (enough, 13)})]
    highest = 3 if strain != "NT" or level > 1 or at.must_bid else 2
    # A new suit is taken as forcing, and may be a convention, unless the hand is known to be weak.
    is_limited = at.own.strength[1] <= 12 or bool(at.their_suits)
    named = [s for s in side.suits if is_limited or s not in at.unbid_suits]
    suits = [side.agreed] if side.agreed and side.is_settled else named
    cheap = [s for s in suits if s != strain and at.cheapest(s) <= highest]
    yield [
        side.fit(s, at.cheapest(s), "part-score", most=most, leeway=NARROW._replace(cards=1))
        for s in cheap
        if at.cheapest(s) <= max(2, level) or at.shown_fit(s) >= 4
    ]
    if strain != "NT":
        yield [
            _preference(side, s, strain, most)
            for s in cheap
            if side.partner.least(s) >= max(4, side.partner.least(strain))
            and at.cheapest(s) <= max(2, level)
            and at.meanings[-2].name != "compete"
        ]
        yield [side.notrump(1, "part-score", 18, most, leeway=NARROW)]


def _preference(side: Side, suit: str, second: str, most: int) -> Meaning:
    tests = ((f"longer:{suit}:{second}", 0, 13),)
    return side.suit(suit, "preference", 2, most=most, tests=tests, leeway=NARROW)


def last_resorts(side: Side) -> Groups:
    """The last of these fits any hand."""
    at = side.at
    if not at.is_ours and at.calls[-2:] == (DOUBLE, PASS) and at.strain != "NT":
        tests = ((f"honours:{at.strain}", 2 if at.level < 3 else 1, 5),)
        trumps = {at.strain: (4, 13)}
        yield [side.call(PASS, "penalty", lengths=trumps, tests=tests, force="final")]
    low = [suit for suit in side.suits if at.cheapest(suit) <= max(3, at.cheapest("NT") + 1)]
    if at.calls[-2] == REDOUBLE and at.is_ours:
        low = [suit for suit in low if suit != at.strain]
    elif side.agreed:
        yield [side.suit(side.agreed, "back-to-trumps", 0)]
        low = []
    # A suit that partner bid off the system may be no suit at all.
    doubtful = at.strain if at.is_ours and at.meanings[-2].name == "undefined" else None
    sure = [suit for suit in low if suit != doubtful]
    shown = [suit for suit in sure if side.partner.least(suit) >= 3]
    yield [side.fit(suit, at.cheapest(suit), "support") for suit in shown if suit in MAJORS]
    yield [side.fit(suit, at.cheapest(suit), "support") for suit in shown]
    yield [
        side.suit(suit, "natural", max(4, at.own.least(suit) + 1))
        for suit in sure
        if at.cheapest(suit) <= 3 + (suit in MAJORS) or at.calls[-2] == "5NT"
    ]
    if at.cheapest("NT") <= 3:
        yield [side.notrump(at.cheapest("NT"), "natural")]
    partners = [suit for suit in low if side.partner.least(suit) >= 3]
    yield [side.fit(suit, at.cheapest(suit), "preference", cards=7) for suit in partners]
    yield [side.suit(suit, "natural", 5) for suit in low if suit not in partners]
    yield [side.fit(suit, at.cheapest(suit), "preference", cards=6) for suit in partners]
    if not at.is_ours:
        yield [side.suit(suit, "natural", 4) for suit in low]
    yield [side.call(f"{at.cheapest('NT')}NT", "natural")]
