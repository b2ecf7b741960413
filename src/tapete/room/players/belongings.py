"""What a player keeps in the room: their name, house rules, lessons, puzzles and pads."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from tapete import games
from tapete.coach.lessons.script import lessons
from tapete.core.snapshot import Snapshot
from tapete.room import replies, words
from tapete.room.errors import Refusal
from tapete.room.logs.services import Services
from tapete.room.players import Player, wire
from tapete.room.players.store import BelongingStore, KeptKind
from tapete.room.players.tokens import hashed
from tapete.room.puzzles.schedule import Practice

RULES_NAME_LENGTH = 40
_RULES, _LESSON = TypeAdapter(wire.SavedRules), TypeAdapter(wire.LessonProgress)
_PRACTICE = TypeAdapter(Practice)


class Belongings:
    def __init__(self, store: BelongingStore, services: Services) -> None:
        self._store, self._services, self._limits = store, services, services.config.limits

    async def person(self, players: Sequence[Player]) -> wire.Person:
        name, count = await self._store.name_of(players), await self._store.count_games(players)
        new = not (name or count or await self._store.has_anything(players))
        return wire.Person(public_id(players), name, count, new)

    async def saved_rules(self, players: Sequence[Player]) -> list[wire.SavedRules]:
        return list((await self._store.kept_by(players, "rules", _RULES)).values())

    async def lessons(self, players: Sequence[Player]) -> dict[str, wire.LessonProgress]:
        return await self._store.kept_by(players, "lesson", _LESSON)

    async def puzzles(self, players: Sequence[Player]) -> dict[str, Practice]:
        """By id, those that the player has answered."""
        return await self._store.history_of(players, "puzzle", _PRACTICE)

    async def puzzle(self, players: Sequence[Player], puzzle_id: str) -> Practice | None:
        kept = await self._store.kept_under(players, "puzzle", puzzle_id, _PRACTICE)
        return next(reversed(kept.values()), None)

    async def keep_puzzle(self, players: Sequence[Player], puzzle_id: str, now: Practice) -> None:
        await self._keep(players, "puzzle", puzzle_id, now.model_dump())

    async def pads(self, players: Sequence[Player]) -> list[wire.ListedPad]:
        return await self._store.pads_of(players)

    async def change(self, players: Sequence[Player], change: wire.KeptChange) -> None:
        match change:
            case wire.Rename():
                name = words.clean(change.name, "name", self._limits.name_length)
                if not (change.if_new and await self._store.name_of(players)):
                    await self._store.rename(players, name)
            case wire.SaveRules():
                await self._save_rules(players, change)
            case wire.DropRules():
                key = f"{change.game}/{words.tidy(change.name)}"
                await self._store.discard(players, "rules", key)
            case wire.SaveLesson():
                await self._save_lesson(players, change)
            case wire.KeepPad():
                header = await self._services.store.header(change.pad)
                if header is None or header.kind != "pad":
                    raise Refusal("no-such-pad")
                await self._keep(players, "pad", change.pad, None)
            case wire.DropPad():
                await self._store.discard(players, "pad", change.pad)

    async def _save_rules(self, players: Sequence[Player], wanted: wire.SaveRules) -> None:
        Snapshot.open(games.find(wanted.game), wanted.preset, wanted.options)
        name = words.clean(wanted.name, "name", RULES_NAME_LENGTH)
        rules = wire.SavedRules(wanted.game, name, wanted.preset, wanted.options)
        key, kept = f"{rules.game}/{name}", await self._store.kept_by(players, "rules", _RULES)
        if key not in kept and len(kept) >= self._limits.saved_rules:
            raise Refusal("too-many-saved-rules", most=self._limits.saved_rules)
        if not (wanted.if_new and key in kept):
            await self._keep(players, "rules", key, rules)

    async def _save_lesson(self, players: Sequence[Player], wanted: wire.SaveLesson) -> None:
        if wanted.lesson not in lessons():
            raise Refusal("no-such-lesson")
        earlier = (await self.lessons(players)).get(wanted.lesson)
        answers = earlier.answers if earlier and wanted.if_new else wanted.answers
        progress = wire.LessonProgress(answers, wanted.done or bool(earlier and earlier.done))
        await self._keep(players, "lesson", wanted.lesson, progress)

    async def _keep(
        self, players: Sequence[Player], kind: KeptKind, name: str, value: object
    ) -> None:
        now = self._services.clock.wall()
        await self._store.keep(players[0], kind, name, replies.encode(value), now)


def public_id(players: Sequence[Player]) -> str:
    """How a browser names one of its people. A player's own id never leaves the room."""
    return hashed(players[0])[:12]
