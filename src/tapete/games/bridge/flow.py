"""How a deal of bridge moves on: the auction, the play, claims and the score."""

from dataclasses import replace

from tapete.core import tricks
from tapete.core.cards import PACK, Card, without
from tapete.core.events import Event
from tapete.core.game import Act, Input, Pending, Shuffle, Shuffled
from tapete.core.seats import put
from tapete.games.bridge import auction, facts, scoring
from tapete.games.bridge.auction import Contract
from tapete.games.bridge.state import Deal, State, with_sheet


def pending(state: State) -> Pending:
    deal, done = state.deal, len(state.sheet.results)
    if state.sheet.over:
        return Pending(over=True)
    if deal is None:
        return Pending(shuffle=Shuffle(PACK, done + 1), stoppable=done > 0)
    contract = deal.contract
    if contract is None:
        return Pending(must=(deal.turn,))
    resting = ((contract.dummy, contract.declarer),) if contract.dummy in deal.face_up else ()
    if claim := deal.claim:
        partner = () if claim.partner is None else (claim.partner,)
        concedes = claim.tricks < 13 - deal.tricks_of(claim.seat + 1)
        return Pending(
            must=claim.waiting, may=partner, resting=resting, consulted=partner if concedes else ()
        )
    players = tuple(seat for seat in range(4) if seat != contract.dummy)
    return Pending(
        must=(contract.declarer if deal.turn == contract.dummy else deal.turn,),
        may=tuple(seat for seat in players if seat not in deal.claimed),
        settled=(0, 1, 2, 3) if len(deal.trick_winners) == 12 else (),
        resting=resting,
    )


def apply(state: State, step: Input) -> tuple[State, tuple[Event, ...]]:
    events: list[Event] = []
    if isinstance(step, Shuffled):
        number = len(state.sheet.results) + 1
        hands, dealt = tricks.deal_hands(step.cards, seats=4, size=13, deal=number)
        dealer, vulnerable = (
            state.rules.dealer(number),
            scoring.vulnerability(state.rules, state.sheet),
        )
        return replace(state, deal=Deal(hands, hands, dealer, vulnerable, dealer), finished=None), (
            dealt,
        )
    if not isinstance(step, Act):
        return with_sheet(state, scoring.stop(state.rules, state.sheet)), ()
    deal = state.deal
    assert deal is not None
    if deal.contract is None:
        deal, result = _call(deal, step.move.args[0], events)
    else:
        deal, made = _in_play(deal, deal.contract, step, events)
        assert deal.contract is not None
        honours = (
            scoring.honours_in(deal.dealt, deal.contract)
            if made is not None and state.rules.honours
            else None
        )
        result = None if made is None else scoring.Result(deal.contract, made, honours)
    if result is None:
        return replace(state, deal=deal), tuple(events)
    events.append(Event(facts.DealEnded(result)))
    state = replace(state, deal=None, finished=deal)
    return with_sheet(state, scoring.add(state.rules, state.sheet, result)), tuple(events)


def _call(deal: Deal, call: str, events: list[Event]) -> tuple[Deal, scoring.Result | None]:
    events.append(Event(facts.Called(deal.turn, call)))
    deal = replace(deal, calls=(*deal.calls, call), turn=(deal.turn + 1) % 4)
    if not auction.is_over(deal.calls):
        return deal, None
    contract = auction.contract_of(deal.calls, deal.dealer)
    if contract is None:
        return deal, scoring.Result(None)
    return replace(deal, contract=contract, turn=(contract.declarer + 1) % 4), None


def _in_play(
    deal: Deal, contract: Contract, act: Act, events: list[Event]
) -> tuple[Deal, int | None]:
    """The deal after a move and, if that ends it, declarer's tricks."""
    seat, declarer = act.seat, contract.declarer
    if act.move.verb == "play":
        deal = _play(deal, contract, act.move.args[0], events)
        return deal, None if any(deal.hands) else deal.tricks_of(declarer)
    if act.move.verb == "claim":
        total = int(act.move.args[0])
        if seat == declarer:
            defenders = tuple(other for other in range(4) if other % 2 != declarer % 2)
            claim = facts.Claim(seat, total, defenders)
        else:
            claim = facts.Claim(seat, total, (declarer,), partner=(seat + 2) % 4)
        events.append(Event(facts.Claimed(seat, total)))
        return replace(_show(deal, seat, events), claim=claim, claimed=(*deal.claimed, seat)), None
    assert deal.claim is not None
    claim, accepts = deal.claim, act.move.verb == "accept"
    events.append(Event(facts.Answered(seat, accepts)))
    waiting = tuple(other for other in claim.waiting if other != seat)
    if accepts and waiting:
        return replace(deal, claim=replace(claim, waiting=waiting, partner=None)), None
    made = claim.tricks if claim.seat == declarer else 13 - claim.tricks
    return replace(deal, claim=None), made if accepts else None


def _play(deal: Deal, contract: Contract, card: Card, events: list[Event]) -> Deal:
    hand = deal.turn
    events.append(Event(tricks.Played(hand, card)))
    trick = (*deal.trick, tricks.Play(hand, card))
    hands = put(deal.hands, hand, without(deal.hands[hand], [card]))
    deal = _show(
        replace(deal, hands=hands, trick=trick, turn=(hand + 1) % 4), contract.dummy, events
    )
    if len(trick) < 4:
        return deal
    winner = tricks.leading(trick, contract.trumps).seat
    events.append(Event(tricks.TrickWon(trick, winner)))
    winners = (*deal.trick_winners, winner)
    return replace(deal, trick=(), turn=winner, trick_winners=winners, claimed=())


def _show(deal: Deal, seat: int, events: list[Event]) -> Deal:
    if seat in deal.face_up:
        return deal
    events.append(Event(facts.Shown(seat, deal.hands[seat])))
    return replace(deal, face_up=(*deal.face_up, seat))
