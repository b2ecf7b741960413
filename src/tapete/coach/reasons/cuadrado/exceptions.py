"""Why the search may leave the move that the lessons of Cuadrado teach."""

from tapete.bots.cuadrado.plain import BASELINE
from tapete.bots.cuadrado.snaps import AVERAGE
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.cuadrado.position import CuadradoPosition
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.core.moves import Move

RULES: Rulebook[CuadradoPosition, Move] = Rulebook(lambda move: move)


@RULES.rule("keeping")
def _push_out_to_steal(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    drawn = at.view.drawn
    if drawn is None or move.verb != "keep" or other.verb == "snap" or at.snap_after(other)[0]:
        return None
    is_steal = at.snap_after(move)[1] == "rival"
    return because("cuadrado-keep-to-snap", card=drawn, whose="rival") if is_steal else None


@RULES.rule("standing")
def _draw_again(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "draw" or other.verb != "stand" or at.unseen or not at.own:
        return None
    may_improve = sum(at.known) <= BASELINE.stands_at and max(at.known) > AVERAGE
    return because("cuadrado-improve") if may_improve else None
