"""How a deal of Hearts moves on: dealing, the pass, tricks and the score."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from tapete.core import tricks
from tapete.core.cards import Card, height, in_order, of_suit, without
from tapete.core.events import Event, Fact
from tapete.core.game import Act, Input, Pending, Shuffle, Shuffled
from tapete.core.seats import put
from tapete.games.hearts import facts, scoring
from tapete.games.hearts.rules import QUEEN
from tapete.games.hearts.settled import settled_seats
from tapete.games.hearts.state import BySeat, Deal, State, scored

Outcome = tuple[State, tuple[Event, ...]]


def pending(state: State) -> Pending:
    deal = state.deal
    if state.standing.winners:
        return Pending(over=True)
    if deal is None:
        return Pending(shuffle=Shuffle(state.rules.pack, state.deal_number))
    if deal.turn is None:
        return Pending(must=tuple(seat for seat, cards in enumerate(deal.passed) if not cards))
    return _turn_of(deal.turn, settled_seats(state.rules, deal))


@cache
def _turn_of(seat: int, settled: tuple[int, ...]) -> Pending:
    """Shared by all matches: there are few of these, and nearly every move needs one."""
    return Pending(must=(int(seat),), settled=settled)


def apply(state: State, step: Input) -> Outcome:
    if isinstance(step, Shuffled):
        return _deal(state, step.cards)
    assert isinstance(step, Act)
    assert state.deal is not None
    if step.move.verb == "pass":
        return _pass(state, state.deal, step.seat, step.move.args)
    return _play(state, state.deal, step.seat, step.move.args[0])


def _deal(state: State, pack: tuple[Card, ...]) -> Outcome:
    seats, size, number = state.rules.seats, state.rules.hand_size, state.deal_number
    hands, dealt = tricks.deal_hands(pack, seats, size, number)
    rest, nothing = pack[seats * size :], ((),) * seats
    kitty, dead_hand = ((), rest) if seats == 2 else (in_order(rest), ())
    deal = Deal(hands, nothing, nothing, nothing, (0,) * seats, (0,) * seats, kitty, dead_hand)
    if state.rules.direction(number) == "hold":
        deal = replace(deal, turn=_opener(state, hands))
    return replace(state, deal=deal), (dealt,)


def _opener(state: State, hands: BySeat) -> int:
    clubs = [(height(club), seat) for seat, hand in enumerate(hands) for club in of_suit(hand, "C")]
    if state.rules.opening == "club" and clubs:
        return min(clubs)[1]
    return state.rules.first_in(state.deal_number)


def _pass(state: State, deal: Deal, seat: int, cards: tuple[Card, ...]) -> Outcome:
    hands = put(deal.hands, seat, without(deal.hands[seat], cards))
    deal = replace(deal, hands=hands, passed=put(deal.passed, seat, cards))
    passed = _to_each(lambda cards: facts.Passed(seat, cards), [(seat, cards)])
    if not all(deal.passed):
        return replace(state, deal=deal), (passed,)
    received = deal.received
    for giver, gift in enumerate(deal.passed):
        received = put(received, state.rules.receiver(state.deal_number, giver), gift)
    hands = tuple(in_order(kept + new) for kept, new in zip(hands, received, strict=True))
    deal = replace(deal, hands=hands, received=received, turn=_opener(state, hands))
    return replace(state, deal=deal), (passed, _to_each(facts.Received, enumerate(received)))


def _play(state: State, deal: Deal, seat: int, card: Card) -> Outcome:
    rules = state.rules
    play, played = _card_played(int(seat), card)
    events = [played]
    breaks = card[1] == "H" or (card == QUEEN and rules.queen_breaks_hearts)
    if breaks and not deal.hearts_broken:
        events.append(Event(facts.HeartsBroken()))
    deal = replace(
        deal,
        hands=put(deal.hands, seat, without(deal.hands[seat], [card])),
        trick=(*deal.trick, play),
        turn=(seat + 1) % rules.seats,
        hearts_broken=deal.hearts_broken or breaks,
    )
    if len(deal.trick) == rules.seats:
        deal = _gather(state, deal, events)
    if any(deal.hands):
        return State(rules, state.standing, state.sheet, deal), tuple(events)
    return _score(state, deal, events), tuple(events)


@cache
def _card_played(seat: int, card: Card) -> tuple[tricks.Play, Event]:
    """Shared by all matches, whose histories are mostly these."""
    return tricks.Play(seat, card), Event(tricks.Played(seat, card))


def _gather(state: State, deal: Deal, events: list[Event]) -> Deal:
    trick, leader = deal.trick, deal.trick[0].seat
    best = tricks.winning(trick)
    winner = best.seat if best else None if any(deal.hands) else leader
    cards = deal.carried + tuple(play.card for play in trick)
    cost = scoring.points(scoring.values(state.rules), cards)
    events.append(Event(facts.TrickEnded(trick, winner, cost, tricks.cancelled(trick))))
    played = deal.tricks_played + 1
    if winner is None:
        return replace(deal, trick=(), tricks_played=played, carried=cards, turn=leader)
    if deal.kitty and deal.kitty_taker is None:
        deal = replace(deal, kitty_taker=winner)
        events.append(
            _to_each(lambda kitty: facts.KittyTaken(winner, kitty), [(winner, deal.kitty)])
        )
    return replace(
        deal,
        trick=(),
        tricks_played=played,
        carried=(),
        turn=winner,
        taken=put(deal.taken, winner, deal.taken[winner] + cards),
        points=put(deal.points, winner, deal.points[winner] + cost),
        tricks_won=put(deal.tricks_won, winner, deal.tricks_won[winner] + len(cards) // len(trick)),
    )


def _score(state: State, deal: Deal, events: list[Event]) -> State:
    taken, kitty = deal.taken, None
    if deal.kitty_taker is not None:
        taken = put(taken, deal.kitty_taker, taken[deal.kitty_taker] + deal.kitty)
        cost = scoring.points(scoring.values(state.rules), deal.kitty)
        kitty = scoring.KittyScore(deal.kitty_taker, cost)
    score = replace(scoring.score_deal(state.rules, taken), kitty=kitty)
    events.append(Event(facts.DealEnded(score)))
    return scored(state, score)


def _to_each(
    fact: Callable[[tuple[Card, ...]], Fact], shown: Iterable[tuple[int, tuple[Card, ...]]]
) -> Event:
    """An event whose cards only the named seats see."""
    return Event(fact(()), tuple((seat, fact(cards)) for seat, cards in shown))
