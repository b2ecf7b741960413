"""For each game, where its cards are and which of them a seat may not know.

This is worked out from the rules' own state, apart from the views, so that it can judge them.
"""

from itertools import chain
from random import Random

import tapete
from tapete.core.cards import without
from tapete.core.game import Act, Shuffled
from tapete.core.snapshot import Snapshot
from tests.support.scripts import random_step


def _hearts_cards(snapshot):
    deal = snapshot.state.deal
    passing = deal.passed if deal.turn is None else ()
    piles = (*deal.hands, *passing, *deal.taken, deal.kitty, deal.dead_hand, deal.carried)
    return [card for pile in piles for card in pile] + [play.card for play in deal.trick]


def _hearts_known(snapshot, seat):
    deal = snapshot.state.deal
    known = _played(snapshot)
    if seat is not None:
        known += deal.hands[seat] + deal.passed[seat]
        known += deal.kitty if deal.kitty_taker == seat else ()
    return known


def _played(snapshot):
    moves = [step.move for step in snapshot.inputs if isinstance(step, Act)]
    return [move.args[0] for move in moves if move.verb == "play"]


def _cuadrado_cards(snapshot):
    deal = snapshot.state.deal
    on_table = [slot.card for square in deal.squares for slot in square]
    return [card for card in (*on_table, *deal.stock, *deal.discards, deal.drawn) if card]


def _cuadrado_known(snapshot, seat):
    path = replay(snapshot, snapshot.history())[-len(snapshot.inputs) :]
    known = [] if seat is None else [slot.card for slot in path[0].state.deal.squares[seat][2:]]
    for before, step, after in zip(path, snapshot.inputs[1:], path[1:], strict=False):
        deal = before.state.deal
        known += after.state.deal.discards
        if not isinstance(step, Act):
            continue
        places = [
            tuple(map(int, word.split("."))) if "." in word else (step.seat, int(word))
            for word in " ".join(step.move.args).split()
        ]
        own, verb = step.seat == seat, step.move.verb
        open_swap = deal.power == "open-swap" and (own or snapshot.rules.queen == "public")
        if verb == "snap" or (verb == "peek" and own) or (verb == "swap" and open_swap):
            known += [deal.card_at(place) for place in places]
        if verb == "draw" and own:
            known.append(deal.stock[0])
    return known


def _held_and_played(snapshot):
    return [card for hand in snapshot.state.deal.hands for card in hand] + _played(snapshot)


def _spades_known(snapshot, seat):
    return _played(snapshot) + list(() if seat is None else snapshot.state.deal.hands[seat])


def _bridge_known(snapshot, seat):
    deal, known = snapshot.state.deal, _played(snapshot)
    acts = [step for step in snapshot.inputs if isinstance(step, Act)]
    open_to_seat = {seat, *(act.seat for act in acts if act.move.verb == "claim")}
    if known:
        open_to_seat.add(deal.contract.dummy)
    return known + [card for holder in open_to_seat - {None} for card in deal.hands[holder]]


def _whist_cards(snapshot):
    state = snapshot.state
    return [*chain(*state.hands), *state.stock, *_played(snapshot)]


def _whist_known(snapshot, seat):
    state = snapshot.state
    return [*_played(snapshot), state.stock[0], *(() if seat is None else state.hands[seat])]


# A game's name: every card of the deal in play, and the cards that a seat may know.
KITS = {
    "hearts": (_hearts_cards, _hearts_known),
    "cuadrado": (_cuadrado_cards, _cuadrado_known),
    "bridge": (_held_and_played, _bridge_known),
    "spades": (_held_and_played, _spades_known),
    "whist": (_whist_cards, _whist_known),
}


def all_cards(snapshot):
    return KITS[snapshot.game.name][0](snapshot)


def hidden_cards(snapshot, seat):
    """The cards of this deal of which the seat has seen no copy."""
    known = set(KITS[snapshot.game.name][1](snapshot, seat))
    return sorted(set(all_cards(snapshot)) - known)


def replay(snapshot, steps):
    """Every snapshot that the steps lead through, from the start of a match like this one."""
    now = Snapshot.start(snapshot.game, snapshot.preset, snapshot.rules)
    path = []
    for step in steps:
        now, _ = now.apply(step)
        path.append(now)
    return path


def disguise(snapshot, seat, random):
    """The same public play with other hidden cards: its inputs, or None if none was found."""
    earlier = list(snapshot.history())[: -len(snapshot.inputs)]
    turns = [after.pending.must for after in replay(snapshot, snapshot.history())]
    hidden = hidden_cards(snapshot, seat)
    pack = all_cards(snapshot)
    hidden = [card for card in hidden if pack.count(card) == pack.count(hidden[0])]
    for attempt in range(8):
        # Across suits first; that often makes an earlier discard a revoke.
        groups = [hidden] if attempt < 2 else [[c for c in hidden if c[1] == s] for s in "SHDC"]
        renamed = {}
        for group in groups:
            renamed |= zip(group, random.sample(group, len(group)), strict=True)
        steps = earlier + [_renamed(step, renamed, snapshot.game) for step in snapshot.inputs]
        try:
            same_turns = [after.pending.must for after in replay(snapshot, steps)] == turns
        except ValueError:
            continue
        if same_turns and steps != list(snapshot.history()):
            assert not without(steps[len(earlier)].cards, pack)
            return steps
    return None


def disguised_deal(game, preset, seat, moves=24):
    """The inputs of a deal's first moves, and the same with other cards hidden from a seat."""
    for seed in range(40):
        match, random = tapete.new(game, preset, seed=seed), Random(seed)
        for _ in range(moves):
            if not match.over:
                random_step(match, random)
        snapshot = match._snapshot
        real = list(snapshot.history())
        plain = snapshot.inputs and all(isinstance(step, Act) for step in real[1:])
        if plain and (other := disguise(snapshot, seat, random)):
            break
    else:
        raise AssertionError("no position could be disguised")
    assert isinstance(other[0], Shuffled)
    assert other[0] != real[0]
    return real, other


def _renamed(step, renamed, game):
    if isinstance(step, Shuffled):
        return Shuffled(tuple(renamed.get(card, card) for card in step.cards))
    if isinstance(step, Act) and step.move.verb == "pass":
        cards = " ".join(renamed.get(card, card) for card in step.move.args)
        return Act(step.seat, game.parse(f"pass {cards}"))
    return step
