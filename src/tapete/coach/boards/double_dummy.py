"""A bridge board with all four hands in sight: what each contract and each card is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.bots.bridge.play import solver
from tapete.coach.boards.par import Par, par
from tapete.core.cards import Card, in_order
from tapete.core.tricks import Play
from tapete.formats.board import leaders_of
from tapete.games.bridge.auction import Contract

Deal = Sequence[Sequence[Card]]


@dataclass(frozen=True, slots=True)
class Potential:
    # By strain, the tricks of each declarer.
    table: dict[str, tuple[int, ...]]
    # None where the vulnerability is unknown.
    par: Par | None


@dataclass(frozen=True, slots=True)
class Step:
    """The choice of one card."""

    seat: int
    # For each legal card, declarer's tricks in the whole deal if all play their best after it.
    values: dict[Card, int]
    # The value of this seat's best card.
    best: int


@dataclass(frozen=True, slots=True)
class Slip:
    """A card that cost its side a trick, or several."""

    place: int
    seat: int
    card: Card
    cost: int
    better: tuple[Card, ...]


def potential(deal: Deal, dealer: int | None, vulnerable: str | None) -> Potential:
    table = {strain: tuple(tricks) for strain, tricks in solver.trick_table(deal).items()}
    return Potential(table, par(table, dealer or 0, vulnerable) if vulnerable else None)


def steps(deal: Deal, contract: Contract, play: Sequence[Card], start: int = 0) -> list[Step]:
    """The choice before each card of a legal play from `start` on, and the one after its last."""
    leaders, side = leaders_of(play, contract), contract.declarer % 2
    found = []
    for place in range(start, min(len(play) + 1, 52)):
        done, gone = place // 4, set(play[:place])
        trick = tuple(
            Play((leaders[done] + n) % 4, card) for n, card in enumerate(play[4 * done : place])
        )
        seat, hands = (leaders[done] + place) % 4, [in_order(set(hand) - gone) for hand in deal]
        to_come = solver.solve(hands, contract.trumps, trick, seat)
        won = sum(winner % 2 == side for winner in leaders[1 : done + 1])
        declares = seat % 2 == side
        values = {
            card: won + (to_come[card] if declares else 13 - done - to_come[card])
            for card in in_order(to_come)
        }
        found.append(Step(seat, values, (max if declares else min)(values.values())))
    return found


def slips(choices: Sequence[Step], play: Sequence[Card], start: int = 0) -> list[Slip]:
    """`choices` are the play's steps from `start` on."""
    return [
        Slip(
            place, step.seat, card, cost, tuple(c for c, v in step.values.items() if v == step.best)
        )
        for place, (step, card) in enumerate(zip(choices, play[start:], strict=False), start)
        if (cost := abs(step.values[card] - step.best))
    ]
