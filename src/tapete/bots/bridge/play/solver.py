"""The DDS double-dummy solver. Only this module touches it.

The library is loaded by ctypes from endplay's wheel, or from the system: importing endplay
itself takes seconds.
"""

import ctypes
import threading
from collections.abc import Sequence
from ctypes.util import find_library
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from tapete.core.cards import PACK, RANKS, SUITS, Card, height
from tapete.core.tricks import Trick

_MEMORY_MB = 100
_NO_FAULT = 1
_EVERY_CARD, _ONE_BEST = 3, 1

# Two callers at once get wrong answers, silently.
_lock = threading.Lock()


class SolverError(RuntimeError):
    pass


class _Deal(ctypes.Structure):
    _fields_ = (
        ("trump", ctypes.c_int),
        ("first", ctypes.c_int),
        ("trick_suits", ctypes.c_int * 3),
        ("trick_ranks", ctypes.c_int * 3),
        ("hands", (ctypes.c_uint * 4) * 4),
    )


class _Future(ctypes.Structure):
    _fields_ = (
        ("nodes", ctypes.c_int),
        ("cards", ctypes.c_int),
        *((name, ctypes.c_int * 13) for name in ("suit", "rank", "equals", "score")),
    )


class _WholeDeal(ctypes.Structure):
    _fields_ = (("hands", (ctypes.c_uint * 4) * 4),)


@cache
def _path() -> str | None:
    spec = find_spec("endplay")
    folder = Path(spec.origin).parent / "_dds" if spec and spec.origin else None
    shipped = (
        p for p in (folder.glob("*dds*") if folder else ()) if p.suffix in (".so", ".dll", ".dylib")
    )
    return next(map(str, shipped), None) or find_library("dds")


def installed() -> bool:
    """Whether there is a library to load. This does not load it."""
    return _path() is not None


@cache
def _library() -> ctypes.CDLL | None:
    path = _path()
    try:
        library = ctypes.CDLL(path) if path else None
    except OSError:
        return None
    if library:
        library.SetResources(_MEMORY_MB, 1)
    return library


def available() -> bool:
    with _lock:
        return _library() is not None


def declarer_tricks(hands: Sequence[Sequence[Card]], trumps: str | None, declarer: int) -> int:
    """The tricks that declarer takes from the opening lead, with best play all round."""
    defence = solve(hands, trumps, (), (declarer + 1) % 4, every_card=False)
    return len(hands[declarer]) - max(defence.values())


def trick_table(hands: Sequence[Sequence[Card]]) -> dict[str, tuple[int, ...]]:
    """By strain (S, H, D, C, NT), the tricks that North, East, South and West make as declarer."""
    if [len(hand) for hand in hands] != [13] * 4 or {c for h in hands for c in h} != set(PACK):
        raise SolverError("not a deal")
    deal, tricks = _WholeDeal(), ((ctypes.c_int * 4) * 5)()
    _fill(deal, hands)
    _call("CalcDDtable", deal, ctypes.byref(tricks))
    return {strain: tuple(row) for strain, row in zip((*SUITS, "NT"), tricks, strict=True)}


def solve(
    hands: Sequence[Sequence[Card]],
    trumps: str | None,
    trick: Trick,
    turn: int,
    every_card: bool = True,
) -> dict[Card, int]:
    """For each legal card, or for one best card, the tricks still to come for the side on turn."""
    cards = [card for hand in hands for card in hand] + [play.card for play in trick]
    sizes = {len(hand) + any(p.seat == seat for p in trick) for seat, hand in enumerate(hands)}
    if len(set(cards)) != len(cards) or len(sizes) != 1 or not hands[turn]:
        # DDS would refuse it too, but leave a dump.txt in the working directory.
        raise SolverError("not a position")
    deal, future = _Deal(SUITS.index(trumps) if trumps else 4, (turn - len(trick)) % 4), _Future()
    for order, play in enumerate(trick):
        deal.trick_suits[order], deal.trick_ranks[order] = (
            SUITS.index(play.card[1]),
            height(play.card),
        )
    _fill(deal, hands)
    wanted = _EVERY_CARD if every_card else _ONE_BEST
    _call("SolveBoard", deal, -1, wanted, 1, ctypes.byref(future), 0)
    return {
        RANKS[rank - 2] + SUITS[future.suit[n]]: future.score[n]
        for n in range(future.cards)
        for rank in range(2, 15)
        if rank == future.rank[n] or future.equals[n] >> rank & 1
    }


def _fill(deal: _Deal | _WholeDeal, hands: Sequence[Sequence[Card]]) -> None:
    for seat, hand in enumerate(hands):
        for card in hand:
            deal.hands[seat][SUITS.index(card[1])] |= 1 << height(card)


def _call(function: str, *arguments: object) -> None:
    with _lock:
        library = _library()
        if library is None:
            raise SolverError("DDS is not installed")
        fault = getattr(library, function)(*arguments)
    if fault != _NO_FAULT:
        raise SolverError(f"DDS fault {fault}")
