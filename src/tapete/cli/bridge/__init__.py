"""`tapete bridge`: PBN and LIN files."""

import typer

from tapete.cli.bridge.analyse import analyse
from tapete.cli.bridge.dealing import deal
from tapete.cli.bridge.listing import read, results
from tapete.cli.bridge.writing import convert

app = typer.Typer()
for command in (read, convert, analyse, results, deal):
    app.command()(command)
