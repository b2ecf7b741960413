"""The reasons of Cuadrado. A card is shown once, so none of them names a covered card."""

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.memory import Memory, Retention, remember
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook
from tapete.coach.reasons.rulebook import Rule, Rulebook, because
from tapete.coach.reasons.stakes import Stake
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.rules import POINTS, power_of
from tapete.games.cuadrado.view import CuadradoView

_RULES: Rulebook[Memory, Move] = Rulebook(lambda move: move)

# A card of up to this many points is better than the pack's average.
_LOW = 5


class Teacher(rulebook.Teacher):
    mistake_threshold = 2.0

    def __init__(self, seen: Seen[CuadradoView]) -> None:
        self._memory = remember(seen, 0, Retention())

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        move = best.move
        return _RULES.applied(self._memory, move)


def _points(memory: Memory, move: Move) -> list[int | None]:
    """The points of each card that a move names, or None for one that has not been seen."""
    cards = (memory.traces[place].card for place in moves.places(move, memory.seat))
    return [POINTS[card] if card else None for card in cards]


def _known(memory: Memory) -> list[int]:
    return [POINTS[trace.card] for trace in memory.own().values() if trace.card]


@_RULES.rule("snaps")
def _snap(memory: Memory, move: Move, other: Move) -> Phrase | None:
    if move.verb != "snap":
        return None
    (place,) = moves.places(move, memory.seat)
    if place not in moves.matches(memory, memory.view.top):
        return None
    owner = place[0]
    return because("cuadrado-snap") if owner == memory.seat else because("cuadrado-steal", owner)


@_RULES.rule("snaps")
def _no_snap(memory: Memory, move: Move, other: Move) -> Phrase | None:
    top = memory.view.top
    if other.verb != "snap" or top is None:
        return None
    if not moves.matches(memory, top):
        return because("cuadrado-no-match", top=top)
    return because("cuadrado-leave")


@_RULES.rule("standing")
def _stand(memory: Memory, move: Move, other: Move) -> Phrase | None:
    cards, unseen = len(memory.own()), len(memory.own()) - len(_known(memory))
    if move.verb == "stand":
        return because("cuadrado-stand", cards=cards)
    return because("cuadrado-too-soon", unseen=unseen) if other.verb == "stand" else None


@_RULES.rule("keeping")
def _keep(memory: Memory, move: Move, other: Move) -> Phrase | None:
    drawn = memory.view.drawn
    if move.verb != "keep" or drawn is None:
        return None
    (points,) = _points(memory, move)
    if points is None:
        low = "low" if POINTS[drawn] <= _LOW else "high"
        return because("cuadrado-keep-unseen", card=drawn, worth=low)
    replaced = memory.traces[moves.places(move, memory.seat)[0]].card
    if POINTS[drawn] < points == max(_known(memory)):
        return because("cuadrado-keep-lower", card=drawn)
    if len(moves.matches(memory, replaced)) > 1:
        return because("cuadrado-keep-to-snap", card=drawn)
    return None


@_RULES.rule("keeping")
def _discard(memory: Memory, move: Move, other: Move) -> Phrase | None:
    drawn = memory.view.drawn
    if move.verb != "discard" or drawn is None:
        return None
    if POINTS[drawn] > 0 and moves.matches(memory, drawn):
        return because("cuadrado-discard-to-snap", card=drawn)
    unseen = len(_known(memory)) < len(memory.own())
    if (power := power_of(drawn)) and (unseen or power != "peek"):
        return because("cuadrado-power", card=drawn, power=power, points=POINTS[drawn])
    if all(points <= POINTS[drawn] for points in _known(memory)):
        return because("cuadrado-discard", card=drawn, points=POINTS[drawn])
    return None


@_RULES.rule("powers")
def _peek(memory: Memory, move: Move, other: Move) -> Phrase | None:
    if move.verb == "peek" and _points(memory, move) == [None]:
        return because("cuadrado-peek")
    return None


@_RULES.rule("powers")
def _swap(memory: Memory, move: Move, other: Move) -> Phrase | None:
    if move.verb == "skip" and other.verb == "swap":
        return because("cuadrado-no-swap")
    if move.verb != "swap":
        return None
    (own, theirs), rival = _points(memory, move), moves.places(move, memory.seat)[1][0]
    if own is not None and theirs is not None:
        return because("cuadrado-swap-lower", rival) if theirs < own else None
    if own is not None:
        return because("cuadrado-swap-high", rival) if own > _LOW else None
    if theirs is not None:
        return because("cuadrado-swap-for-low", rival) if theirs <= _LOW else None
    return because("cuadrado-swap-to-see") if memory.view.power == "open-swap" else None


@_RULES.rule("keeping")
def _give(memory: Memory, move: Move, other: Move) -> Phrase | None:
    if move.verb != "give":
        return None
    (points,) = _points(memory, move)
    if points is None:
        return because("cuadrado-give-unseen")
    return because("cuadrado-give-highest") if points == max(_known(memory)) else None
