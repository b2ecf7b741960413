"""The expert's values for a decision. The seeds are fixed, so a decision's values never vary."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from tapete import bots, games
from tapete.bots.strategy import WAIT, Estimate, out_of_time
from tapete.coach.profiles import require_coach
from tapete.core.errors import BadRules, IllegalMove
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

_SEED, _FRESH_SEED = 0, 1


def require_decision(seen: object) -> None:
    if not isinstance(seen, Seen):
        raise BadRules("coach-not-seen", kind=type(seen).__name__)
    require_coach(seen.game)
    if not seen.offers:
        raise IllegalMove("nothing-to-decide")


def legal(seen: Seen[Any], move: str | Move) -> Move:
    game = games.find(seen.game).at_version(seen.rules_version)
    parsed = move if isinstance(move, Move) else game.parse(move)
    if not any(offer.allows(parsed) for offer in seen.offers):
        raise game.refusal(seen.view, parsed)
    return parsed


def weigh(seen: Seen[Any], seed: int = _SEED) -> Sequence[Estimate]:
    """The expert's move and then the others; nothing where it cannot put values on them."""
    roster = bots.roster(seen.game)
    return roster.estimates(seen, seed) if roster.estimates and roster.can_search() else ()


def weigh_again(seen: Seen[Any], best: Move, other: Move) -> tuple[Estimate, Estimate] | None:
    """Two moves on deals that had no part in choosing either, so that luck favours neither."""
    compare = bots.roster(seen.game).compare
    pair = compare(seen, _FRESH_SEED, (best, other)) if compare else ()
    found = {estimate.move: estimate for estimate in pair or weigh(seen, _FRESH_SEED)}
    return (found[best], found[other]) if best in found and other in found else None


def including(
    seen: Seen[Any], estimates: Sequence[Estimate], moves: Iterable[Move]
) -> Sequence[Estimate]:
    """The estimates, and those of any of these moves that they lack, valued against the first."""
    best, found = estimates[0], list(estimates)
    for move in moves:
        is_missing = all(estimate.move != move for estimate in estimates)
        if is_missing and (pair := weigh_again(seen, best.move, move)) and not out_of_time():
            found.append(replace(pair[1], value=best.value + pair[1].value - pair[0].value))
    return found


def with_fresh_stakes(
    seen: Seen[Any], estimates: Sequence[Estimate], moves: Iterable[Move]
) -> Sequence[Estimate]:
    """The estimates, and those that they lack, with these moves' stakes from one fresh sample.

    A search drops a move as soon as it has had bad luck, which overstates what it risks.
    """
    best, compare = estimates[0], bots.roster(seen.game).compare
    asked = list(dict.fromkeys([best.move, *moves]))
    fresh = compare(seen, _FRESH_SEED, asked) if compare and len(asked) > 1 else ()
    if not fresh or out_of_time():
        return estimates
    found = {estimate.move: replace(estimate, samples=0) for estimate in estimates}
    for new in fresh:
        old = found.get(new.move) or replace(new, value=best.value + new.value - fresh[0].value)
        found[new.move] = replace(old, stakes=new.stakes, samples=new.samples)
    return list(found.values())


def unweighed_move(seen: Seen[Any], search: bool = True) -> Move:
    roster = bots.roster(seen.game)
    expert = roster.levels["expert"]
    return (expert if search else roster.quick or expert)(seen, _SEED) or WAIT


def line(seen: Seen[Any], move: Move) -> str | None:
    """A move's line, or None for letting a chance go by."""
    return str(move) if any(offer.allows(move) for offer in seen.offers) else None
