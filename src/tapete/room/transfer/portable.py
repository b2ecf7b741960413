"""The part of a log that may leave a room, and the only part that an import takes.

It is built entry by entry from what is wanted, so that a new kind of entry stays behind.
"""

from collections.abc import Sequence
from typing import Any

from tapete.core.plain import plain
from tapete.room import words
from tapete.room.pads import log as pad_log
from tapete.room.pads.state import read_deal
from tapete.room.players import GUEST, Player
from tapete.room.tables import log
from tapete.room.tables.policy import KNOWN_CARDS
from tapete.room.transfer.format import PadEntry

# A move with an id was a person's. The id itself is its sender's, and stays behind.
_PERSONS_MOVE = "imported"
_HEADER_KEYS = ("format", "game", "rules_version", "preset", "options")
_LONGEST_HEAD_START_MS = 2000


def table_entries(
    entries: Sequence[log.Entry], own: Player, alias: Player, longest_name: int
) -> list[log.Entry]:
    """A table's log from its first shuffle, with `own` as `alias` and all others as guests.

    It has no chat, alerts or links, and not the bots' seed. It is empty if nothing was dealt.
    """
    start = next((n for n, entry in enumerate(entries) if isinstance(entry, log.Step)), None)
    if start is None:
        return []
    opening = {entry.kind: entry for entry in entries[:start]}
    setup, seats = opening.get("setup"), _Seats(own, alias, longest_name)
    if not isinstance(setup, log.Setup) or "seating" not in opening:
        raise ValueError("not a table")
    kept: list[log.Entry] = [log.Setup(header=header_of(setup.header), bot_seed=0)]
    if any(isinstance(entry, log.PolicySet) and entry.policy.known_cards for entry in entries):
        kept.append(log.PolicySet(policy=KNOWN_CARDS))
    if "fixed-deal" in opening:
        kept.append(opening["fixed-deal"])
    before = [opening.get("settings", log.Adjusted(settings=log.Settings())), opening["seating"]]
    # A look is named by the sequence number of the move that gave it.
    renumbered: dict[int, int] = {}
    for seq, entry in enumerate([*before, *entries[start:]], start=start - 1):
        match entry:
            case log.Step():
                kept.append(_step(entry))
                renumbered[seq] = len(kept)
            case log.TakenBack() | log.HintAsked():
                kept.append(entry)
            case log.LookDismissed() if entry.look in renumbered:
                kept.append(log.LookDismissed(seat=entry.seat, look=renumbered[entry.look]))
            case log.Adjusted():
                # A slow table would play itself out wherever it was imported.
                changes = {"turn_hours": 0, "outside": _outside_name(entry.settings.outside)}
                kept.append(log.Adjusted(settings=entry.settings.model_copy(update=changes)))
            case log.Seating():
                kept.append(log.Seating(host=alias, seats=tuple(map(seats.shown, entry.seats))))
    return kept


def read_pad(lines: Sequence[str]) -> list[PadEntry]:
    opened = pad_log.Opened.model_validate_json(lines[0])
    return [opened, *map(pad_log.CHANGE.validate_json, lines[1:])]


def pad_entries(entries: Sequence[PadEntry], longest_name: int) -> list[PadEntry]:
    """A pad's log, with its present names throughout: one that was taken off it stays off."""
    opened = entries[0]
    if not isinstance(opened, pad_log.Opened):
        raise ValueError("not a pad")
    named = [entry for entry in entries if not isinstance(entry, pad_log.Written)]
    names = [fitted_name(name, longest_name) for name in named[-1].names]
    kept: list[PadEntry] = [pad_log.Opened(header=header_of(opened.header), names=names)]

    def read(figures: Any) -> Any:
        return plain(read_deal(opened.header["game"], figures))

    for entry in entries[1:]:
        match entry:
            case pad_log.Written():
                kept.append(entry.model_copy(update={"figures": read(entry.figures)}))
            case pad_log.Edited():
                added = list(map(read, entry.added))
                kept.append(entry.model_copy(update={"names": names, "added": added}))
            case pad_log.Renamed():
                kept.append(entry.model_copy(update={"names": names}))
    return kept


def fitted_name(name: str, longest: int) -> str:
    """Another room may allow longer names. Empty if nothing of it can be seen."""
    fitted = words.tidy(name[: 10 * longest])[:longest].rstrip()
    return fitted if words.is_visible(fitted) else ""


def people_in(entries: Sequence[log.Entry]) -> set[Player]:
    """All who have had a seat."""
    seatings = (entry for entry in entries if isinstance(entry, log.Seating))
    return {seat.player for seating in seatings for seat in seating.seats if seat.player}


class _Seats:
    def __init__(self, own: Player, alias: Player, longest_name: int) -> None:
        self._own, self._alias, self._longest_name = own, alias, longest_name
        # Guests are told apart, since a deal is the result of whoever made most of its moves.
        self._guests: dict[Player, Player] = {}

    def shown(self, seat: log.Seat) -> log.Seat:
        player, name = seat.player, ""
        if player == self._own:
            player, name = self._alias, fitted_name(seat.name, self._longest_name)
        elif player:
            player = self._guests.setdefault(player, f"{GUEST}-{len(self._guests) + 1}")
        head_start = min(max(seat.head_start_ms, 0), _LONGEST_HEAD_START_MS)
        outside = _outside_name(seat.outside) if seat.bot else None
        return log.Seat(
            player=player or None,
            name=name,
            bot=seat.bot,
            head_start_ms=head_start,
            outside=outside,
            outside_failed=bool(outside) and seat.outside_failed,
        )


def _outside_name(name: str | None) -> str | None:
    return fitted_name(name or "", log.OUTSIDE_NAME_LENGTH) or None


def _step(step: log.Step) -> log.Step:
    is_persons = step.move_id and step.move_id != log.FORCED
    return log.Step(line=step.line, move_id=_PERSONS_MOVE) if is_persons else step


def header_of(header: dict[str, Any]) -> dict[str, Any]:
    return {key: header[key] for key in _HEADER_KEYS if key in header}
