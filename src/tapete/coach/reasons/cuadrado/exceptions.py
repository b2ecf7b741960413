"""Why the search may leave the move that the lessons of Cuadrado teach."""

from tapete.bots.cuadrado.plain import BASELINE
from tapete.bots.cuadrado.snaps import AVERAGE
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.cuadrado.position import CuadradoPosition
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.core.moves import Move
from tapete.games.cuadrado.rules import POINTS

RULES: Rulebook[CuadradoPosition, Move] = Rulebook(lambda move: move)


@RULES.rule("keeping")
def _know_it(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    drawn = at.view.drawn
    if drawn is None or at.view.stood is not None or move.verb != "keep":
        return None
    is_high = POINTS[drawn] > AVERAGE and at.matches_to_come(drawn)
    if is_high and at.points(move) == [None] != at.points(other):
        return because("cuadrado-keep-to-know", card=drawn)
    return None


@RULES.rule("keeping")
def _wait_for_a_match(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    """Players throw their high cards, so a high card that is known is often snapped."""
    if at.view.stood is not None or other.verb not in ("keep", "swap") or move.verb == "snap":
        return None
    place = at.places(other)[0]
    high = at.card(place)
    if not high or POINTS[high] != max(at.known) or POINTS[high] < AVERAGE + 2:
        return None
    if place in at.places(move) or at.matches_to_come(high) < 2:
        return None
    given = at.points(move)[:1]
    return None if given in ([None], [POINTS[high]]) else because("cuadrado-wait-for-match")


@RULES.rule("standing")
def _draw_again(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "draw" or other.verb != "stand" or at.unseen or not at.own:
        return None
    if sum(at.known) > BASELINE.stands_at:
        return None
    return because("cuadrado-improve" if max(at.known) > AVERAGE else "cuadrado-not-lowest")
