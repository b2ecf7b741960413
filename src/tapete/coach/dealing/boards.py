"""Deals boards that meet constraints and a theme. Each deal that does is as likely as any."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

import numpy as np

from tapete.coach.dealing import auctions, feasibility, hands
from tapete.coach.dealing.auctions import Conditions
from tapete.coach.dealing.constraints import ANY_HANDS, Constraint
from tapete.coach.dealing.themes import Theme
from tapete.core.cards import PACK, Card
from tapete.core.errors import BadRules
from tapete.formats.board import Board
from tapete.formats.played import random_board
from tapete.games.bridge.rules import BridgeRules, on_board

# Work is counted in shuffles, and never timed, so that a seed always gives the same answer. The
# dealing starts with the first amount, and each board that it finds earns the second.
WORK_AT_START, WORK_FOR_A_BOARD = 1_000_000, 50_000
# The bidder has met an auction's first few positions before, and must work out the later ones.
_WORK_OF_A_CALL, _WORK_OF_A_LATE_CALL, _EARLY_CALLS = 50, 400, 4
_FEWEST_TRIES, _MOST_TRIES = 128, 16_384
# With fewer high-card points between the two hands, a slam is too rare to be worth bidding for.
_POINTS_FOR_SLAM = 30


@dataclass(frozen=True, slots=True)
class Recipe:
    # By seat.
    constraints: tuple[Constraint, ...] = ANY_HANDS
    theme: Theme | None = None
    # For the two convention cards.
    rules: BridgeRules = field(default_factory=lambda: auctions.rules_with({}))
    # Where these are None, the board's number decides.
    dealer: int | None = None
    vulnerable: str | None = None


def deal_boards(recipe: Recipe, numbers: Iterable[int], seed: int | None) -> Iterator[Board]:
    """A seeded board depends on its number, and not on the boards before it."""
    planned = [(number, *_dealer_and_vulnerable(recipe, number)) for number in numbers]
    if recipe.theme is None and recipe.constraints == ANY_HANDS:
        # A seed has given these boards since before there were constraints.
        yield from (Board(random_board(n, seed).hands, n, seat, who) for n, seat, who in planned)
        return
    # Whatever can be refused at once is, before the first board is dealt.
    for _, dealer, vulnerable in planned[:16]:
        _hand_sets(recipe, Conditions.of(dealer, vulnerable, recipe.rules))
    work_left = WORK_AT_START
    for found, (number, dealer, vulnerable) in enumerate(planned):
        entropy = None if seed is None else Random(f"deal/{seed}/{number}").getrandbits(128)
        conditions = Conditions.of(dealer, vulnerable, recipe.rules)
        deal, work_left = _search(recipe, conditions, np.random.default_rng(entropy), work_left)
        if deal is None:
            raise BadRules("deal-too-rare", found=found, wanted=len(planned))
        work_left = min(work_left + WORK_FOR_A_BOARD, WORK_AT_START)
        yield Board(deal, number, dealer, vulnerable)


def _dealer_and_vulnerable(recipe: Recipe, number: int) -> tuple[int, str]:
    dealer = (number - 1) % 4 if recipe.dealer is None else recipe.dealer
    return dealer, recipe.vulnerable or on_board(number)


@lru_cache(maxsize=32)
def _hand_sets(recipe: Recipe, conditions: Conditions) -> list[hands.HandSet]:
    sets = [feasibility.checked_set(seat, one) for seat, one in enumerate(recipe.constraints)]
    feasibility.check_together(sets)
    if theme := recipe.theme:
        for seat, bidding in auctions.theme_sets(theme, conditions).items():
            sets[seat] = sets[seat] & bidding
            if not sets[seat].any():
                dealer = conditions.dealer
                raise BadRules("theme-against-hand", theme=theme.name, seat=seat, dealer=dealer)
        feasibility.check_together(sets)
        if theme.slam:
            feasibility.check_side(sets, conditions.dealer % 2, _POINTS_FOR_SLAM)
    return sets


def _search(
    recipe: Recipe, conditions: Conditions, random: np.random.Generator, work: int
) -> tuple[tuple[tuple[Card, ...], ...] | None, int]:
    """The first deal that will do, if there is one within the work, and the work left."""
    sets, theme, tries = _hand_sets(recipe, conditions), recipe.theme, _FEWEST_TRIES
    while work > 0:
        deals = hands.deal(sets, tries, random)
        work, tries = work - tries, min(2 * tries, _MOST_TRIES)
        if theme and theme.slam:
            deals = deals[hands.side_points(deals, conditions.dealer % 2) >= _POINTS_FOR_SLAM]
        for seats in deals:
            deal = tuple(tuple(PACK[n] for n in np.flatnonzero(seats == seat)) for seat in range(4))
            is_bid, calls = auctions.try_theme(theme, deal, conditions) if theme else (True, 0)
            work -= calls * _WORK_OF_A_CALL + max(0, calls - _EARLY_CALLS) * _WORK_OF_A_LATE_CALL
            if is_bid:
                return deal, work
            if work <= 0:
                break
    return None, 0
