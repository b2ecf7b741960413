"""How a bridge bot fares opposite a partner who leaves the system at one call in ten.

North is the bot. South bids as `club` but for those calls, and East and West are `club`. A doubled
disaster is a doubled contract, by either side, on which North-South lose 800 or more double-dummy.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

import tapete
from benchmarks.off_system import plausible
from tapete.bots.bridge import explain
from tapete.bots.bridge.play import solver
from tapete.games.bridge.auction import PASS, contract_of, is_over
from tapete.games.bridge.scoring import duplicate_score
from tapete.games.bridge.view import BridgeView

_NORTH, _SOUTH = 0, 2
_DISASTER = 800
_CALLS, _DEPARTURES = "calls by South", "of them off the system"


def events(level: str, seed: str, options: dict[str, str], counts: Counter[str]) -> Iterator[str]:
    """What happens in one deal's auction. `counts` has what has happened before."""
    random = Random(seed)
    board, shuffle = random.randrange(1, 17), random.getrandbits(48)
    match = tapete.new("bridge", "duplicate", seed=shuffle, deals=1, board=board, **options)
    hands = [match.seen_by(seat).view.hand for seat in range(4)]
    bots = [tapete.bot(level if seat == _NORTH else "club", 0) for seat in range(4)]
    while not is_over((view := match.seen_by(_NORTH).view).calls):
        seat = match.waiting[0]
        call = usual = str(bots[seat].choose(match.seen_by(seat))).removeprefix("call ")
        if seat == _SOUTH:
            yield _CALLS
            # Many hands allow no departure, so South tries more often while short of one in ten.
            is_short = counts[_DEPARTURES] < counts[_CALLS] / 10
            if random.random() < (0.3 if is_short else 0.1):
                call = plausible(hands[seat], view.calls, usual, random)
        if call != usual:
            yield _DEPARTURES
        if seat == _NORTH and call == PASS and _is_forced(view):
            yield "forcing calls that North passed"
        match.play(seat, f"call {call}")
    if not (contract := contract_of(view.calls, view.dealer)):
        return
    side = contract.declarer % 2
    trumps = sum(card[1] == contract.trumps for hand in hands[::2] for card in hand)
    if side == 0 and contract.trumps and trumps <= 5:
        yield "contracts in a fit of five cards or fewer"
    if contract.doubled:
        tricks = solver.declarer_tricks(hands, contract.trumps, contract.declarer)
        score = duplicate_score(contract, tricks, view.vulnerable[side])
        if (score if side else -score) >= _DISASTER:
            yield "doubled disasters"


def _is_forced(view: BridgeView) -> bool:
    """A take-out double may be left in on purpose, which is then explained as a penalty."""
    told = explain.auction(view)
    if len(told.made) < 2 or view.calls[-1] != PASS or told.possible[0].name == "penalty":
        return False
    return told.made[-2].force in ("round", "game") or explain.reading(view).position.must_bid


def main(level: str, system: str, deals: int, seed: int) -> None:
    options = {} if system == "sayc" else {"ns_system": system}
    counts = Counter({"forcing calls that North passed": 0})
    for deal in range(deals):
        for event in events(level, f"{seed}/{deal}", options, counts):
            counts[event] += 1
    for what, count in counts.most_common():
        print(f"{count:6} {what}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="expert")
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    main(given.level, given.system, given.deals, given.seed)
