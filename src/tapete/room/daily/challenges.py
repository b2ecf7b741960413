"""Sending a finished deal to a friend, accepting one, and who else has played it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pydantic import TypeAdapter

from tapete.core.errors import IllegalMove
from tapete.games import daily
from tapete.room import ids, replies
from tapete.room.daily import wire
from tapete.room.daily.attempts import Attempts
from tapete.room.daily.codes import Challenge, id_of
from tapete.room.daily.deal import SingleDeal
from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.results.result import ResultStore, SeatResult
from tapete.room.tables.fixed import Played
from tapete.room.tables.state import TableState

# A result lists those who accepted a challenge first, of the player's latest few for that deal.
_MOST_LISTED, _MOST_FOR_A_DEAL = 50, 10


@dataclass(frozen=True, slots=True)
class _Part:
    """A player's part in a challenge. It is stored, so a new field needs a default."""

    key: str
    sent: bool
    # The sender's. The name is kept only if they are not in this room, where they could erase it.
    name: str
    score: int
    helped: bool


_PART = TypeAdapter(_Part)


class Challenges:
    def __init__(self, attempts: Attempts, results: ResultStore) -> None:
        self._attempts, self._store, self._results = attempts, attempts.store, results
        self._clock = attempts.services.clock

    async def send(
        self, players: Sequence[Player], table_id: str, table: TableState, number: int
    ) -> str:
        """The code of a deal that the player has finished. Their first attempt at it is the one."""
        if not 1 <= number <= len(table.finished):
            raise IllegalMove("deal-not-finished", deal=str(number), finished=len(table.finished))
        results = await self._results.of_table(table_id, number)
        own = next((result for result in results if result.player in players), None)
        if own is None:
            raise Refusal("not-your-deal")
        deal = SingleDeal.of_table(table, number, own.seat)
        played = await self._attempts.played(players, deal.key)
        if played is None:
            steps = len(table.snapshot.finished[number - 1].inputs)
            scoring = partial(_alone, table, deal, own, int(self._clock.wall()))
            played = await self._clock.offload(scoring, players[0], steps)
            await self._attempts.keep(players, deal.key, played)
        name = await self._store.name_of(players)
        secret = ids.derived_id(f"challenge/{players[0]}/{deal.key}")
        code = Challenge(deal, name, played.score, played.helped, secret).code
        await self._keep(players, code, _Part(deal.key, True, "", played.score, played.helped))
        return code

    async def describe(self, players: Sequence[Player], code: str) -> wire.ChallengeInfo:
        challenge = Challenge.read(code)
        deal = challenge.deal
        state: Literal["new", "begun", "played"] = "new"
        if await self._attempts.played(players, deal.key):
            state = "played"
        elif await self._attempts.table_of(players, deal.key):
            state = "begun"
        return wire.ChallengeInfo(
            deal.game, deal.opening.preset, deal.level, challenge.name, self._is_daily(deal), state
        )

    async def accept(self, players: Sequence[Player], code: str, wanted: wire.Begin) -> wire.Begun:
        challenge = Challenge.read(code)
        deal, name = challenge.deal, "" if await self.was_sent(code) else challenge.name
        if not await self._store.kept_under(players, "challenge", id_of(code), _PART):
            part = _Part(deal.key, False, name, challenge.score, challenge.helped)
            await self._keep(players, code, part)
        if self._is_daily(deal):
            return await self._attempts.begin_daily(players, deal.game, wanted)
        return await self._attempts.begin(players, deal, None, wanted)

    async def was_sent(self, code: str) -> bool:
        """Whether one of this room's players sent it."""
        parts = await self._store.kept_by_all("challenge", id_of(code), _PART, _MOST_LISTED)
        return any(part.sent for part in parts.values())

    async def others(self, players: Sequence[Player], key: str) -> list[wire.Line] | None:
        """The results of those who share a challenge of this deal. None if there is none."""
        history = await self._store.history_of(players, "challenge", _PART)
        own = [(name, part) for name, part in history.items() if part.key == key]
        people, absent = list[Player](), []
        for name, part in own[-_MOST_FOR_A_DEAL:]:
            parts = await self._store.kept_by_all("challenge", name, _PART, _MOST_LISTED)
            people += [player for player in parts if player not in players]
            if not (part.sent or any(other.sent for other in parts.values())):
                absent.append(wire.Line(part.name, part.score, helped=part.helped))
        played = await self._attempts.played_by(people, key) if people else {}
        named = [(await self._store.name_of([player]), one) for player, one in played.items()]
        # Among friends, a result that has come from another device is as good as any.
        here = [replace(line, imported=False) for line in await self._attempts.lines(named)]
        return [*here, *dict.fromkeys(absent)] if own else None

    def _is_daily(self, deal: SingleDeal) -> bool:
        day = self._attempts.day
        return deal.game in daily.RULES and deal.key == SingleDeal.of_day(deal.game, day).key

    async def _keep(self, players: Sequence[Player], code: str, part: _Part) -> None:
        # The sender's time is zero, so that they are first among any number who have accepted.
        now = 0 if part.sent else self._clock.wall()
        await self._store.keep(players[0], "challenge", id_of(code), replies.encode(part), now)


def _alone(table: TableState, deal: SingleDeal, result: SeatResult, now: int) -> Played:
    """The deal scored as the friend's will be, with no bags or part scores from earlier ones."""
    match = deal.opening
    for step in table.snapshot.finished[result.deal - 1].inputs:
        match, _ = match.apply(step)
    helped = result.hinted or result.took_back or result.stand_in or result.known_cards
    return Played(
        *(deal.game, None, result.table_id, result.deal, deal.seat),
        *(match.standing.scores[deal.seat], now, result.imported, helped),
    )
