"""Opening a record file for review."""

from dataclasses import replace
from typing import Any

from tapete import games
from tapete.coach.profiles import require_coach
from tapete.core import record
from tapete.core.errors import BadFile, details_of
from tapete.core.snapshot import Snapshot
from tapete.formats.reading import decode


def read_finished(data: bytes) -> Snapshot:
    """A match whose history stops at its last finished deal."""
    text = decode(data)
    try:
        match = record.read(text, games.find)
    except BadFile as error:
        # A file with no header anywhere is some other kind, and not a damaged one of ours.
        if error.code == "damaged-record" and '"format"' not in text and '"seat"' not in text:
            raise BadFile("not-a-record", line=details_of(error)["line"]) from None
        raise
    require_coach(match.game.name)
    if not match.finished:
        raise BadFile("record-without-deal")
    return match if match.pending.over else replace(match, inputs=())


def read_notes(data: bytes) -> dict[str, Any]:
    """What else the header of a file that has been read says, such as who played."""
    return record.notes_of(decode(data))
