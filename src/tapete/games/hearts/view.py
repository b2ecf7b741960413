"""What one seat sees of Hearts, built field by field."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from tapete.core import tricks
from tapete.core.cards import Card
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import Direction, HeartsRules
from tapete.games.hearts.state import State


@dataclass(frozen=True, slots=True)
class HeartsSeat:
    """What all can see of a seat. `points` leaves out the kitty, which only its taker sees."""

    cards: int = 0
    tricks: int = 0
    points: int = 0
    has_passed: bool = False


@dataclass(frozen=True, slots=True)
class CardValue:
    card: Card
    points: int


@dataclass(frozen=True, slots=True)
class HeartsView:
    rules: HeartsRules
    seat: int | None
    phase: Literal["pass", "play", "score", "over"]
    deal: int
    direction: Direction
    scores: tuple[int, ...]
    sheet: tuple[scoring.DealScore, ...]
    winners: tuple[int, ...]
    seats: tuple[HeartsSeat, ...]
    # The cards that count for something other than 1.
    values: tuple[CardValue, ...] = ()
    hand: tuple[Card, ...] = ()
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    passes_to: int | None = None
    receives_from: int | None = None
    turn: int | None = None
    trick: tricks.Trick = ()
    cancelled: tuple[Card, ...] = ()
    tricks_played: int = 0
    hearts_broken: bool = False
    carried_tricks: int = 0
    carried_points: int = 0
    # The number of cards still face down in the middle, then the cards for whoever took them.
    kitty_size: int = 0
    kitty: tuple[Card, ...] = ()
    dead_hand_size: int = 0
    # All see who took the kitty. Only that seat is told what it counts.
    kitty_taker: int | None = None
    kitty_points: int = 0


_seat = lru_cache(4096)(HeartsSeat)


@lru_cache(64)
def _seats(*columns: tuple[int, ...]) -> tuple[HeartsSeat, ...]:
    """The seats' public figures. Cached, since all the views of one state share them."""
    return tuple(map(_seat, *columns))


@cache
def _unusual_values(scheme: str, bonus: Card | None) -> tuple[CardValue, ...]:
    values = scoring.values_of(scheme, bonus)
    return tuple(CardValue(card, cost) for card, cost in values.items() if cost != 1)


def view(state: State, seat: int | None) -> HeartsView:
    rules, deal, standing = state.rules, state.deal, state.standing
    number = state.deal_number if deal else len(state.sheet)
    direction = rules.direction(number)
    if deal is None:
        return HeartsView(
            rules=rules,
            seat=seat,
            phase="over" if standing.winners else "score",
            deal=number,
            direction=direction,
            scores=standing.scores,
            sheet=state.sheet,
            winners=standing.winners,
            seats=(HeartsSeat(),) * rules.seats,
        )
    passes_to = receives_from = None
    if seat is not None and direction != "hold":
        passes_to = rules.receiver(number, seat)
        receives_from = (2 * seat - passes_to) % rules.seats
    kitty = deal.kitty if seat is not None and seat == deal.kitty_taker else ()
    held, passed = tuple(map(len, deal.hands)), tuple(map(bool, deal.passed))
    return HeartsView(
        rules=rules,
        seat=seat,
        phase="pass" if deal.turn is None else "play",
        deal=number,
        direction=direction,
        scores=standing.scores,
        sheet=state.sheet,
        winners=(),
        seats=_seats(held, deal.tricks_won, deal.points, passed),
        values=_unusual_values(rules.scoring, rules.bonus),
        hand=() if seat is None else deal.hands[seat],
        passed=() if seat is None else deal.passed[seat],
        received=() if seat is None else deal.received[seat],
        passes_to=passes_to,
        receives_from=receives_from,
        turn=deal.turn,
        trick=deal.trick,
        cancelled=tricks.cancelled(deal.trick) if rules.packs > 1 else (),
        tricks_played=deal.tricks_played,
        hearts_broken=deal.hearts_broken,
        carried_tricks=len(deal.carried) // rules.seats,
        carried_points=scoring.points(scoring.values(rules), deal.carried) if deal.carried else 0,
        kitty_size=len(deal.kitty) if deal.kitty_taker is None else 0,
        kitty=kitty,
        dead_hand_size=len(deal.dead_hand),
        kitty_taker=deal.kitty_taker,
        kitty_points=scoring.points(scoring.values(rules), kitty) if kitty else 0,
    )
