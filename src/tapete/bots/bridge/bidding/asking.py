"""Blackwood, plain or key-card, and placing the contract once the answer is in.

These depend on what the earlier calls meant, not on their shape, so no pattern can hold them.
"""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import Force, Leeway, Meaning
from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import DOUBLE, PASS, RANK

ASKS = ("blackwood", "keycard", "gerber")
_GRAND = 36
# Each answer's key cards, less any three, and whether it tells of the queen of trumps.
_KEYS = {"keys-1": (1, None), "keys-0": (0, None), "keys-2": (2, 0), "keys-2-queen": (2, 1)}


def meanings(position: AuctionPosition) -> Iterator[Meaning]:
    last = position.partners_last
    if last is None or not last.name.startswith(("blackwood", "key", "aces-", "kings-")):
        return
    ask = next((m for m in reversed(position.our_meanings) if m.name in ASKS), None)
    if ask is None or position.calls[-1] not in (PASS, DOUBLE):
        return
    found = _answers(ask) if last is ask else _placings(position, ask, last)
    for priority, meaning in enumerate(found, start=-10):
        if meaning.call in position.legal:
            yield meaning._replace(priority=priority)


def _answers(ask: Meaning) -> Iterator[Meaning]:
    told: dict[str, tuple[Limit, ...]] = {f"aces-{n}": (("aces-told", n, n),) for n in range(4)}
    if ask.name == "keycard":
        told = {
            name: ((f"keys-told:{ask.suit}", keys, keys),)
            + (() if queen is None else ((f"queen:{ask.suit}", queen, queen),))
            for name, (keys, queen) in _KEYS.items()
        }
    for suit, (name, tests) in zip("CDHS", told.items(), strict=True):
        # An answer in the trump suit is a place to play, so the asker may pass it.
        onward = suit != ask.suit
        force: Force = "round" if onward else "none"
        yield Meaning(f"5{suit}", name, tests=tests, force=force, artificial=onward)


def _placings(position: AuctionPosition, ask: Meaning, answer: Meaning) -> Iterator[Meaning]:
    trumps = ask.suit if ask.name != "gerber" else None
    strain = trumps or "NT"

    def place(level: int, *tests: Limit) -> Iterator[Meaning]:
        call = f"{level}{strain}"
        if call == answer.call and not position.must_bid:
            yield Meaning(PASS, "enough", force="final", tests=tests)
        elif RANK[call] > RANK[answer.call] or level == 6:
            call = call if RANK[call] > RANK[answer.call] else "6NT"
            yield Meaning(call, "slam" if level > 5 else "enough", force="final", tests=tests)

    if answer.name.startswith("kings"):
        yield from place(7, ("kings", 4 - int(answer.name[-1]), 4))
        yield from place(6)
        yield from place(7)
        return
    for none_missing in _missing(ask, answer, 0):
        yield Meaning(
            "5NT" if trumps else "5C",
            "king-ask",
            (_GRAND - position.partner.strength[0], 40),
            f"support:{trumps}" if trumps else "hcp",
            tests=none_missing,
            force="round",
            artificial=True,
            leeway=Leeway(4),
        )
    for tests in (*_missing(ask, answer, 0), *_missing(ask, answer, 1)):
        yield from place(6, *tests)
    yield from place(5 if trumps else 4)
    # The rest are for a simulation to choose, or for when the five level has been passed.
    yield from place(6)
    for tests in _missing(ask, answer, 0):
        yield from place(7, *tests)
        yield Meaning("6NT", "slam", force="final", tests=tests)


def _missing(ask: Meaning, answer: Meaning, count: int) -> list[tuple[Limit, ...]]:
    """The ways in which the asker can tell that this many aces, or key cards, are missing."""
    if ask.name != "keycard":
        held = 4 - count - int(answer.name[-1])
        return [(("aces", held, held),)]
    keys, queen = _KEYS[answer.name]
    # With slam in view, three key cards cannot be missing, so the answer is never in doubt.
    held = (5 - count - keys) % 3
    enough: Limit = (f"keys-told:{ask.suit}", held, held)
    if count and queen == 0:
        # A key card and the queen are too many to be without, short of ten trumps.
        return [(enough, has(f"queen:{ask.suit}")), (enough, (f"length:{ask.suit}", 6, 13))]
    return [(enough,)]
