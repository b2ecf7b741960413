"""Records: JSON Lines, a header and then the inputs in order. See docs/library.md."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from tapete.core.cards import parse_card
from tapete.core.errors import BadFile, TapeteError, quoted
from tapete.core.game import Act, AnyGame, Input, Shuffled, Stop, Timeout
from tapete.core.plain import plain
from tapete.core.snapshot import Snapshot

FORMAT = 1
_HEADER = {"format": int, "game": str, "rules_version": int, "preset": str, "options": dict}

FindGame = Callable[[str], AnyGame]


def header(snapshot: Snapshot) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": snapshot.game.name,
        "rules_version": snapshot.game.rules_version,
        "preset": snapshot.preset,
        "options": plain(snapshot.rules),
    }


def encode(step: Input) -> dict[str, Any]:
    match step:
        case Act(seat, move):
            return {"seat": int(seat), "move": str(move)}
        case Shuffled(cards):
            return {"shuffle": list(cards)}
        case Timeout():
            return {"timeout": True}
        case Stop():
            return {"stop": True}


def write(
    snapshot: Snapshot, finished_only: bool = False, notes: Mapping[str, Any] | None = None
) -> str:
    """`notes` are more keys for the header, which replaying ignores."""
    if finished_only and not snapshot.pending.over:
        snapshot = replace(snapshot, inputs=())
    lines = ({**header(snapshot), **(notes or {})}, *map(encode, snapshot.history()))
    return "".join(json.dumps(line) + "\n" for line in lines)


def open_header(data: object, find_game: FindGame) -> Snapshot:
    if not isinstance(data, Mapping) or "format" not in data:
        raise BadFile("no-header")
    for name, kind in _HEADER.items():
        value = data.get(name)
        if type(value) is not kind or (isinstance(value, int) and value < 1):
            raise BadFile("bad-header", field=name, value=quoted(json.dumps(value)))
        if name == "format" and data[name] > FORMAT:
            raise BadFile("newer-format", found=data[name], known=FORMAT)
    game, version = find_game(data["game"]), data["rules_version"]
    if version > game.rules_version:
        raise BadFile("newer-rules", game=game.name, found=version, known=game.rules_version)
    return Snapshot.reopen(game.at_version(version), data["preset"], data["options"])


def decode(data: object, game: AnyGame) -> Input:
    if isinstance(data, Mapping):
        match data, len(data):
            case {"seat": int(seat), "move": str(line)}, 2:
                return Act(seat, game.parse(line))
            case {"shuffle": list(cards)}, 1:
                return Shuffled(tuple(parse_card(card) for card in cards))
            case {"timeout": True}, 1:
                return Timeout()
            case {"stop": True}, 1:
                return Stop()
    raise BadFile("not-an-input")


def read(text: object, find_game: FindGame) -> Snapshot:
    if not isinstance(text, str):
        raise BadFile("record-not-text", kind=type(text).__name__)
    snapshot = None
    for number, line in enumerate(_lines(text), start=1):
        if not line.strip():
            continue
        try:
            if snapshot is None:
                snapshot = open_header(_json(line), find_game)
            else:
                snapshot, _ = snapshot.apply(decode(_json(line), snapshot.game))
        except TapeteError as error:
            if error.code in ("newer-format", "newer-rules"):
                raise
            raise BadFile("damaged-record", line=str(number), cause=str(error)) from error
    if snapshot is None:
        raise BadFile("empty-record")
    return snapshot


def notes_of(text: str) -> dict[str, Any]:
    """The header's other keys, for a record that `read` accepts."""
    found = json.loads(next(line.strip() for line in _lines(text) if line.strip()))
    return {key: value for key, value in found.items() if key not in _HEADER}


def _lines(text: str) -> list[str]:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _json(line: str) -> object:
    try:
        return json.loads(line.strip())
    except (ValueError, RecursionError):
        is_name = re.fullmatch(r"[^{]+\.jsonl?", line)
        raise BadFile("name-for-record" if is_name else "not-json", text=quoted(line)) from None
