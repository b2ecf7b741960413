"""What the coach's shared code needs to know of each game. A game without an entry has no coach."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tapete.core.errors import BadRules


@dataclass(frozen=True, kw_only=True)
class Profile:
    """The tuples hold verbs. A game lists only those that need special treatment."""

    # They change nothing on the table, so a review has no step for them.
    unshown: tuple[str, ...] = ()
    # A review passes no verdict on them, and a hint does not compare its move with them.
    unjudged: tuple[str, ...] = ()
    # A hint explains each with the fixed message `coach-<verb>`.
    self_evident: tuple[str, ...] = ()
    # The hint's message for a seat that is offered only unjudged moves, and had better make none.
    waiting_reason: str = "coach-forced"
    # By verb, the habit that is named for a mistake which no rule explains.
    default_habits: Mapping[str, str] = field(default_factory=dict)
    # False if a review values a deal alike under all of the game's options.
    has_variants: bool = True
    # Whether its search is quick enough to sample again: for an exception, and for the figures.
    samples_again: bool = False
    # Whether its seats have names of their own, in the messages `<game>-seat-<number>`.
    names_seats: bool = False
    # In a lesson's script, each takes a run of arguments: one for each seat in turn.
    scripted_in_runs: tuple[str, ...] = ()
    # They are on offer at most steps, so every lesson turns them down with `lesson-aside.<verb>`.
    lesson_asides: tuple[str, ...] = ()


PROFILES = {
    "hearts": Profile(
        default_habits={"pass": "habit-passing"}, samples_again=True, scripted_in_runs=("play",)
    ),
    "cuadrado": Profile(
        unshown=("ready",),
        unjudged=("ready",),
        self_evident=("ready",),
        lesson_asides=("snap", "stand"),
    ),
    "bridge": Profile(
        unjudged=("claim", "accept", "reject"),
        self_evident=("accept", "reject"),
        waiting_reason="coach-no-claim",
        has_variants=False,
        names_seats=True,
        scripted_in_runs=("call", "play"),
        lesson_asides=("claim",),
    ),
    "spades": Profile(samples_again=True, scripted_in_runs=("bid", "play")),
}


def covers(game: str) -> bool:
    """Whether the game has hints and reviews."""
    return game in PROFILES


def require_coach(game: str) -> None:
    if not covers(game):
        raise BadRules("no-coach", game=game)


def profile(game: str) -> Profile:
    """A game without a coach gets an empty one, since it may still have lessons."""
    return PROFILES.get(game) or Profile()
