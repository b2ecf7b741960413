"""The natural fallback: what to call where the system is silent, from the two hands' pictures."""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.bidding.natural import contest, doubles, forcing, games, part_scores, slams
from tapete.bots.bridge.bidding.natural.side import GAME, Groups, Side
from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import PASS, Call

# The priority from which a call is made only because partner has forced.
LAST_RESORT = 20_000
NOTHING_TO_SAY = Meaning(PASS, "pass", natural=True)


def meanings(position: AuctionPosition) -> Iterator[Meaning]:
    legal, side = position.legal, Side(position)
    # Partner could not read a call that forced with some hands and not with others.
    forcing: dict[Call, bool] = {}
    for group in _groups(side):
        side.priority += 1
        for meaning in group:
            least, most = meaning.strength
            if meaning.call in legal and least <= min(most, side.best_case + meaning.leeway.points):
                forces = meaning.force in ("round", "game")
                if forcing.setdefault(meaning.call, forces) == forces or position.must_bid:
                    yield meaning


def silence(at: AuctionPosition) -> Meaning:
    """What is assumed of a pass that the system does not define: too little to look for game."""
    if at.in_game or at.forced_to_game or not at.partner.strength[0]:
        return NOTHING_TO_SAY
    most = GAME - at.partner.strength[0] if at.own.strength[0] else min(12, 8 + at.level * 2)
    return NOTHING_TO_SAY._replace(strength=(0, max(at.own.strength[0] + 2, most)))


def _groups(side: Side) -> Groups:
    """In order of preference. Within a group, the longer suit comes first."""
    at = side.at
    if side.has_preempted and not at.must_bid:
        yield from games.bids(side) if at.is_ours and side.low and not side.finished else ()
        yield [side.call(PASS, "pass")]
        return
    if at.top_bid and not at.is_ours:
        yield from doubles.by_own_tricks(side)
    # Partner has passed this hand's bid, and so has no more than was shown, if that.
    is_dropped = at.is_ours and at.calls[-2] == PASS and at.calls[-3] != PASS
    if at.top_bid and not side.finished and not is_dropped:
        yield from _constructive(side)
        yield from part_scores.choices(side) if at.is_ours else contest.calls(side)
    if at.is_doubled:
        yield from contest.escapes(side)
    if at.must_bid:
        side.priority = LAST_RESORT
        yield from part_scores.last_resorts(side)
    else:
        yield [side.call(PASS, "pass")]
    # No hand gets this far by rule: these are for a person, or a simulation, to choose.
    if side.finished:
        yield from _constructive(side)
    if at.is_ours and at.level == 6 and at.calls[-2] == at.top_bid:
        yield from slams.raises(side)


def _constructive(side: Side) -> Groups:
    at = side.at
    hopes_for_slam = side.low and at.level < 6 and not side.has_preempted and slams.in_view(side)
    if side.forced:
        yield from forcing.raises(side)
    if hopes_for_slam:
        yield from slams.tries(side)
    if side.forced and not side.is_settled:
        yield from forcing.descriptions(side)
    if hopes_for_slam:
        yield from slams.bids(side)
    if at.in_game and at.is_ours:
        yield from games.corrections(side)
    elif at.level < 6 and not side.only_competed:
        yield from games.bids(side)
        if side.low and not (side.forced or side.invited or side.finished):
            yield from games.invitations(side)
