"""Which moves Hearts allows, and why it refuses the others. All from a view alone."""

from collections.abc import Iterator

from tapete.core import tricks
from tapete.core.cards import Card, height, in_order, of_suit, parse_card
from tapete.core.errors import IllegalMove
from tapete.core.moves import ArgumentReader, Move, Offer, one_card, parse_move
from tapete.games.hearts.rules import PASS_SIZE, QUEEN
from tapete.games.hearts.view import HeartsView

_VERBS: dict[str, ArgumentReader] = {
    "pass": lambda words: in_order(map(parse_card, words)) or None,
    "play": one_card,
}


def parse(line: object) -> Move:
    return parse_move(line, _VERBS, "pass AS KS AH, play 2C")


def offers(view: HeartsView) -> tuple[Offer, ...]:
    if view.seat is None:
        return ()
    if view.phase == "pass" and not view.passed:
        return (Offer("pass", f"{view.deal}.pass", view.hand, PASS_SIZE),)
    if view.turn == view.seat:
        *_, (playable, _) = _narrowings(view)
        token = f"{view.deal}.{view.tricks_played}"
        return (Offer("play", token, tuple(dict.fromkeys(playable)), 1),)
    return ()


def refusal(view: HeartsView, move: Move) -> IllegalMove:
    if move.verb == "pass":
        if view.phase != "pass":
            return IllegalMove("not-passing")
        if view.passed:
            return IllegalMove("already-passed")
        if len(move.args) != PASS_SIZE:
            return IllegalMove("pass-three", count=len(move.args))
    elif view.phase == "pass":
        return IllegalMove("still-passing")
    elif view.turn != view.seat:
        return IllegalMove("not-your-turn")
    for card in move.args:
        if move.args.count(card) > view.hand.count(card):
            return IllegalMove("card-repeated" if card in view.hand else "card-not-held", card=card)
    kept, code = next(step for step in _narrowings(view) if move.args[0] not in step[0])
    return IllegalMove(code, card=kept[0], suit=kept[0][1])


def _narrowings(view: HeartsView) -> Iterator[tuple[list[Card], str]]:
    """The cards that each rule in turn leaves playable, with the code that refuses the rest.

    A rule that would leave nothing gives way.
    """
    rules, first_trick = view.rules, view.tricks_played == 0
    cards = tricks.following(view.hand, view.trick)
    yield cards, "must-follow-suit"
    if first_trick and not view.trick and rules.opening == "club":
        cards = sorted(of_suit(cards, "C"), key=height)[:1] or cards
        yield cards, "must-lead-club"
    if first_trick and not rules.first_trick_points:
        cards = [card for card in cards if card[1] != "H" and card != QUEEN] or cards
        yield cards, "no-points-first-trick"
    if not view.trick and rules.must_break_hearts and not view.hearts_broken:
        others = [card for card in cards if card[1] != "H"]
        if others and not (rules.heart_lead_with_queen and set(others) == {QUEEN}):
            yield others, "hearts-not-broken"
