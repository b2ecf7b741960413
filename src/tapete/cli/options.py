"""The `--option NAME=VALUE` flag."""

from tapete.core.errors import BadRules, quoted
from tapete.core.game import AnyGame

_WORDS = {"true": True, "false": False, "none": None, "null": None}


def read_option(game: AnyGame, text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadRules("option-needs-value", text=quoted(text))
    known = next((option for option in game.options if option.name == name), None)
    if known and known.kind == "cycle":
        return name, value.split(",")
    if known and value in known.names:
        return name, value
    try:
        return name, int(value)
    except ValueError:
        return name, _WORDS.get(value.lower(), value)
