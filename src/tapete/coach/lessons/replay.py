"""Runs a lesson as far as the learner's answers take it. Nothing is kept between calls."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tapete.coach.lessons.script import Lesson, Step
from tapete.coach.profiles import profile
from tapete.core.cards import SUITS, Card, without
from tapete.core.errors import IllegalMove
from tapete.core.game import Act, Input, Shuffled, Timeout
from tapete.core.moves import Move
from tapete.core.snapshot import Snapshot
from tapete.games import GAMES


@dataclass(frozen=True, slots=True)
class Scene:
    """The table at a step. The last `watched` inputs of its history are shown one by one."""

    step: Step
    snapshot: Snapshot
    watched: int
    # Whether the table was set up afresh, and so does not follow from the step before.
    jumps: bool


@dataclass(frozen=True, slots=True)
class Correction:
    """The message that answers a legal move which is not the right one."""

    correction: str


def replay(lesson: Lesson, answers: Sequence[str]) -> Scene | Correction:
    """Each answer passes one step: a move, or an empty text for a step that is only read."""
    if len(answers) >= len(lesson.steps):
        raise IllegalMove("lesson-changed")
    scene = _enter(lesson, lesson.steps[0], opening(lesson), watched=0)
    for number, answer in enumerate(answers, start=1):
        step, snapshot = scene.step, scene.snapshot
        if bool(answer) != bool(step.ask):
            raise IllegalMove("lesson-changed")
        if answer:
            move = snapshot.game.parse(answer)
            snapshot, _ = snapshot.apply(Act(lesson.seat, move))
            if move not in map(snapshot.game.parse, step.ask):
                if number < len(answers):
                    raise IllegalMove("lesson-changed")
                return Correction(correction(lesson, step, move))
        scene = _enter(lesson, lesson.steps[number], snapshot, watched=int(bool(answer)))
    return scene


def opening(lesson: Lesson) -> Snapshot:
    return Snapshot.open(GAMES[lesson.game], None, lesson.options)


def correction(lesson: Lesson, step: Step, move: Move) -> str:
    for name, pattern in step.wrong.items():
        if re.search(pattern, str(move)):
            return f"{lesson.message}.{step.name}-{name}"
    if move.verb in profile(lesson.game).lesson_asides and not step.ask[0].startswith(move.verb):
        return f"lesson-aside.{move.verb}"
    return f"{lesson.message}.{step.name}-no"


def _enter(lesson: Lesson, step: Step, snapshot: Snapshot, watched: int) -> Scene:
    if step.hands:
        # A deal that was left unfinished is dropped, with its match.
        snapshot = snapshot if snapshot.pending.shuffle else opening(lesson)
        assert snapshot.pending.shuffle
        stacked = [card for hand in step.hands for card in _cards(hand)]
        pack = (*stacked, *without(snapshot.pending.shuffle.cards, stacked))
        snapshot, _ = snapshot.apply(Shuffled(pack))
    for line in _lines(lesson, step.cut):
        snapshot, _ = snapshot.apply(_input(line, snapshot))
    jumps, lines = bool(step.hands or step.cut), list(_lines(lesson, step.moves))
    for line in lines:
        snapshot, _ = snapshot.apply(_input(line, snapshot))
    return Scene(step, snapshot, len(lines) + (0 if jumps else watched), jumps)


def _cards(hand: str) -> list[Card]:
    """Cards in order, as `KS 3H`, or a hand by suits, as `AK4.T9.Q8532.J76`."""
    if "." not in hand:
        return hand.split()
    holdings = zip(SUITS, hand.split("."), strict=True)
    return [rank + suit for suit, ranks in holdings for rank in ranks]


def _lines(lesson: Lesson, script: str) -> Iterator[str]:
    runs = profile(lesson.game).scripted_in_runs
    for line in filter(None, map(str.strip, script.split(","))):
        verb, *words = line.replace("/", " ").split()
        yield from [f"{verb} {word}" for word in words] if verb in runs else [line]


def _input(line: str, snapshot: Snapshot) -> Input:
    """A move by the seat that must act, or by another as `1: snap 0.2`."""
    if line == "timeout":
        return Timeout()
    seat, _, move = line.rpartition(":")
    return Act(int(seat) if seat else snapshot.pending.must[0], snapshot.game.parse(move))
