"""Small whist, the game that docs/adding-a-game.md walks through. It is not registered."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tapete.core import tricks
from tapete.core.cards import PACK, Card, without
from tapete.core.errors import IllegalMove
from tapete.core.events import Event
from tapete.core.game import Act, Game, Input, Pending, Shuffle, Shuffled, Standing
from tapete.core.moves import Move, Offer, one_card, parse_move
from tapete.core.options import Rules, common_options
from tapete.core.seats import best, put

HAND = 5


def rules(options: Mapping[str, Any]) -> Rules:
    return Rules(**options)


@dataclass(frozen=True)
class State:
    rules: Rules
    standing: Standing
    won: tuple[int, ...] = ()
    hands: tuple[tuple[Card, ...], ...] = ()
    stock: tuple[Card, ...] = ()
    trick: tricks.Trick = ()
    turn: int | None = None


def start(rules: Rules) -> State:
    return State(rules, Standing(deals=0, scores=(0,) * rules.seats))


def pending(state: State) -> Pending:
    if state.standing.winners:
        return Pending(over=True)
    if state.turn is None:
        return Pending(shuffle=Shuffle(PACK, deal=state.standing.deals + 1))
    return Pending(must=(state.turn,))


def apply(state: State, step: Input) -> tuple[State, tuple[Event, ...]]:
    seats, deal = state.rules.seats, state.standing.deals + 1
    if isinstance(step, Shuffled):
        hands, dealt = tricks.deal_hands(step.cards, seats, HAND, deal)
        stock, first = step.cards[seats * HAND :], state.rules.first_in(deal)
        return replace(state, won=(0,) * seats, hands=hands, stock=stock, turn=first), (dealt,)
    assert isinstance(step, Act)
    seat, (card,) = step.seat, step.move.args
    hands = put(state.hands, seat, without(state.hands[seat], [card]))
    trick, played = (*state.trick, tricks.Play(seat, card)), Event(tricks.Played(seat, card))
    if len(trick) < seats:
        return replace(state, hands=hands, trick=trick, turn=(seat + 1) % seats), (played,)
    winner = tricks.leading(trick, trumps=state.stock[0][1]).seat
    won = put(state.won, winner, state.won[winner] + 1)
    state = replace(state, hands=hands, trick=(), turn=winner, won=won)
    events = played, Event(tricks.TrickWon(trick, winner))
    return state if any(hands) else scored(state), events


def scored(state: State) -> State:
    deals = state.standing.deals + 1
    scores = tuple(map(sum, zip(state.standing.scores, state.won, strict=True)))
    over = max(scores) >= 10 or deals == state.rules.deals
    return State(state.rules, Standing(deals, scores, best(scores, lowest=False) if over else ()))


@dataclass(frozen=True)
class View:
    rules: Rules
    seat: int | None
    standing: Standing
    won: tuple[int, ...]
    hand: tuple[Card, ...]
    turned_up: Card | None
    trick: tricks.Trick
    turn: int | None


def view(state: State, seat: int | None) -> View:
    hand = state.hands[seat] if state.hands and seat is not None else ()
    turned_up = state.stock[0] if state.stock else None
    return View(
        state.rules, seat, state.standing, state.won, hand, turned_up, state.trick, state.turn
    )


def offers(view: View) -> tuple[Offer, ...]:
    if view.seat is None or view.seat != view.turn:
        return ()
    token = f"{view.standing.deals}.{sum(view.won)}"
    return (Offer("play", token, tuple(tricks.following(view.hand, view.trick)), pick=1),)


def parse(line: object) -> Move:
    return parse_move(line, {"play": one_card}, examples="play 2C")


def refusal(view: View, move: Move) -> IllegalMove:
    if view.seat != view.turn:
        return IllegalMove("not-your-turn")
    if move.args[0] not in view.hand:
        return IllegalMove("card-not-held", card=move.args[0])
    return IllegalMove("must-follow-suit", suit=view.trick[0].card[1])


WHIST = Game(
    name="whist",
    rules_version=1,
    options=common_options(fewest_seats=2, most_seats=4),
    presets={"classic": {"seats": 3}},
    rules=rules,
    start=start,
    pending=pending,
    apply=apply,
    view=view,
    offers=offers,
    parse=parse,
    refusal=refusal,
    view_type=View,
    fact_types=(tricks.Dealt, tricks.Played, tricks.TrickWon),
)
