"""A lesson's step, as the pictures that a table would send. The browser keeps the answers."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pydantic import TypeAdapter

from tapete.bots import roster
from tapete.coach.lessons.replay import Correction, Scene, opening, replay
from tapete.coach.lessons.script import Lesson, lessons
from tapete.core.game import Shuffled
from tapete.core.snapshot import Snapshot
from tapete.room import replies
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.requests import Request
from tapete.room.tables import log, payloads, seating
from tapete.room.tables.fold import Change
from tapete.room.tables.live import Context, Live
from tapete.room.tables.policy import Policy
from tapete.room.tables.presence import Presence, Visitor
from tapete.room.tables.state import TableState

_LEARNER = "learner"
# Untimed, so that a card that is shown once stays in sight while the learner reads.
_SETTINGS = log.Settings(untimed_races=True, play_for_partner=False)
_POLICY = Policy(hints=False, known_cards=True)


class Answers(Request):
    answers: list[str]


ANSWERS = TypeAdapter(Answers)


@dataclass(frozen=True, slots=True)
class LessonInfo:
    game: str
    name: str
    steps: int


@dataclass(frozen=True, slots=True)
class Picture:
    play: replies.PlayInfo
    facts: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Stage:
    """The first picture is where the step starts from, and the last is where it waits."""

    table: replies.TableInfo
    pictures: tuple[Picture, ...]
    jumps: bool
    glosses: Any
    message: str
    # A right move, where one is wanted, and whether to point at it unasked.
    solution: str | None
    guide: bool


def course() -> list[LessonInfo]:
    return [LessonInfo(one.game, one.name, len(one.steps)) for one in lessons().values()]


def find_lesson(game: str, name: str) -> Lesson:
    lesson = lessons().get(f"{game}/{name}")
    if lesson is None:
        raise Refusal("no-such-lesson")
    return lesson


def stage(lesson: Lesson, answers: list[str], config: Config) -> Stage | Correction:
    scene = replay(lesson, answers)
    if isinstance(scene, Correction):
        return scene
    step, explain = scene.step, roster(lesson.game).explain
    state, pictures = _pictures(lesson, scene)
    return Stage(
        table=table_info(state, lesson.message, config),
        pictures=pictures,
        jumps=scene.jumps,
        glosses=explain and explain(scene.snapshot.view(None)),
        message=f"{lesson.message}.{step.name}",
        solution=next(iter(step.ask), None),
        guide=step.guide,
    )


def open_table(match: Snapshot, seat: int) -> Change:
    """An undealt table by a match's rules, with the learner among bots. It is never stored."""
    seats = [log.Seat(bot="club")] * match.rules.seats
    seats[seat] = log.Seat(player=_LEARNER)
    return seating.open_table(match, _SETTINGS, _LEARNER, seats, _POLICY)


def table_info(state: TableState, name: str, config: Config) -> replies.TableInfo:
    learner = Visitor(1, (_LEARNER,))
    presence = Presence(away_seconds=0.0).arrived(learner, now=0.0)
    live = Live(Context(name, None, config, Random()), state, presence)
    return payloads.table_info(live, now=0.0)(learner)


def _pictures(lesson: Lesson, scene: Scene) -> tuple[TableState, tuple[Picture, ...]]:
    change = open_table(opening(lesson), lesson.seat)
    pictures, history = [], list(scene.snapshot.history())
    for left, step in zip(reversed(range(len(history))), history, strict=True):
        change.events.clear()
        change.play(step)
        if left > scene.watched:
            continue
        play = payloads.play_info(change.state, lesson.seat, None)
        assert play
        if left or not scene.step.ask:
            rivals = tuple(seat for seat in play.waiting if left and seat != lesson.seat)
            play = replace(play, offers=(), waiting=rivals)
        told = left < scene.watched or (scene.jumps and isinstance(step, Shuffled))
        facts = tuple(event.seen_by(lesson.seat) for event in change.events if told)
        pictures.append(Picture(replace(play, settled=False), facts))
    return change.state, tuple(pictures)
