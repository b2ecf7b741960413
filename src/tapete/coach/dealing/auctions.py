"""What the bots would bid with a deal, and which hands a theme's calls can be made with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tapete.bots.bridge.bidding import bidder, safety
from tapete.bots.bridge.bidding.candidates import close_calls
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.coach.dealing.constraints import Constraint
from tapete.coach.dealing.hands import POINTS, SHAPES, HandSet, hand_set
from tapete.coach.dealing.themes import PASS, Theme
from tapete.core.cards import SUITS, Card
from tapete.core.errors import BadRules
from tapete.core.snapshot import Snapshot
from tapete.formats.board import Board, Outcome, is_vulnerable
from tapete.games.bridge import BRIDGE, auction
from tapete.games.bridge.auction import Call
from tapete.games.bridge.rules import BridgeRules

# By shape, no less than any count adds to the high cards for length and for shortness.
_DISTRIBUTION = np.array([5, 3, 1, 0, 0, *range(1, 10)])[SHAPES].sum(axis=1)


class Conditions(NamedTuple):
    """All that the bidding depends on, besides the cards."""

    dealer: int
    vulnerable: bidder.Vulnerability
    cards: bidder.Cards

    @staticmethod
    def of(dealer: int, vulnerable: str, rules: BridgeRules) -> "Conditions":
        other = (dealer + 1) % 4
        sides = is_vulnerable(dealer, vulnerable), is_vulnerable(other, vulnerable)
        return Conditions(dealer, sides, (rules.conventions(dealer), rules.conventions(other)))

    def options(self, calls: Sequence[Call]) -> bidder.Options:
        return bidder.options(tuple(calls), self.vulnerable, self.cards)

    def caller(self, place: int) -> int:
        return (self.dealer + place) % 4


def rules_with(options: Mapping[str, object]) -> BridgeRules:
    rules = Snapshot.open(BRIDGE, "duplicate", options).rules
    assert isinstance(rules, BridgeRules)
    return rules


def bid_out(board: Board, rules: BridgeRules) -> Board:
    """The board with its auction bid to the end, by `club`, after any calls that it has."""
    conditions = Conditions.of(board.dealer or 0, board.vulnerable or "None", rules)
    hands = [Hand(hand or ()) for hand in board.hands]
    calls = (*board.calls, *_calls_after(board.calls, hands, conditions))
    outcome = Outcome.reached(auction.contract_of(calls, conditions.dealer), None)
    return replace(board, calls=calls, outcome=outcome)


def _calls_after(
    start: Sequence[Call], hands: Sequence[Hand], conditions: Conditions
) -> Iterator[Call]:
    calls = list(start)
    while not auction.is_over(calls):
        options, hand = conditions.options(calls), hands[conditions.caller(len(calls))]
        calls.append(safety.corrected(options.choose(hand), hand, options.position))
        yield calls[-1]


def try_theme(
    theme: Theme, deal: Sequence[Sequence[Card]], conditions: Conditions
) -> tuple[bool, int]:
    """Whether the bots bid the theme with these cards, and how many calls it took to tell."""
    hands, calls = list(map(Hand, deal)), list[Call]()
    for step in theme.steps:
        options, hand = conditions.options(calls), hands[conditions.caller(len(calls))]
        chosen = options.reason(hand)
        is_usual = step.allows(calls, chosen.call, chosen.name) and chosen.fits(hand)
        calls.append(chosen.call)
        # An expert may make any close call, so a lesson's hands must leave it no choice.
        if not is_usual or len(close_calls(options, hand)) > 1:
            return False, len(calls)
    if not theme.slam:
        return True, len(calls)
    for call in _calls_after(calls, hands, conditions):
        calls.append(call)
        if len(calls) % 2 == 0 and call != auction.PASS:
            return False, len(calls)
    return calls[-4] >= "6", len(calls)


def theme_sets(theme: Theme, conditions: Conditions) -> dict[int, HandSet]:
    """For each seat that bids in the theme, the shapes and points with which it may."""
    sets: dict[int, HandSet] = {}
    auctions: list[tuple[Call, ...]] = [()]
    for place, step in enumerate(theme.steps):
        if step == PASS:
            auctions = [(*calls, auction.PASS) for calls in auctions]
            continue
        found = [
            (calls, meaning)
            for calls in auctions
            for meaning in conditions.options(calls).meanings
            if step.allows(calls, meaning.call, meaning.name)
        ]
        seat, switch = conditions.caller(place), theme.switch
        if switch and not getattr(conditions.cards[place % 2], switch):
            raise BadRules("theme-switched-off", theme=theme.name, side=seat % 2, switch=switch)
        if not found:
            raise BadRules("theme-not-played", theme=theme.name, side=seat % 2)
        sets[seat] = np.any([_shown_by(meaning) for _, meaning in found], axis=0)
        auctions = list(dict.fromkeys((*calls, meaning.call) for calls, meaning in found))
    return sets


def _shown_by(meaning: Meaning) -> HandSet:
    """It has every hand that fits the meaning, and some that do not."""
    lengths = tuple(meaning.lengths.get(suit, (0, 13)) for suit in SUITS)
    least, most = meaning.strength
    spare = _DISTRIBUTION[:, None] * (meaning.measure != "hcp")
    shaped = hand_set(Constraint(lengths=lengths, balanced=meaning.balanced or None))
    found: HandSet = shaped & (least <= POINTS + spare) & (most >= POINTS)
    return found
