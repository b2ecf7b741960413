"""Which moves Cuadrado allows, and why it refuses the others. All from a view alone."""

import re
from collections.abc import Iterator

from tapete.core.errors import IllegalMove
from tapete.core.moves import ArgumentReader, Move, Offer, parse_move
from tapete.games.cuadrado.view import CuadradoView

_SLOT = r"[0-9]{1,2}"
_PLACE = rf"{_SLOT}\.{_SLOT}"


def _reader(pattern: str) -> ArgumentReader:
    def read(words: list[str]) -> tuple[str, ...] | None:
        text = " ".join(words)
        if not re.fullmatch(pattern, text):
            return None
        return (re.sub(_SLOT, lambda number: str(int(number[0])), text),) if text else ()

    return read


_VERBS = {
    **dict.fromkeys(("ready", "draw", "stand", "discard", "skip"), _reader("")),
    **dict.fromkeys(("keep", "peek", "give"), _reader(_SLOT)),
    "swap": _reader(f"{_SLOT} {_PLACE}"),
    "snap": _reader(_PLACE),
}


def parse(line: object) -> Move:
    return parse_move(line, _VERBS, "draw, discard, keep 2, peek 1, swap 1 2.0, snap 2.0, give 1")


def read_place(text: str) -> tuple[int, int]:
    seat, slot = text.split(".")
    return int(seat), int(slot)


def filled(view: CuadradoView) -> list[tuple[int, int]]:
    """The seat and slot of every card on the table."""
    return [
        (seat, number)
        for seat, square in enumerate(view.squares)
        for number, slot in enumerate(square)
        if slot.filled
    ]


def offers(view: CuadradoView) -> tuple[Offer, ...]:
    seat, race = view.seat, view.race
    if seat is None:
        return ()
    found = list(_own_offers(view, seat))
    if race and seat in race.seats:
        # The token names the discard and the slot as they were seen, so a late snap is void.
        prefix = f"{view.deal}.{race.number}.{race.misses[seat]}"
        for owner, slot in filled(view):
            token = f"{prefix}.{owner}.{slot}.{view.squares[owner][slot].stamp}"
            found.append(Offer("snap", token, (f"{owner}.{slot}",), 1, "enters"))
    return tuple(found)


def _own_offers(view: CuadradoView, seat: int) -> Iterator[Offer]:
    token = f"{view.deal}.{view.turns_taken}.{view.phase}"
    own = tuple(str(number) for number, slot in enumerate(view.squares[seat]) if slot.filled)
    if seat in view.unready:
        yield Offer("ready", token)
    elif view.phase == "gift":
        if view.race and view.race.winner == seat:
            yield Offer("give", f"{view.deal}.{view.race.number}.gift{view.race.snaps}", own, 1)
    elif seat != view.turn:
        return
    elif view.phase == "turn":
        yield Offer("draw", token)
        if view.stood is None:
            yield Offer("stand", token)
    elif view.phase == "drawn":
        yield Offer("discard", token, race="ends")
        if own:
            yield Offer("keep", token, own, 1, "ends")
    else:
        if view.power == "peek":
            yield Offer("peek", token, own, 1)
        else:
            theirs = [f"{owner}.{slot}" for owner, slot in filled(view) if owner != seat]
            yield Offer("swap", token, tuple(f"{a} {b}" for a in own for b in theirs), 1)
        yield Offer("skip", token)


def refusal(view: CuadradoView, move: Move) -> IllegalMove:
    verbs = [offer.verb for offer in offers(view)]
    if move.verb in verbs:
        if move.verb == "swap" and read_place(move.args[0].split()[1])[0] == view.seat:
            return IllegalMove("swap-needs-rival")
        return IllegalMove("no-card-there", move=str(move))
    if move.verb == "ready":
        return IllegalMove("already-ready")
    if view.phase == "look":
        return IllegalMove("still-looking")
    if view.phase == "gift":
        return IllegalMove("gift-first")
    if move.verb == "give":
        return IllegalMove("no-gift-owed")
    if view.stood == view.seat:
        return IllegalMove("you-have-stood")
    if move.verb == "snap":
        if view.race is None or not filled(view):
            return IllegalMove("nothing-to-snap")
        beaten = view.race.winner not in (None, view.seat)
        return IllegalMove("race-lost" if beaten else "out-of-race")
    if view.turn != view.seat:
        return IllegalMove("not-your-turn")
    if view.phase == "turn":
        return IllegalMove("someone-has-stood" if move.verb == "stand" else "draw-first")
    return IllegalMove("place-drawn-card" if view.phase == "drawn" else "use-power")
