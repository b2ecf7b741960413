"""The reasons of Cuadrado. A card is shown once, so none of them names a covered card."""

from dataclasses import replace
from math import isnan

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.plain import BASELINE
from tapete.bots.cuadrado.snaps import AVERAGE
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook
from tapete.coach.reasons.cuadrado import exceptions, usual
from tapete.coach.reasons.cuadrado.position import DISCARD, CuadradoPosition
from tapete.coach.reasons.rulebook import Rule, because
from tapete.coach.reasons.stakes import Stake
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.view import CuadradoView

# In points: a move that is worth this much wins more often than not.
_AHEAD = 1.0


class Teacher(rulebook.Teacher):
    mistake_threshold = 2.0
    may_go_unweighed = True

    def __init__(self, seen: Seen[CuadradoView]) -> None:
        self._seen, self._at = seen, CuadradoPosition.of(seen)

    def _position(self, best: Estimate) -> CuadradoPosition:
        return replace(self._at, is_ahead=None if isnan(best.value) else best.value > _AHEAD)

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        at = self._position(best)
        return usual.RULES.applied(at, best.move) + exceptions.RULES.applied(at, best.move)

    def taught(self, best: Estimate, /) -> list[Move]:
        at, move = self._position(best), best.move
        in_turn = moves.in_turn(self._seen)
        if move not in in_turn:
            return []
        if at.view.drawn:
            return self._for_drawn(move, in_turn)

        def is_taught(one: Move, over: Move) -> bool:
            return any(rule.against(over) for rule in usual.RULES.applied(at, one))

        if move.verb == "swap":
            swap = self._swap(move)
            return [swap] if swap != move and is_taught(swap, move) else []
        offers = tuple(offer for offer in self._seen.offers if offer.verb != "snap")
        plain = BASELINE(replace(self._seen, offers=offers), 0)
        if plain is None or plain == move or (plain.verb == "stand" and not at.is_ahead):
            return []
        return [plain] if is_taught(plain, move) and not is_taught(move, plain) else []

    def _for_drawn(self, move: Move, in_turn: list[Move]) -> list[Move]:
        """The lessons shed the most points, or else put a fair card in place of an unseen one."""
        at = self._at
        most = max(in_turn, key=lambda one: (at.gain(one), one == DISCARD))
        is_fair = at.points(move) == [None] and at.gain(move) > 0 and most != DISCARD
        is_as_good = move == most or at.gain(move) == at.gain(most) > 0
        return [] if is_as_good or (is_fair and self.has_rule(move, most)) else [most]

    def _swap(self, move: Move) -> Move:
        """The worst card, for the lowest one that is known to be low, or else for this move's."""
        at = self._at
        own, theirs = at.places(move)
        own = own if at.is_worst(own) else at.worst()
        lowest = min([theirs, *at.memory.rivals()], key=at.burden)
        if at.burden(lowest) < min(AVERAGE, at.burden(own)):
            return moves.swap(own, lowest)
        return moves.swap(own, theirs) if at.burden(own) >= AVERAGE else Move("skip")

    def exception(self, taught: Move, /) -> Phrase:
        is_for_a_snap = self._at.view.drawn and self._at.snap_after(taught)[0]
        return Phrase(
            "coach-cuadrado-exception", {"usual": "snap" if is_for_a_snap else taught.verb}
        )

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
