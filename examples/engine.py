"""An outside engine for any game, which ducks in Hearts. docs/arena.md has the protocol.

tapete arena hearts "cmd:python examples/engine.py" beginner
"""

import json
import sys
from typing import Any

RANKS = "23456789TJQKA"


def choose(question: dict[str, Any]) -> str:
    legal: list[str] = question["legal"]
    if question["may_decline"]:
        return "decline"
    if question["game"] != "hearts":
        return legal[0]
    view = question["view"]
    if view["phase"] == "pass":
        return max(legal, key=height)
    trick = [play["card"] for play in view["trick"]]
    followed = [card for card in trick if card[1] == trick[0][1]]
    losers = [move for move in legal if any(loses(move[-2:], card) for card in followed)]
    return max(losers, key=height) if losers else min(legal, key=height)


def height(move: str) -> int:
    return sum(RANKS.index(card[0]) for card in move.split()[1:])


def loses(card: str, other: str) -> bool:
    return card[1] != other[1] or RANKS.index(card[0]) < RANKS.index(other[0])


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
