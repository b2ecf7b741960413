"""The reasons of Cuadrado. A card is shown once, so none of them names a covered card."""

from dataclasses import replace
from math import isnan

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.plain import BASELINE
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook
from tapete.coach.reasons.cuadrado import exceptions, usual
from tapete.coach.reasons.cuadrado.position import CuadradoPosition
from tapete.coach.reasons.rulebook import Rule, because
from tapete.coach.reasons.stakes import Stake
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.view import CuadradoView

# In points: a move that is worth this much wins more often than not.
_AHEAD = 1.0


class Teacher(rulebook.Teacher):
    mistake_threshold = 2.0

    def __init__(self, seen: Seen[CuadradoView]) -> None:
        self._seen, self._at = seen, CuadradoPosition.of(seen)

    def _position(self, best: Estimate) -> CuadradoPosition:
        return replace(self._at, is_ahead=None if isnan(best.value) else best.value > _AHEAD)

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        at = self._position(best)
        return usual.RULES.applied(at, best.move) + exceptions.RULES.applied(at, best.move)

    def taught(self, best: Estimate, /) -> list[Move]:
        """The lessons teach the baseline's moves. Which card to take in a swap is left open."""
        at, move = self._position(best), best.move
        offers = tuple(offer for offer in self._seen.offers if offer.verb != "snap")
        if move not in moves.in_turn(self._seen):
            return []
        plain = BASELINE(replace(self._seen, offers=offers), 0)
        if move.verb == "swap":
            plain = moves.swap(at.worst(), at.places(move)[1])
        if plain is None or plain == move or (plain.verb == "stand" and not at.is_ahead):
            return []
        is_usual = any(rule.against(plain) for rule in usual.RULES.applied(at, move))
        is_taught = any(rule.against(move) for rule in usual.RULES.applied(at, plain))
        return [plain] if is_taught and not is_usual else []

    def exception(self, taught: Move, /) -> Phrase:
        return Phrase("coach-cuadrado-exception", {"usual": taught.verb})

    def natural(self, move: Move, /) -> list[Move]:
        """Standing, discarding or letting a power go; or else a move on the worst card."""
        in_turn, at = moves.in_turn(self._seen), self._at
        on_worst = [m for m in in_turn if m.args and at.places(m)[0] == at.worst()]
        return [m for m in in_turn if not m.args] + on_worst[:1]

    def only_move(self, move: Move, /) -> Phrase:
        """The seat may still snap, so the rules do not force its turn's one move."""
        view = self._seen.view
        if not moves.may_snap(self._seen):
            return super().only_move(move)
        if view.stood is not None and move.verb == "draw":
            return because("cuadrado-last-turn", view.stood)
        return (
            because("cuadrado-no-cards", card=view.drawn) if view.drawn else Phrase("coach-usual")
        )
