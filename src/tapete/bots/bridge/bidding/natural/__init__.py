"""The natural fallback: what to call where the system is silent, from the two hands' pictures."""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.meaning import ANY_STRENGTH, Meaning
from tapete.bots.bridge.bidding.natural import contest, games, part_scores, slams
from tapete.bots.bridge.bidding.natural.side import Groups, Side
from tapete.bots.bridge.bidding.position import Position
from tapete.games.bridge.auction import PASS, RANK, Call

NOTHING_TO_SAY = Meaning(PASS, "pass", natural=True)


def meanings(position: Position) -> Iterator[Meaning]:
    legal, side = position.legal, Side(position)
    for group in _groups(side):
        side.priority += 1
        for meaning in group:
            if meaning.call in legal and meaning.strength[0] <= meaning.strength[1]:
                yield meaning


def undefined(call: Call, position: Position) -> Meaning:
    """What a person most likely means by a call that no bot makes here."""
    side = Side(position)
    if call == "4NT" and (trumps := slams.trumps_to_ask_in(side)):
        return slams.ask(side, trumps)._replace(strength=ANY_STRENGTH, lengths={})
    if call == "5NT" and side.low:
        return Meaning(call, "pick-a-slam", force="round", artificial=True)
    if call[1:] in position.their_suits and call[1:] not in side.suits and call < "5":
        return Meaning(call, "cue", force="round", artificial=True)
    lengths = {call[1]: (4, 13)} if call in RANK and call[1:] != "NT" else {}
    return Meaning(call, "pass" if call == PASS else "undefined", lengths=lengths)


def _groups(side: Side) -> Groups:
    """In order of preference. Within a group, the longer suit comes first."""
    at = side.at
    if at.top_bid and not side.finished:
        yield from _constructive(side)
        yield from part_scores.choices(side) if at.is_ours else contest.calls(side)
    if at.is_ours and at.is_doubled:
        yield from contest.escapes(side)
    if at.must_bid:
        yield from part_scores.last_resorts(side)
    else:
        yield [side.call(PASS, "pass")]
    # No hand gets this far by rule: these are for a person, or a simulation, to choose.
    if side.finished:
        yield from _constructive(side)


def _constructive(side: Side) -> Groups:
    at = side.at
    if side.low and at.level < 6:
        yield from slams.tries(side)
    if at.in_game and at.is_ours:
        yield from games.corrections(side)
    elif at.level < 6:
        yield from games.bids(side)
        if side.low and not (side.forced or side.invited or side.finished):
            yield from games.invitations(side)
