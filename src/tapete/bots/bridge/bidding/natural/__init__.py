"""The natural fallback: what to call where the system is silent, from the two hands' pictures."""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.meaning import ANY_STRENGTH, Force, Meaning
from tapete.bots.bridge.bidding.natural import contest, games, part_scores, slams
from tapete.bots.bridge.bidding.natural.side import MINORS, Groups, Side
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition
from tapete.games.bridge.auction import PASS, RANK, Call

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


def undefined(call: Call, position: AuctionPosition) -> Meaning:
    """What a person most likely means by a call that no bot makes here."""
    side = Side(position)
    if call == "4NT" and (trumps := slams.trumps_to_ask_in(side)):
        return slams.ask(side, trumps)._replace(strength=ANY_STRENGTH, lengths={}, natural=False)
    if call == "4NT" and position.level == 4 and not position.is_ours:
        minors = dict.fromkeys(MINORS, (5, 13))
        return Meaning(call, "unusual", lengths=minors, force="round", artificial=True)
    if call == "5NT" and side.low:
        return Meaning(call, "pick-a-slam", force="round", artificial=True)
    if call[1:] in position.their_suits and call[1:] not in side.suits and call < "5":
        return Meaning(call, "cue", force="round", artificial=True)
    if call not in RANK or call[1:] == "NT":
        return Meaning(call, "pass" if call == PASS else "undefined")
    # A new suit below game is safest taken as forcing, since it may be a convention.
    onward = position.is_ours and call[1] in position.unbid_suits
    force: Force = "round" if onward and int(call[0]) < GAME_LEVEL[call[1]] else "none"
    return Meaning(call, "undefined", lengths={call[1]: (4, 13)}, force=force)


def _groups(side: Side) -> Groups:
    """In order of preference. Within a group, the longer suit comes first."""
    at = side.at
    if side.has_preempted and not at.must_bid:
        yield from games.bids(side) if at.is_ours and side.low and not side.finished else ()
        yield [side.call(PASS, "pass")]
        return
    if at.top_bid and not side.finished:
        yield from _constructive(side)
        yield from part_scores.choices(side) if at.is_ours else contest.calls(side)
    if at.is_ours and at.is_doubled:
        yield from contest.escapes(side)
    if at.must_bid:
        side.priority = LAST_RESORT
        yield from part_scores.last_resorts(side)
    else:
        yield [side.call(PASS, "pass")]
    # No hand gets this far by rule: these are for a person, or a simulation, to choose.
    if side.finished:
        yield from _constructive(side)


def _constructive(side: Side) -> Groups:
    at = side.at
    if side.low and at.level < 6 and not side.has_preempted:
        yield from slams.tries(side)
    if at.in_game and at.is_ours:
        yield from games.corrections(side)
    elif at.level < 6 and not side.only_competed:
        yield from games.bids(side)
        if side.low and not (side.forced or side.invited or side.finished):
            yield from games.invitations(side)
