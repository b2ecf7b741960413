"""A results file: JSON Lines, a header that names the contest and then a line for each deal."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from tapete import games
from tapete.bots.arena.contest import Contest
from tapete.bots.arena.files import naming_faults
from tapete.bots.arena.outcome import DealResult
from tapete.core import record
from tapete.core.errors import BadFile, TapeteError
from tapete.core.plain import plain

FORMAT = 1
_DEAL_OPENING = b'{"deal":'

# In a tuple, since only a type without a configuration of its own can be given one.
_LINE = TypeAdapter(tuple[DealResult], config=ConfigDict(strict=True, allow_inf_nan=False))
_VERSIONS = TypeAdapter(dict[str, int | None])


class ResultsFile:
    def __init__(self, path: Path, contest: Contest) -> None:
        self.path = path
        self._header = {"arena": FORMAT, **contest.identity()}
        self._has_deals = False
        # Those of the bots that played the deals in the file, and those that would play now.
        self.versions = self._todays_versions = contest.versions

    def resume(self) -> Iterator[DealResult]:
        """The deals in the file. Once all are read, and only then, it is made ready for more."""
        header = json.dumps({**self._header, "versions": self._todays_versions}).encode()
        with naming_faults("unusable-results", self.path), self.path.open("a+b") as file:
            file.seek(0)
            has_header, ended = False, True
            lines = (raw for chunk in file for raw in chunk.splitlines(keepends=True))
            for number, raw in enumerate(lines, start=1):
                line, ended = raw.removeprefix(BOM_UTF8).strip(), raw.endswith((b"\n", b"\r"))
                if not line:
                    continue
                if has_header and (result := _deal_in(line)):
                    self._has_deals = True
                    yield result
                elif not ended and _is_torn(line, None if has_header else header):
                    file.truncate(file.tell() - len(raw))
                    ended = True
                elif has_header:
                    raise BadFile("damaged-results", path=str(self.path), line=str(number))
                else:
                    self._check_header(line)
                    has_header = True
            if self.is_outdated and not self._has_deals:
                file.truncate(0)
                self.versions, has_header, ended = self._todays_versions, False, True
            file.write((b"" if ended else b"\n") + (b"" if has_header else header + b"\n"))

    @property
    def is_outdated(self) -> bool:
        return self.versions != self._todays_versions

    def check_versions(self) -> None:
        """Raises if deals played now would be by another version of a bot than those it has."""
        for side, now in self._todays_versions.items():
            if (was := self.versions[side]) != now:
                details = {"player": str(self._header[side]), "was": str(was), "now": str(now)}
                raise BadFile("other-version", path=str(self.path), **details)

    def append(self, result: DealResult) -> None:
        self._has_deals = True
        line = _LINE.dump_json((replace(result, records=None),), exclude_none=True)[1:-1]
        with naming_faults("unusable-results", self.path), self.path.open("ab") as file:
            file.write(line + b"\n")

    def release_if_empty(self) -> None:
        """A mistyped engine should not claim the file against the mended command."""
        if not self._has_deals:
            with suppress(OSError):
                self.path.write_bytes(b"")

    def _check_header(self, line: bytes) -> None:
        path, found = str(self.path), _json(line)
        if not isinstance(found, dict) or type(found.get("arena")) is not int:
            raise BadFile("not-results", path=path)
        if found["arena"] > FORMAT:
            raise BadFile("newer-results", path=path)
        theirs = _options_in(found) | _flat(found)
        for name, ours in _flat(self._header).items():
            # A flag of the arena's that is newer than the file was off.
            if (its := theirs.get(name, False)) != ours:
                was, now = (json.dumps(value, ensure_ascii=False) for value in (its, ours))
                raise BadFile("other-contest", path=path, name=name, was=was, now=now)
        # Before files named them, every bot was at its first version.
        versions = found.get("versions", {side: now and 1 for side, now in self.versions.items()})
        try:
            stored = _VERSIONS.validate_python(versions, strict=True)
            self.versions = {side: stored[side] for side in self.versions}
        except (ValidationError, KeyError):
            raise BadFile("not-results", path=path) from None


def _deal_in(line: bytes) -> DealResult | None:
    try:
        return _LINE.validate_json(b"[%b]" % line)[0]
    except ValidationError:
        return None


def _is_torn(line: bytes, header: bytes | None) -> bool:
    """Whether it is the start of this header, or of one deal. Nothing else is ever cut."""
    if header:
        return header.startswith(line)
    starts_well = _DEAL_OPENING.startswith(line[: len(_DEAL_OPENING)])
    return starts_well and line.count(_DEAL_OPENING) <= 1 and _json(line) is None


def _json(line: bytes) -> object:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        return None


def _options_in(header: Mapping[str, Any]) -> dict[str, object]:
    """Every option of a file's rules: one that is newer than the file has its default."""
    try:
        return dict(plain(record.open_header({**header, "format": 1}, games.find).rules))
    except TapeteError:
        # Its rules are not ours, and the comparison names the difference.
        return {}


def _flat(header: Mapping[str, Any]) -> dict[str, object]:
    """The rules beside the other settings, so that a message can name the one that differs."""
    flat = dict(header)
    options = flat.pop("options", None)
    return flat | options if isinstance(options, dict) else flat
