"""The opening lead that partner expects, from their bids and their doubles."""

from collections.abc import Sequence

from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.explain import reading
from tapete.bots.bridge.play.context import PlayContext, pictures
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import DOUBLE, RANK, last_bid

_LONG = 5


def suits_to_lead(context: PlayContext) -> set[str]:
    """The suits that an opening lead keeps to. Empty where partner has asked for none."""
    if context.plays:
        return set()
    held = {card[1] for card in context.view.hand if card[1] != context.trumps}
    meanings = reading(context.view).position.meanings
    for asked in (_doubled_bids(context, meanings), _doubled_contract(context, meanings)):
        if asked & held:
            return asked & held
    partner = pictures(context.view)[(context.seat + 2) % 4]
    long = {suit for suit in held if partner.least(suit) >= _LONG}
    if context.contract.level >= 6 or any(_is_awkward(context, suit) for suit in long):
        return set()
    return long and long | {suit for suit in held if _is_as_good(context, suit)}


def _made_by(context: PlayContext, seat: int) -> range:
    """The places of a seat's calls in the auction."""
    return range((seat - context.view.dealer) % 4, len(context.view.calls), 4)


def _doubled_bids(context: PlayContext, meanings: Sequence[Meaning]) -> set[str]:
    """A double of an artificial bid asks for that suit, unless the card says otherwise."""
    calls, suits = context.view.calls, set()
    for at in _made_by(context, context.seat + 2):
        if calls[at] == DOUBLE:
            double, bid = meanings[at], meanings[last_bid(calls[:at]) or 0]
            is_plain = double.natural or double.name == "penalty"
            if double.name == "lead-directing" or (bid.artificial and is_plain):
                suits.add(bid.call[1:])
    return suits


def _doubled_contract(context: PlayContext, meanings: Sequence[Meaning]) -> set[str]:
    """Against a slam, Lightner's double asks for an unusual lead: dummy's suit, and never ours.

    Against a no-trump game it asks for the doubler's suit, else the leader's, else dummy's.
    """
    contract, calls, seat = context.contract, context.view.calls, context.seat

    def suits_bid(seat: int) -> list[str]:
        bids = (meanings[at] for at in _made_by(context, seat) if calls[at] in RANK)
        return [bid.call[1:] for bid in bids if not bid.artificial and bid.call[1:] in SUITS]

    final = last_bid(calls) or 0
    if not any(calls[at] == DOUBLE and at > final for at in _made_by(context, seat + 2)):
        return set()
    partners, own = suits_bid(seat + 2), suits_bid(seat)
    dummys = [suit for suit in suits_bid(contract.dummy) if suit != contract.trumps][:1]
    if contract.level < 6:
        is_game = not contract.trumps and contract.level >= 3
        return set(partners or own or dummys) if is_game else set()
    # If this side has bid a game, the slam may be a sacrifice, and the double only for penalties.
    if any(RANK.get(call, 0) >= RANK["4H"] for call in calls[(final + 1) % 2 :: 2]):
        return set()
    return set(dummys) or set(SUITS) - {*partners, *own}


def _is_awkward(context: PlayContext, suit: str) -> bool:
    """Against trumps, leading an ace may set up declarer's king."""
    ranks = [card[0] for card in context.holding(context.seat, suit)]
    return bool(context.trumps) and len(ranks) > 2 and ranks[0] == "A" and ranks[1] != "K"


def _is_as_good(context: PlayContext, suit: str) -> bool:
    """Against trumps an ace-king, or a singleton with a trump; otherwise a long, strong suit."""
    ranks = "".join(card[0] for card in context.holding(context.seat, suit))
    if context.trumps:
        can_ruff = len(ranks) == 1 and bool(context.holding(context.seat, context.trumps))
        return can_ruff or ranks.startswith("AK")
    return len(ranks) >= _LONG and ranks[2] in "QJT"
