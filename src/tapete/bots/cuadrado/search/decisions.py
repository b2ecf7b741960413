"""The network proposes moves, and playouts decide among those that it finds close."""

from collections.abc import Sequence

from tapete.bots.cuadrado import moves, snaps
from tapete.bots.cuadrado.memory import Retention, remember
from tapete.bots.cuadrado.search.trials import Trials
from tapete.bots.strategy import WAIT, WORK, Estimate, out_of_time
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.view import CuadradoView

# In points: how far behind a move may be and still be searched, and the network's usual error.
_CLOSE, _NETWORK_ERROR = 0.6, 0.4
_CLOSE_TO_STAND, _ERROR_IN_STANDING = 0.6, 0.2
_MOST_SEARCHED, _MOST_ESTIMATED = 4, 6
# The fixed work, in worlds. With fewer than the least, a search would be all noise.
_WORLDS, _WORLDS_TO_STAND, _WORLDS_TO_ESTIMATE, _LEAST_WORLDS = 256, 768, 256, 8
# What a point on a gift is worth, before any search.
_GIFT_POINT = 0.3


def choose(seen: Seen[CuadradoView], seed: int) -> Move:
    """A move of the seat's turn, or its gift."""
    trials, standing = Trials(seen, f"choose/{seed}"), seen.view.phase == "turn"
    expected = _expected(seen, trials)
    least = max(expected.values()) - (_CLOSE_TO_STAND if standing else _CLOSE)
    # Moves of the very same value differ only in which of two like cards they name.
    distinct = {value: move for move, value in reversed(expected.items()) if value >= least}
    close = [distinct[value] for value in sorted(distinct, reverse=True)[:_MOST_SEARCHED]]
    count = round((_WORLDS_TO_STAND if standing else _WORLDS) * WORK.get())
    if len(close) == 1 or count < _LEAST_WORLDS or out_of_time():
        return close[0]
    means, errors = trials.run(close, count)
    doubt = (_ERROR_IN_STANDING if standing else _NETWORK_ERROR) ** 2
    # Each move's gain over the first, with the network and the playouts weighed by their precision.
    gains = [
        ((expected[move] - expected[close[0]]) * error**2 + (mean - means[0]) * doubt)
        / (error**2 + doubt)
        for move, mean, error in zip(close, means, errors, strict=True)
    ]
    return close[gains.index(max(gains))]


def estimates(seen: Seen[CuadradoView], seed: int, chosen: Move) -> list[Estimate]:
    """The chosen move, then by value the other likely ones and the snaps of known matches."""
    others = list(_expected(seen, Trials(seen, ""))) if moves.in_turn(seen) else [WAIT]
    others = others[:_MOST_ESTIMATED]
    if moves.may_snap(seen):
        others += map(moves.snap, moves.matches(remember(seen, seed, Retention()), seen.view.top))
    first, *rest = _valued(seen, f"estimates/{seed}", list(dict.fromkeys([chosen, *others])))
    return [first, *sorted(rest, key=lambda estimate: -estimate.value)]


def compare(seen: Seen[CuadradoView], seed: int, options: Sequence[Move]) -> list[Estimate]:
    return _valued(seen, f"compare/{seed}", options)


def _valued(seen: Seen[CuadradoView], key: str, options: Sequence[Move]) -> list[Estimate]:
    trials = Trials(seen, key, spare_slots=int(any(move.verb == "snap" for move in options)))
    found = trials.run(options, round(_WORLDS_TO_ESTIMATE * WORK.get()))
    return [Estimate(*one) for one in zip(options, *found, strict=True)]


def _expected(seen: Seen[CuadradoView], trials: Trials) -> dict[Move, float]:
    """The moves that are not snaps, with their values before any search, the best first."""
    options = moves.in_turn(seen)
    if seen.view.phase == "gift":
        memory = remember(seen, 0, Retention())
        gifts = (moves.places(move, memory.seat)[0] for move in options)
        values = [_GIFT_POINT * snaps.burden(memory, place) for place in gifts]
    else:
        values = trials.by_network(options)
    return dict(sorted(zip(options, values, strict=True), key=lambda pair: -pair[1]))
