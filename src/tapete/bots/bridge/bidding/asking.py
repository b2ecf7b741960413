"""Blackwood, plain or key-card: the answers, and placing the contract once they are in.

These depend on what the earlier calls meant, not on their shape, so no pattern can hold them.
"""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import Force, Leeway, Meaning
from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import BIDS, DOUBLE, PASS, RANK, Call

ASKS = ("blackwood", "keycard", "gerber")
_GRAND = 36
# A hand that has shown this much is taken to have the greater of the two counts in its answer.
_STRONG = 16
# Each answer's key cards, less any three, and whether it tells of the queen of trumps.
_KEYS = {"keys-1": (1, None), "keys-0": (0, None), "keys-2": (2, 0), "keys-2-queen": (2, 1)}
_ANSWERS = ("keys-", "aces-", "kings-", "queen-")

Tests = tuple[Limit, ...]


def meanings(position: AuctionPosition) -> Iterator[Meaning]:
    last = position.partners_last
    if last is None or not last.name.startswith((*ASKS, *_ANSWERS, "king-ask", "enough")):
        return
    ask = next((m for m in reversed(position.our_meanings) if m.name in ASKS), None)
    if ask is None:
        return
    if last is ask or last.name == "king-ask":
        found = _steps(position, _kings(ask) if last is not ask else _counts(position, ask), ask)
    elif last.name == "queen-ask":
        found = _queens(position, ask)
    elif last.name == "enough":
        found = _with_the_greater_count(position, ask)
    else:
        found = _Asker(position, ask, last).calls()
    for priority, meaning in enumerate(found, start=-100):
        if meaning.call in position.legal:
            yield meaning._replace(priority=priority)


def _counts(at: AuctionPosition, ask: Meaning) -> dict[str, Tests]:
    if ask.name != "keycard":
        return {f"aces-{n}": (("aces-told", n, n),) for n in range(4)}
    names = list(_KEYS)
    if at.card.system == "five-card-major":
        names[:2] = names[1], names[0]
    return {
        name: ((f"keys-told:{ask.suit}", keys, keys),)
        + (() if queen is None else ((f"queen:{ask.suit}", queen, queen),))
        for name in names
        for keys, queen in (_KEYS[name],)
    }


def _kings(ask: Meaning) -> dict[str, Tests]:
    if ask.name == "keycard":
        return {f"kings-side-{n}": ((f"side-kings:{ask.suit}", n, n),) for n in range(4)}
    return {f"kings-{n}": (("kings-told", n, n),) for n in range(4)}


def _steps(at: AuctionPosition, told: dict[str, Tests], ask: Meaning) -> Iterator[Meaning]:
    """Over an opponent's bid, a double is the first step and a pass the second."""
    higher: tuple[Call, ...] = BIDS[RANK[at.top_bid or ""] + 1 :]
    if not at.is_ours and at.level > int(ask.call[0]) + 1:
        return
    steps = higher if at.is_ours else (DOUBLE, PASS, *higher)
    for call, (name, tests) in zip(steps, told.items(), strict=False):
        # An answer in the trump suit is a place to play, so the asker may pass it.
        onward = call in RANK and call[1:] != ask.suit
        force: Force = "round" if onward else "none"
        yield Meaning(call, name, tests=tests, force=force, artificial=onward)


def _queens(at: AuctionPosition, ask: Meaning) -> Iterator[Meaning]:
    slam, denial = f"6{ask.suit}", f"{at.cheapest(ask.suit or 'NT')}{ask.suit}"
    queen = (has(f"queen:{ask.suit}"),)
    yield Meaning(slam, "queen-yes", tests=queen)
    yield Meaning(denial, "queen-no")
    # People also show the queen by a king on the way, so every other bid is read as that.
    for call in BIDS[: RANK[slam]]:
        if call != denial:
            yield Meaning(call, "queen-yes", tests=queen, force="round", artificial=True)


def _with_the_greater_count(at: AuctionPosition, ask: Meaning) -> Iterator[Meaning]:
    """The asker has stopped for fear of the lesser of the two counts that the answer gave."""
    figure, greater = (f"keys:{ask.suit}", 3) if ask.name == "keycard" else ("aces", 4)
    if at.is_ours and at.meanings[-4].name in ("keys-0", "keys-1", "aces-0"):
        yield Meaning(f"6{at.strain}", "slam", tests=((figure, greater, 5),), force="final")
    if at.is_ours:
        yield Meaning(PASS, "pass")


