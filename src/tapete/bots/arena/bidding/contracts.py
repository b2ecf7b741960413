"""Bidding a board out and solving its contracts. Each is solved once, and then kept on disk."""

import sqlite3
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from tapete import locales
from tapete.bots.arena.bidding.board import Auction, Board, spelt
from tapete.bots.bridge.play import solver
from tapete.bots.caches import cache_folder
from tapete.core.cards import Card
from tapete.core.snapshot import Snapshot
from tapete.games.bridge.auction import is_over
from tapete.games.bridge.view import BridgeView
from tapete.locales.system import terminal_language

_SCHEMA = "CREATE TABLE IF NOT EXISTS solved (question TEXT PRIMARY KEY, tricks INTEGER NOT NULL)"


class ContractSolver:
    def __init__(self) -> None:
        self._path: Path | None = cache_folder() / "double-dummy.sqlite"

    def board(self, playings: Iterable[Iterable[Snapshot]]) -> Board:
        """Follows each table's playing only as far as the end of its auction."""
        ends = [next(now for now in steps if is_over(now.view(None).calls)) for steps in playings]
        views: list[BridgeView] = [end.view(None) for end in ends]
        # A board that is passed out is over, and lies face up.
        hands = [views[0].face_up[seat] or ends[0].view(seat).hand for seat in range(4)]
        contracts = [view.contract for view in views]
        needed = {(c.trumps, c.declarer) for c in contracts if c and contracts[0] != contracts[1]}
        solved = {question: self._tricks(hands, *question) for question in needed}
        first, second = (
            Auction(view.calls, c, solved.get((c.trumps, c.declarer)) if c else None)
            for view, c in zip(views, contracts, strict=True)
        )
        north, east, south, west = map(spelt, hands)
        ours, theirs = views[0].vulnerable
        return Board((north, east, south, west), views[0].dealer, (ours, theirs), (first, second))

    def _tricks(self, hands: Sequence[Sequence[Card]], trumps: str | None, declarer: int) -> int:
        question = " ".join((*map(spelt, hands), trumps or "NT", str(declarer)))
        for (tricks,) in self._cache("SELECT tricks FROM solved WHERE question = ?", question):
            return tricks
        tricks = solver.declarer_tricks(hands, trumps, declarer)
        self._cache("INSERT OR IGNORE INTO solved VALUES (?, ?)", question, tricks)
        return tricks

    def _cache(self, statement: str, *values: object) -> list[tuple[int]]:
        """Runs a statement on the cache, which processes share. A broken cache is skipped."""
        if self._path is None:
            return []
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=30, isolation_level=None)) as cache:
                cache.execute(_SCHEMA)
                return cache.execute(statement, values).fetchall()
        except (OSError, sqlite3.Error) as error:
            details = {"path": str(self._path), "cause": str(error)}
            print(locales.text("arena-no-cache", terminal_language(), **details), file=sys.stderr)
            self._path = None
            return []
