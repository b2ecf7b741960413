"""The reasons that the lessons of Cuadrado teach."""

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.plain import BASELINE
from tapete.bots.cuadrado.snaps import AVERAGE, UNSEEN_BURDEN
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.cuadrado.position import CuadradoPosition
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.core.moves import Move
from tapete.games.cuadrado.rules import POINTS, power_of, rank

RULES: Rulebook[CuadradoPosition, Move] = Rulebook(lambda move: move)


@RULES.rule("snaps")
def _snap(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "snap":
        return None
    (place,), matches = at.places(move), moves.matches(at.memory, at.view.top)
    if place not in matches or (other.verb == "snap" and at.places(other)[0] in matches):
        return None
    return because("cuadrado-snap") if place in at.own else because("cuadrado-steal", place[0])


@RULES.rule("snaps")
def _no_snap(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    """For a seat that can only snap or wait, and against a snap that was made or asked about."""
    top = at.view.top
    if other.verb != "snap" or move.verb == "snap" or top is None:
        return None
    matches = moves.matches(at.memory, top)
    if not matches:
        return because("cuadrado-no-match", top=top)
    return because("cuadrado-leave" if at.places(other)[0] in matches else "cuadrado-guess")


@RULES.rule("standing")
def _stand(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "stand":
        return None
    if at.is_ahead:
        return because("cuadrado-stand", cards=len(at.own))
    if not at.unseen and sum(at.known) <= BASELINE.stands_at:
        return because("cuadrado-stand-low", cards=len(at.own))
    return None


@RULES.rule("standing")
def _draw(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "draw" or other.verb != "stand":
        return None
    if at.unseen:
        return because("cuadrado-too-soon", unseen=at.unseen)
    if sum(at.known) > BASELINE.stands_at:
        return because("cuadrado-too-high", most=BASELINE.stands_at)
    return because("cuadrado-not-lowest") if at.is_ahead is False else None


@RULES.purpose("keeping")
def _throw_to_snap(at: CuadradoPosition, move: Move) -> Phrase | None:
    drawn = at.view.drawn
    if drawn is None or move.verb not in ("keep", "discard"):
        return None
    if move.verb == "discard":
        is_worth_it = POINTS[drawn] > 0 and at.sets_up_a_snap(drawn)
        return because("cuadrado-discard-to-snap", card=drawn) if is_worth_it else None
    (place,) = at.places(move)
    thrown = at.card(place)
    pairs = thrown and rank(thrown) == rank(drawn) and POINTS[drawn] > 0
    if pairs or at.sets_up_a_snap(thrown, place):
        return because("cuadrado-keep-to-snap", card=drawn)
    return None


@RULES.purpose("keeping")
def _keep_lower(at: CuadradoPosition, move: Move) -> Phrase | None:
    drawn = at.view.drawn
    if move.verb != "keep" or drawn is None:
        return None
    (points,) = at.points(move)
    if points is not None and POINTS[drawn] < points == max(at.known):
        return because("cuadrado-keep-lower", card=drawn)
    return None


@RULES.purpose("keeping")
def _keep_unseen(at: CuadradoPosition, move: Move) -> Phrase | None:
    drawn = at.view.drawn
    if move.verb != "keep" or drawn is None or at.points(move) != [None]:
        return None
    if POINTS[drawn] < AVERAGE:
        return because("cuadrado-keep-unseen", card=drawn)
    if POINTS[drawn] < UNSEEN_BURDEN and at.view.stood is None:
        return because("cuadrado-keep-to-know", card=drawn)
    return None


@RULES.rule("keeping")
def _discard(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    drawn = at.view.drawn
    if move.verb != "discard" or other.verb != "keep" or drawn is None:
        return None
    power, points = power_of(drawn), POINTS[drawn]
    if power and (power != "peek" or (at.unseen and at.view.stood is None)):
        return because("cuadrado-power", card=drawn, power=power, points=points)
    if all(known <= points for known in at.known) and (points > AVERAGE or not at.unseen):
        return because("cuadrado-discard", card=drawn, points=points, unseen=at.unseen)
    return None


@RULES.purpose("powers")
def _peek(at: CuadradoPosition, move: Move) -> Phrase | None:
    return because("cuadrado-peek") if move.verb == "peek" and at.points(move) == [None] else None


@RULES.rule("powers")
def _skip(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "skip" or at.unseen:
        return None
    if other.verb == "peek":
        return because("cuadrado-no-peek")
    is_low = other.verb == "swap" and max(at.known) < AVERAGE
    return because("cuadrado-no-swap") if is_low else None


@RULES.rule("powers")
def _swap(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "swap" or other.verb == "snap":
        return None
    (own, theirs), place = at.points(move), at.places(move)[1]
    rival, rejected = place[0], at.points(other)
    if (own is not None and own < max(at.known)) or rejected == [own, theirs]:
        return None
    if theirs is not None:
        if own is None:
            return because("cuadrado-swap-for-low", rival) if theirs < AVERAGE else None
        is_better = not rejected or rejected[1] is None or rejected[1] >= theirs
        return because("cuadrado-swap-lower", rival) if theirs < own and is_better else None
    if own is not None and own > AVERAGE:
        return because("cuadrado-swap-high", rival)
    if own is None and at.view.power == "open-swap":
        return because("cuadrado-swap-to-see")
    if rival in at.memory.traces[place].seen_by and (own is None or not at.unseen):
        return because("cuadrado-swap-kept", rival, own="unseen" if own is None else "highest")
    return None


@RULES.rule("keeping")
def _give(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "give" or at.points(move) == at.points(other):
        return None
    (points,) = at.points(move)
    if points is None:
        return because("cuadrado-give-unseen")
    return because("cuadrado-give-highest") if points == max(at.known) else None
