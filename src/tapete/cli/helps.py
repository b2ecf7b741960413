"""The texts of --help, looked up only when asked for, since the catalogues are slow to read."""

from typing import Any

from tapete import games
from tapete.cli.words import text
from tapete.coach.dealing.themes import THEMES

_NAMES = {"games": ", ".join(games.GAMES), "themes": ", ".join(THEMES)}


def describe(command: Any, path: str = "tapete") -> None:
    """Gives a command, its parameters and the commands under it their texts."""
    message = f"cli-help-{path}"
    command.help = text(message)
    for parameter in command.params:
        parameter.help = text(f"{message}.{parameter.name.lstrip('_')}", **_NAMES)
    for name, inner in getattr(command, "commands", {}).items():
        describe(inner, name)
