"""What a player is shown once they have finished a fixed deal."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from tapete import games
from tapete.bots import roster
from tapete.room.daily import wire
from tapete.room.daily.attempts import Attempts, ranked, studied
from tapete.room.daily.challenges import Challenges
from tapete.room.daily.deal import SingleDeal
from tapete.room.daily.expert import ExpertScores
from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.reviews.verdicts import Coach
from tapete.room.tables.fixed import Played
from tapete.room.tables.state import TableState

ReadTable = Callable[[str, Sequence[Player]], Awaitable[TableState]]
# A group's name, and by player those of its members.
Members = tuple[str, dict[Player, str]]


class DealResults:
    def __init__(
        self, attempts: Attempts, challenges: Challenges, coach: Coach, read_table: ReadTable
    ) -> None:
        self._attempts, self._challenges = attempts, challenges
        self._expert, self._read_table = ExpertScores(coach), read_table

    async def result(
        self, players: Sequence[Player], key: str, groups: Sequence[Members] = ()
    ) -> wire.DealResult:
        played = await self._played(players, key)
        lowest_wins = games.find(played.game).lowest_wins
        name = await self._attempts.store.name_of(players)
        (line,) = await self._attempts.lines([(name, played)])
        own = replace(line, you=True, imported=False)
        others, groups = await self._challenges.others(players, key), groups if played.day else ()
        return wire.DealResult(
            key=key,
            game=played.game,
            day=played.day,
            lowest_wins=lowest_wins,
            studied=studied(played) if await self._table(players, played) else None,
            own=own,
            expert=played.expert,
            streak=await self._attempts.streak(players),
            challenge=[] if others is None else ranked([own, *others], lowest_wins),
            groups=[await self._of_group(players, key, group, lowest_wins) for group in groups],
        )

    async def expert(self, players: Sequence[Player], key: str) -> wire.ExpertScore:
        """Has it play a little more. Its score is kept, so a later expert changes no result."""
        played = await self._played(players, key)
        table = await self._table(players, played)
        if played.expert is not None or table is None or roster(played.game).missing():
            return wire.ExpertScore(played.expert, done=True)
        deal = SingleDeal.of_table(table, played.deal, played.seat)
        score = await self._expert.one_more(deal, players[0])
        # The player may have erased everything meanwhile.
        if score is not None and await self._attempts.played(players, key):
            await self._attempts.keep(players, key, replace(played, expert=score))
        return wire.ExpertScore(score, done=score is not None)

    async def _played(self, players: Sequence[Player], key: str) -> Played:
        played = await self._attempts.played(players, key)
        if played is None:
            raise Refusal("no-such-result")
        return played

    async def _table(self, players: Sequence[Player], played: Played) -> TableState | None:
        with suppress(Refusal):
            table = await self._read_table(played.table, players)
            return table if played.deal <= len(table.finished) else None
        return None

    async def _of_group(
        self, players: Sequence[Player], key: str, group: Members, lowest_wins: bool
    ) -> wire.GroupTable:
        name, members = group
        played = await self._attempts.played_by(list(members), key)
        # Whoever has played it on a later day, as a challenge, could have heard all about it.
        on_its_day = {player: one for player, one in played.items() if one.day}
        lines = await self._attempts.lines([(members[p], one) for p, one in on_its_day.items()])
        marked = [
            replace(line, you=p in players) for p, line in zip(on_its_day, lines, strict=True)
        ]
        return wire.GroupTable(name, ranked(marked, lowest_wins), len(members) - len(played))
