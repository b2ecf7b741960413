"""When a stored verdict still stands. This loads neither Numba nor the solver."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from tapete import bots, locales
from tapete.coach.phrases import say
from tapete.coach.review.verdicts import Verdict

# Raise this with any change to the code that values moves, judges them or picks their reasons.
JUDGING_VERSION = 6

_DATA_FOLDER = Path(bots.__file__).parent


def edition(game: str) -> str:
    """Names all that a game's verdicts depend on. The wording of the texts is no part of it."""
    roster = bots.roster(game)
    search = "no-search" if roster.missing() else "search"
    # Verdicts that were stored before bots had versions are those of the first.
    version = f".{roster.version}" if roster.version > 1 else ""
    return f"{JUDGING_VERSION}{version}/{_digest(game)}/{search}"


def is_readable(verdict: Verdict) -> bool:
    """Whether today's catalogues can word its reason and its habit, in every language."""
    seats = (seat for sentence in verdict.reason.sentences for seat in sentence.seats.values())
    names = [""] * (max(seats, default=0) + 1)
    try:
        for language in locales.LANGUAGES:
            say(verdict.reason, language, names)
            if verdict.habit:
                locales.text(verdict.habit, language)
    # Fluent raises the first for a missing message, and the second for a missing argument.
    except (LookupError, ValueError):
        return False
    return True


@cache
def _digest(game: str) -> str:
    digest = sha256()
    for pattern in bots.roster(game).data_files:
        # Sorted by name, since Windows orders paths without regard to case.
        for path in sorted(_DATA_FOLDER.glob(pattern), key=Path.as_posix):
            # Reading as text undoes the line ends of a Windows checkout.
            data = path.read_text("utf-8").encode() if path.suffix == ".txt" else path.read_bytes()
            digest.update(sha256(data).digest())
    return digest.hexdigest()[:16]
