"""Deals of the unseen cards that fit all that a seat has seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from tapete.bots.kernel import entries, networks, setups
from tapete.bots.kernel.compiled import layout
from tapete.bots.kernel.compiled.layout import Array, Evidence, State, Trust
from tapete.bots.kernel.setups import CARD, NUMBER, DealSetup, mask, numbers, twice
from tapete.bots.strategy import Hands
from tapete.core.cards import Card, height, in_order, of_suit, without
from tapete.core.snapshot import Seen
from tapete.core.tricks import Played
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.facts import Bid

TRUST = Trust(sound=0.35, careless=0.06, whims=0.05, plays=0.8, passes=0.7, bids=0.5)
# The first worlds still resemble the arrangement that the mixing starts from.
_DISCARDED = 8
# The worlds that the proposal is fitted to, in stages. Each stage is dealt by the last one's fit.
_STAGES = (64, 96, 128)
_BATCH = 4096
_DRAWN_PER_DEAL = 16


class Sampler:
    def __init__(self, seen: Seen[Any], random: Random) -> None:
        self.setup, self._random = setups.of(seen.view), random
        self.net = networks.load(self.setup.network)
        self.activations = np.zeros(1, layout.ACTIVATIONS)[0]
        self.evidence = _evidence(self.setup, seen)
        self.draw(_DISCARDED)

    def adapt(self) -> None:
        """Learns which hands are likely, so that fewer worlds are wasted.

        Weights from before this cannot be compared with those from after it.
        """
        fitted = np.empty(0, layout.SAMPLE)
        for count in _STAGES:
            _, samples, weights = self._draw(count)
            fitted = np.append(fitted, samples[weights > 0])
            entries.fit(self.evidence.proposal, fitted)
        self._draw(_DISCARDED)

    def draw(self, count: int) -> tuple[Array, Array]:
        """Worlds, and how much each counts, given what the rivals have done."""
        states, _, weights = self._draw(count)
        # After odd play, one world may outweigh all the rest, and says little by itself.
        return states, np.minimum(weights, weights.mean() * count**0.5)

    def thinned(self, drawn: int, kept: int) -> tuple[Array, Array]:
        """At most `kept` of `drawn` worlds, picked by weight. Each stands for those left out."""
        states, weights = self.draw(drawn)
        step = weights.sum() / kept
        if not step:
            return self.thinned(drawn, kept)
        picks = np.diff(np.floor(weights.cumsum() / step + self._random.random()), prepend=0)
        return states[picks > 0], np.maximum(weights, step)[picks > 0]

    def _draw(self, count: int) -> tuple[Array, Array, Array]:
        drawn = np.empty(count, layout.STATE), np.zeros(count, layout.SAMPLE), np.empty(count)
        seed, rules = self._random.getrandbits(62), self.setup.rules
        entries.draw(self.net, rules, self.evidence, TRUST, seed, self.activations, *drawn)
        return drawn


def deals(seen: Seen[Any], count: int, random: Random) -> list[Hands]:
    """Each drawn by weight, from a batch of worlds many times the number taken from it."""
    sampler = Sampler(seen, random)
    sampler.adapt()
    found: list[Hands] = []
    while len(found) < count:
        states, weights = sampler.draw(_BATCH)
        wanted = min(count - len(found), _BATCH // _DRAWN_PER_DEAL) * bool(weights.any())
        for number in random.choices(range(_BATCH), weights.tolist(), k=wanted) if wanted else ():
            found.append(_hands(seen.view, states[number], random))
    return found


def _hands(view: Any, state: State, random: Random) -> Hands:
    hands = [_held(state, seat) for seat in range(view.rules.seats)]
    if view.phase == "pass":
        # A rival's pass is on the table, and nothing is known of it yet.
        held = zip(hands, view.seats, strict=True)
        hands = [in_order(random.sample(hand, seat.cards)) for hand, seat in held]
        hands[view.seat] = view.hand
    return hands


def _held(state: State, seat: int) -> tuple[Card, ...]:
    masks = (int(state["hand"][seat]), int(state["twice"][seat]))
    return in_order(card for cards in masks for number, card in CARD.items() if cards >> number & 1)


def _evidence(setup: DealSetup, seen: Seen[Any]) -> Evidence:
    view, seats = seen.view, seen.view.rules.seats
    acts = [fact for fact in seen.facts if isinstance(fact, Bid | Played)]
    choices = [act.tricks if isinstance(act, Bid) else NUMBER[act.card] for act in acts]
    history, known = np.array(choices, np.int64), _known(view, acts)
    start = setup.blank()
    start["hand"][0, : seats + 1] = [mask(cards) for cards in known]
    start["twice"][0, : seats + 1] = [twice(cards) for cards in known]
    lacking, received = np.zeros(seats + 1, np.int64), 0
    if view.phase == "pass":
        # The rivals pass first, so that one world's passes serve for all of this seat's.
        start["turn"] = (view.seat + 1) % seats
    elif isinstance(view, HeartsView):
        start["phase"], start["turn"] = layout.PLAYING, acts[0].seat if acts else view.turn
        start["passed"][0, view.seat], received = mask(view.passed), mask(view.received)
        if view.rules.opening == "club" and (acts or view.turn == view.seat):
            least = min(map(height, of_suit(known[start["turn"][0]], "C")), default=15)
            lacking[:seats] = mask(c for c in of_suit(setup.pack, "C") if height(c) < least)
    entries.rule_out(setup.rules, start.copy()[0], history, lacking)
    unseen = numbers(without(setup.pack, (card for cards in known for card in cards)))
    room = [int(setup.rules["hand_size"]) - len(cards) for cards in known[:seats]]
    holders = np.repeat(np.arange(seats + 1, dtype=np.int64), [*room, len(unseen) - sum(room)])
    allowed = ~lacking[holders]
    cards = np.array(_arranged(unseen.tolist(), allowed.tolist()), np.int64)
    proposal = np.zeros((seats + 1, layout.PROPOSAL_TERMS))
    return Evidence(view.seat, start, history, received, holders, allowed, cards, proposal)


def _known(view: Any, acts: Sequence[Bid | Played]) -> list[list[Card]]:
    """What each seat, and then the kitty, is known to have started the play with."""
    known: list[list[Card]] = [[] for _ in range(view.rules.seats + 1)]
    for act in acts:
        if isinstance(act, Played):
            known[act.seat].append(act.card)
    known[view.seat] += view.hand
    if isinstance(view, HeartsView) and view.seat is not None:
        known[-1] += view.kitty
        holder = view.seat if view.phase == "pass" else view.passes_to
        if holder == view.seat:
            known[holder] += view.passed
        elif holder is not None:
            known[holder] += (Counter(view.passed) - Counter(known[holder])).elements()
    return known


def _arranged(cards: list[int], allowed: list[int]) -> list[int]:
    """One card in each place that allows it, by augmenting paths. The true deal is such a way."""
    placed = [-1] * len(cards)

    def put(card: int, tried: set[int]) -> bool:
        fitting = (place for place, fits in enumerate(allowed) if fits >> card & 1)
        for place in sorted(fitting, key=lambda place: placed[place] >= 0):
            if place not in tried:
                tried.add(place)
                if placed[place] < 0 or put(placed[place], tried):
                    placed[place] = card
                    return True
        return False

    for card in cards:
        fitted = put(card, set())
        assert fitted, "no deal fits what the seat has seen"
    return placed
