"""What a deal is worth in a rubber, where a game or a part-score is a share of a later bonus."""

from collections.abc import Sequence

from tapete.games.bridge.auction import Contract
from tapete.games.bridge.scoring import items, trick_points


def rubber_score(
    contract: Contract,
    tricks: int,
    side: int,
    vulnerable: Sequence[bool],
    part_scores: Sequence[int],
) -> int:
    """Declarer's, whose place in the two pairs is `side`."""
    score = sum(points for _, points in items(contract, tricks, vulnerable[side]))
    ours, theirs = part_scores[side], part_scores[1 - side]
    below = ours + trick_points(contract)
    if score < 0:
        return score
    if below < 100:
        return score + _part_score(below) - _part_score(ours)
    # A game ahead is worth 300, as in an unfinished rubber. The second game then pays 700 or 500.
    game = 500 if all(vulnerable) else 700 - 300 if vulnerable[side] else 300
    return score + game - _part_score(ours) + _part_score(theirs)


def _part_score(below: int) -> int:
    """What it is worth to be this far towards game. From 40, two of a major is enough."""
    return 100 if below >= 40 else 50 if below else 0
