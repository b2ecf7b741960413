"""How a deal of Spades moves on."""

from dataclasses import replace

from tapete.core import tricks
from tapete.core.cards import PACK, without
from tapete.core.events import Event
from tapete.core.game import Act, Input, Pending, Shuffle, Shuffled
from tapete.core.seats import put
from tapete.games.spades import facts
from tapete.games.spades.rules import TRICKS, TRUMPS
from tapete.games.spades.state import Deal, State, scored


def pending(state: State) -> Pending:
    deal = state.deal
    if state.standing.winners:
        return Pending(over=True)
    if deal is None:
        return Pending(shuffle=Shuffle(PACK, len(state.sheet) + 1))
    last_trick = sum(deal.tricks) == TRICKS - 1
    return Pending(must=(deal.turn,), settled=(0, 1, 2, 3) if last_trick else ())


def apply(state: State, step: Input) -> tuple[State, tuple[Event, ...]]:
    if isinstance(step, Shuffled):
        number = len(state.sheet) + 1
        hands, dealt = tricks.deal_hands(step.cards, seats=4, size=TRICKS, deal=number)
        return replace(state, deal=Deal(hands, state.rules.first_in(number))), (dealt,)
    assert isinstance(step, Act)
    assert state.deal is not None
    seat, (word,) = step.seat, step.move.args
    deal = replace(state.deal, turn=(seat + 1) % 4)
    if step.move.verb == "bid":
        deal = replace(deal, bids=put(deal.bids, seat, int(word)))
        return replace(state, deal=deal), (Event(facts.Bid(seat, int(word))),)
    events = [Event(tricks.Played(seat, word))]
    deal = replace(
        deal,
        hands=put(deal.hands, seat, without(deal.hands[seat], [word])),
        trick=(*deal.trick, tricks.Play(seat, word)),
        spades_broken=deal.spades_broken or word[1] == TRUMPS,
    )
    if len(deal.trick) == 4:
        winner = tricks.leading(deal.trick, TRUMPS).seat
        events.append(Event(tricks.TrickWon(deal.trick, winner)))
        won = put(deal.tricks, winner, deal.tricks[winner] + 1)
        deal = replace(deal, trick=(), turn=winner, tricks=won)
    if any(deal.hands):
        return replace(state, deal=deal), tuple(events)
    state = scored(state, tuple(bid or 0 for bid in deal.bids), deal.tricks)
    return state, (*events, Event(facts.DealEnded(state.sheet[-1])))
