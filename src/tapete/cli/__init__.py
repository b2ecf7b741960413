"""The `tapete` command."""

import sys

import typer

from tapete.cli import bridge
from tapete.cli.arena import arena
from tapete.cli.backup import backup
from tapete.cli.review import review
from tapete.cli.serve import serve
from tapete.core.errors import TapeteError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(arena)
app.command()(review)
app.command()(backup)
app.add_typer(bridge.app, name="bridge")


@app.callback()
def _tapete() -> None:
    """A card room in the browser. With no command, runs `serve`."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        status = app(arguments, prog_name="tapete", standalone_mode=False)
    except TapeteError as error:
        status = _fail(str(error))
    except typer.Abort:
        status = 130
    except typer.TyperException as error:
        status = _fail(error.format_message())
    sys.exit(status)


def _fail(message: str) -> int:
    print(f"tapete: {' '.join(message.split())}", file=sys.stderr)
    return 2
