"""The deals of a match played here, as boards."""

from tapete.core.cards import in_order
from tapete.core.game import Shuffled
from tapete.core.snapshot import Snapshot
from tapete.core.tricks import Played
from tapete.formats.board import Board, Outcome
from tapete.games.bridge import scoring
from tapete.games.bridge.facts import Called, DealEnded
from tapete.games.bridge.rules import BridgeRules

_VULNERABLE = ("None", "NS", "EW", "All")
_SCORING = {"rubber": "Rubber", "chicago": "Chicago"}


def boards_of(snapshot: Snapshot) -> list[Board]:
    """The finished deals of a bridge match. The one in play stays out: its cards are secret."""
    rules, sheet, boards = snapshot.rules, scoring.Sheet(), []
    assert isinstance(rules, BridgeRules)
    for done, deal in enumerate(snapshot.finished):
        pack, facts = deal.inputs[0], deal.facts[None]
        assert isinstance(pack, Shuffled)
        result = next(fact.result for fact in facts if isinstance(fact, DealEnded))
        north_south, east_west = scoring.vulnerability(rules, sheet)
        sheet = scoring.add(rules, sheet, result)
        board = Board(
            hands=tuple(in_order(pack.cards[start : start + 13]) for start in range(0, 52, 13)),
            number=rules.board + done,
            dealer=rules.dealer(done + 1),
            vulnerable=_VULNERABLE[north_south + 2 * east_west],
            calls=tuple(fact.call for fact in facts if isinstance(fact, Called)),
            play=tuple(fact.card for fact in facts if isinstance(fact, Played)),
            outcome=Outcome.of(result),
            scoring=_SCORING.get(rules.scoring, ""),
        )
        boards.append(board)
    return boards
