"""Boards made here: the deals of a match, and fresh ones."""

from collections.abc import Sequence

from tapete.core.cards import PACK, Card, in_order
from tapete.core.game import Shuffle, Shuffled
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.core.tricks import plays_in
from tapete.formats.board import Board, Hands, Outcome
from tapete.games.bridge.facts import Called, DealEnded
from tapete.games.bridge.rules import BridgeRules, on_board

_VULNERABLE = ("None", "NS", "EW", "All")
_SCORING = {"rubber": "Rubber", "chicago": "Chicago"}


def boards_of(snapshot: Snapshot) -> list[Board]:
    """The finished deals of a bridge match. The one in play stays out: its cards are secret."""
    game, rules, boards = snapshot.game, snapshot.rules, []
    assert isinstance(rules, BridgeRules)
    # Who is vulnerable follows from the scores, so the match's own rules must replay it.
    state = game.start(rules)
    for done, deal in enumerate(snapshot.finished):
        pack, facts = deal.inputs[0], deal.facts[None]
        assert isinstance(pack, Shuffled)
        result = next(fact.result for fact in facts if isinstance(fact, DealEnded))
        for step in deal.inputs:
            state, _ = game.apply(state, step)
        ending = game.view(state, None)
        north_south, east_west = ending.vulnerable
        board = Board(
            hands=hands_of(pack.cards),
            number=rules.board + done,
            dealer=ending.dealer,
            vulnerable=_VULNERABLE[north_south + 2 * east_west],
            calls=tuple(fact.call for fact in facts if isinstance(fact, Called)),
            play=tuple(play.card for play in plays_in(facts)),
            outcome=Outcome.of(result),
            scoring=_SCORING.get(rules.scoring, ""),
        )
        boards.append(board)
    return boards


def random_board(number: int, seed: int | None) -> Board:
    pack = Dealer(seed).shuffle(Shuffle(PACK, number))
    return Board(hands_of(pack.cards), number, (number - 1) % 4, on_board(number))


def hands_of(pack: Sequence[Card]) -> Hands:
    return tuple(in_order(pack[start : start + 13]) for start in range(0, 52, 13))
