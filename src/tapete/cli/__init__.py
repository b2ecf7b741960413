"""The `tapete` command."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer
from typer.main import get_command

from tapete.cli import bridge
from tapete.cli.arena import arena
from tapete.cli.backup import backup, repair
from tapete.cli.helps import describe
from tapete.cli.review import review
from tapete.cli.serve import serve
from tapete.cli.words import error_text, text
from tapete.core.errors import TapeteError

_HELP = ["--help", "-h"]

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": _HELP},
)
app.command()(serve)
app.command()(arena)
app.command()(review)
app.command()(backup)
app.command()(repair)
app.add_typer(bridge.app, name="bridge")


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tapete {version('tapete')}")
        raise typer.Exit


@app.callback()
def _tapete(
    _version: Annotated[bool, typer.Option("--version", callback=_say_version)] = False,
) -> None:
    """A card room in the browser. With no command, runs `serve`."""


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A letter that the output's encoding lacks, as in a Windows pipe, is not worth a crash.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in (*_HELP, "--version")
    ):
        arguments = ["serve", *arguments]
    try:
        command = get_command(app)
        if any(argument in _HELP for argument in arguments):
            describe(command)
        status = command.main(arguments, prog_name="tapete", standalone_mode=False)
    except TapeteError as error:
        status = _fail(error_text(error))
    except typer.Abort:
        status = 130
    except typer.TyperException as error:
        status = _fail(text("cli-usage", cause=error.format_message()))
    sys.exit(status)


def _fail(message: str) -> int:
    print(f"tapete: {' '.join(message.split())}", file=sys.stderr)
    return 2
