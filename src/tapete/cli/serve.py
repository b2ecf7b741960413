"""`tapete serve`."""

import io
import logging
import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from tapete.cli import logs
from tapete.cli.words import text
from tapete.locales.system import terminal_language
from tapete.room.config import REVIEW_BACKLOG

_log = logging.getLogger(__name__)

DataFolder = Annotated[Path | None, typer.Option(envvar="TAPETE_DATA", metavar="DIR")]


def serve(
    port: Annotated[int | None, typer.Option(envvar="TAPETE_PORT", min=0, max=65535)] = None,
    host: Annotated[str, typer.Option(envvar="TAPETE_HOST")] = "127.0.0.1",
    lan: Annotated[bool, typer.Option("--lan", envvar="TAPETE_LAN")] = False,
    lan_address: Annotated[
        str | None, typer.Option(envvar="TAPETE_LAN_ADDRESS", metavar="IP")
    ] = None,
    share: Annotated[bool, typer.Option("--share", envvar="TAPETE_SHARE")] = False,
    data: DataFolder = None,
    database: Annotated[str | None, typer.Option(envvar="TAPETE_DATABASE", metavar="URL")] = None,
    root_path: Annotated[str, typer.Option(envvar="TAPETE_ROOT_PATH")] = "",
    public_url: Annotated[str | None, typer.Option(envvar="TAPETE_PUBLIC_URL")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", envvar="TAPETE_NO_BROWSER")] = False,
    password: Annotated[str | None, typer.Option(envvar="TAPETE_PASSWORD")] = None,
    keep_days: Annotated[int | None, typer.Option(envvar="TAPETE_KEEP_DAYS", min=1)] = None,
    review_backlog: Annotated[
        int, typer.Option(envvar="TAPETE_REVIEW_BACKLOG", metavar="N", min=0, max=100_000)
    ] = REVIEW_BACKLOG,
    trusted_proxies: Annotated[
        str, typer.Option(envvar="TAPETE_TRUSTED_PROXIES")
    ] = "127.0.0.1,::1",
    app: Annotated[Path | None, typer.Option(envvar="TAPETE_APP", metavar="DIR")] = None,
    push_stand_in: Annotated[
        int | None, typer.Option(envvar="TAPETE_PUSH_STAND_IN", metavar="PORT", min=1, max=65535)
    ] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME=PLAYER")] = None,
    metrics: Annotated[bool, typer.Option("--metrics", envvar="TAPETE_METRICS")] = False,
    log_json: Annotated[bool, typer.Option("--log-json", envvar="TAPETE_LOG_JSON")] = False,
) -> None:
    """Open the room."""
    # Imported here, so that other commands do not load a web framework.
    from tapete.cli import sharing
    from tapete.cli.serve_bots import read_bots
    from tapete.room.config import Config, Limits, read_addresses, read_proxies
    from tapete.room.server import Server
    from tapete.room.store.opening import sqlite_url
    from tapete.room.web.offline_app import app_folder

    logs.configure(log_json)
    root_path, public_url = read_addresses(root_path, public_url)
    server = Server(
        Config(
            limits=Limits.from_environment(os.environ),
            database=database or sqlite_url(data_folder(data)),
            host="0.0.0.0" if lan and host == "127.0.0.1" else host,  # noqa: S104
            port=port,
            lan_address=lan_address,
            root_path=root_path,
            public_url=public_url,
            password=password,
            share=share,
            keep_days=keep_days,
            review_backlog=review_backlog,
            trusted_proxies=read_proxies(trusted_proxies),
            # One a line, since Typer would split the variable at a command's spaces.
            outside_bots=read_bots(bot or os.environ.get("TAPETE_BOT", "").splitlines()),
            metrics=metrics,
            push_stand_in=push_stand_in,
            app_folder=app_folder(app),
        )
    )

    def announce() -> None:
        language = terminal_language()
        server.room.library_check.start(lambda library: _log.warning(library.warning(language)))
        _say("cli-open", url=f"{public_url or server.url}/")
        if lan_url := server.urls.lan_url:
            _say("cli-lan", url=f"{lan_url}/")
            _print_qr(f"{lan_url}/")
            if lan and not lan_address:
                _offer_other_addresses(lan_url)
        elif lan:
            print(text("error-no-lan"), file=sys.stderr)
        server.tunnel.on_change = sharing.say
        if server.tunnel.status.state != "closed":
            sharing.say(server.tunnel.status)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[f"{server.url}/"], daemon=True).start()

    server.run(announce)


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("tapete", appauthor=False)


def _say(message: str, **details: str) -> None:
    print(text(message, **details), flush=True)


def _offer_other_addresses(lan_url: str) -> None:
    from tapete.room.addresses import lan_addresses

    chosen = urlsplit(lan_url).hostname
    if others := [f"{one.ip} ({one.adapter})" for one in lan_addresses() if one.ip != chosen]:
        _say("cli-lan.others", addresses=", ".join(others))


def _print_qr(url: str) -> None:
    import segno

    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True)
    blocks, encoding = picture.getvalue(), sys.stdout.encoding
    # A console with no block characters still has the address.
    if blocks.encode(encoding, "replace").decode(encoding) == blocks:
        print(blocks, flush=True)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over our output."""
    return sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
