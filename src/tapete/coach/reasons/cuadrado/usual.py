"""The reasons that the lessons of Cuadrado teach."""

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.plain import BASELINE
from tapete.bots.cuadrado.snaps import AVERAGE, UNSEEN_BURDEN
from tapete.coach.phrases import Phrase, joined
from tapete.coach.reasons.cuadrado.position import DISCARD, CuadradoPosition
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.core.cards import Card
from tapete.core.moves import Move
from tapete.games.cuadrado.rules import POINTS, power_of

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


@RULES.rule("keeping")
def _place_drawn(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    """No move is praised for shedding points against one that sheds more."""
    drawn = at.view.drawn
    if drawn is None or not {move.verb, other.verb} <= {"keep", "discard"}:
        return None
    if (at.gain(move), move.verb == "discard") <= (at.gain(other), other.verb == "discard"):
        return None
    whose = at.snap_after(move)[1]
    if whose == "own" or (whose == "rival" and move == DISCARD):
        code = "cuadrado-discard-to-snap" if move == DISCARD else "cuadrado-keep-to-snap"
        return because(code, card=drawn, whose=whose)
    if move == DISCARD:
        return _discard(at, drawn)
    (points,) = at.points(move)
    said = _keep_unseen(at, drawn) if points is None else None
    if points is not None and POINTS[drawn] < points == max(at.known):
        said = because("cuadrado-keep-lower", card=drawn)
    if said and 0 < at.snap_after(DISCARD)[0] < at.gain(move):
        return joined(said, because("cuadrado-beats-a-snap"))
    return said


@RULES.rule("keeping")
def _know_it(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    """Knowing a card is worth some points, but not a snap that is there for the taking."""
    drawn = at.view.drawn
    if drawn is None or move.verb != "keep" or other.verb not in ("keep", "discard"):
        return None
    if at.points(move) != [None] or at.points(other) == [None] or at.snap_after(other)[0]:
        return None
    return _keep_unseen(at, drawn) if at.view.stood is None else None


def _keep_unseen(at: CuadradoPosition, drawn: Card) -> Phrase | None:
    is_low = POINTS[drawn] < AVERAGE
    may_snap = at.view.stood is None and at.matches_to_come(drawn)
    if not is_low and not (may_snap and POINTS[drawn] <= UNSEEN_BURDEN):
        return None
    said = because("cuadrado-keep-unseen", card=drawn)
    if not is_low:
        said = because("cuadrado-keep-to-know", card=drawn, points=POINTS[drawn])
    if max(at.known, default=0) <= max(UNSEEN_BURDEN, POINTS[drawn]):
        return said
    return joined(said, because("cuadrado-wait-for-match")) if at.may_wait() else None


def _discard(at: CuadradoPosition, drawn: Card) -> Phrase | None:
    power, points = power_of(drawn), POINTS[drawn]
    if power and at.has_useful_power(drawn):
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
    if not at.is_worst(at.places(move)[0]) or rejected == [own, theirs]:
        return None
    if theirs is not None:
        if own is None:
            return because("cuadrado-swap-for-low", rival) if theirs < AVERAGE else None
        is_better = not rejected or rejected[1] is None or rejected[1] >= theirs
        return because("cuadrado-swap-lower", rival) if theirs < own and is_better else None
    if rejected and rejected[1] is not None and rejected[1] < AVERAGE:
        return None
    if own is not None and own > AVERAGE:
        return because("cuadrado-swap-high", rival)
    if own is None and at.view.power == "open-swap":
        return because("cuadrado-swap-to-see")
    has_had_a_turn = at.view.turns_taken >= at.view.rules.seats
    is_kept = has_had_a_turn and rival in at.memory.traces[place].seen_by
    if is_kept and (own is None or not at.unseen):
        return because("cuadrado-swap-kept", rival, own="unseen" if own is None else "highest")
    return None


@RULES.rule("keeping")
def _give(at: CuadradoPosition, move: Move, other: Move) -> Phrase | None:
    if move.verb != "give" or at.points(move) == at.points(other):
        return None
    if not at.is_worst(*at.places(move)):
        return None
    return because("cuadrado-give-unseen" if at.points(move) == [None] else "cuadrado-give-highest")