class _Asker:
    def __init__(self, position: AuctionPosition, ask: Meaning, answer: Meaning) -> None:
        self.at, self.ask, self.answer = position, ask, answer
        self.trumps = ask.suit if ask.name != "gerber" else None

    def calls(self) -> Iterator[Meaning]:
        name = self.answer.name
        if name.startswith("kings"):
            figure = f"side-kings:{self.trumps}" if "side" in name else "kings"
            yield from self._place(7, (figure, 4 - ("side" in name) - int(name[-1]), 4))
            yield from self._place(6)
            yield from self._place(7)
        elif name.startswith("queen"):
            yield from self._place(5 + (name == "queen-yes"))
            yield from self._place(6)
        else:
            yield from self._after_the_count()

    def _after_the_count(self) -> Iterator[Meaning]:
        at, trumps = self.at, self.trumps
        queen = self._queen()
        for tests in (count + more for count in self._missing(0) for more in queen):
            yield Meaning(
                "5NT" if trumps else "5C",
                "king-ask",
                (_GRAND - at.partner.strength[0], 40),
                f"support:{trumps}" if trumps else "hcp",
                tests=tests,
                force="round",
                artificial=True,
                leeway=Leeway(5),
            )
        # A key card and the queen of trumps are too many to be without.
        for tests in (
            *self._missing(0),
            *(one + more for one in self._missing(1) for more in queen),
        ):
            yield from self._place(6, *tests)
        for tests in self._missing(1) if queen != [()] else ():
            yield from self._without_the_queen(tests)
        yield from self._place(5 if trumps else 4)
        if not at.is_ours:
            yield Meaning(DOUBLE, "penalty", force="final")
            yield Meaning(PASS, "pass")
        # The rest are for a simulation to choose, or for when the five level has been passed.
        yield from self._place(6)
        for tests in self._missing(0):
            yield from self._place(7, *tests)
            yield Meaning("7NT", "slam", force="final", tests=tests)
        for tests in (*self._missing(0), *self._missing(1)):
            yield Meaning("6NT", "slam", force="final", tests=tests)

    def _without_the_queen(self, tests: Tests) -> Iterator[Meaning]:
        if self.answer.name == "keys-2":
            return
        step = BIDS[min(RANK[self.at.top_bid or ""] + 1, len(BIDS) - 1)]
        if RANK[step] < RANK[f"5{self.trumps}"]:
            yield Meaning(step, "queen-ask", tests=tests, force="round", artificial=True)
        else:
            yield from self._place(6, *tests)

    def _place(self, level: int, *tests: Limit) -> Iterator[Meaning]:
        at, call = self.at, f"{level}{self.trumps or 'NT'}"
        if call == at.top_bid and at.is_ours and not at.must_bid:
            yield Meaning(PASS, "enough", force="final", tests=tests)
        elif call in at.legal or (level == 6 and at.is_ours):
            call = call if call in at.legal else "6NT"
            yield Meaning(call, "slam" if level > 5 else "enough", force="final", tests=tests)

    def _missing(self, count: int) -> list[Tests]:
        """The ways in which the asker can tell that this many aces, or key cards, are missing."""
        if self.ask.name != "keycard":
            held = 4 - count - int(self.answer.name[-1])
            return [(("aces", held, held),)]
        told = _KEYS[self.answer.name][0]
        may_be_greater = self.at.partner.hcp[0] >= _STRONG or told == 2
        counts = (5 - count - keys for keys in (told, told + 3)[: 1 + may_be_greater])
        return [((f"keys:{self.trumps}", held, held),) for held in counts if held >= 0]

    def _queen(self) -> list[Tests]:
        """The ways in which the asker can count on the queen of trumps, or on ten trumps."""
        if self.ask.name != "keycard" or self.answer.name == "keys-2-queen":
            return [()]
        ten = 10 - self.at.partner.least(self.trumps or "")
        return [(has(f"queen:{self.trumps}"),), ((f"length:{self.trumps}", min(ten, 7), 13),)]
