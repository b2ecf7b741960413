"""`tapete serve`."""

import io
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tapete import locales
from tapete.cli import logs

DataFolder = Annotated[
    Path | None, typer.Option(envvar="TAPETE_DATA", metavar="DIR", help="Where games are kept.")
]


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            envvar="TAPETE_PORT", min=0, max=65535, help="Default: 8642 or the next free."
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(envvar="TAPETE_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    lan: Annotated[
        bool, typer.Option("--lan", envvar="TAPETE_LAN", help="Listen on the home network too.")
    ] = False,
    data: DataFolder = None,
    database: Annotated[
        str | None,
        typer.Option(envvar="TAPETE_DATABASE", metavar="URL", help="In place of --data."),
    ] = None,
    root_path: Annotated[
        str, typer.Option(envvar="TAPETE_ROOT_PATH", help="The path that a proxy serves it at.")
    ] = "",
    public_url: Annotated[
        str | None,
        typer.Option(envvar="TAPETE_PUBLIC_URL", help="The address that invitations carry."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="TAPETE_NO_BROWSER", help="Open no browser.")
    ] = False,
    password: Annotated[
        str | None, typer.Option(envvar="TAPETE_PASSWORD", help="Asked of every visitor, once.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(envvar="TAPETE_KEEP_DAYS", min=1, help="Delete games unused for this long."),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(envvar="TAPETE_TRUSTED_PROXIES", help="Whose X-Forwarded headers count."),
    ] = "127.0.0.1,::1",
    metrics: Annotated[
        bool, typer.Option("--metrics", envvar="TAPETE_METRICS", help="Serve /metrics.")
    ] = False,
    log_json: Annotated[
        bool, typer.Option("--log-json", envvar="TAPETE_LOG_JSON", help="Log JSON objects.")
    ] = False,
) -> None:
    """Open the room."""
    # Imported here, so that other commands do not load a web framework.
    from tapete.room.config import Config, Limits, read_addresses, read_proxies
    from tapete.room.server import Server
    from tapete.room.store.opening import sqlite_url

    logs.configure(log_json)
    root_path, public_url = read_addresses(root_path, public_url)
    server = Server(
        Config(
            limits=Limits.from_environment(os.environ),
            database=database or sqlite_url(data_folder(data)),
            host="0.0.0.0" if lan and host == "127.0.0.1" else host,  # noqa: S104
            port=port,
            root_path=root_path,
            public_url=public_url,
            password=password,
            keep_days=keep_days,
            trusted_proxies=read_proxies(trusted_proxies),
            metrics=metrics,
        )
    )

    def announce() -> None:
        _say("cli-open", url=f"{public_url or server.url}/")
        if server.urls.lan_url:
            _say("cli-lan", url=f"{server.urls.lan_url}/")
            _print_qr(f"{server.urls.lan_url}/")
        elif lan:
            print(locales.text("error-no-lan", _language()), file=sys.stderr)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[f"{server.url}/"], daemon=True).start()

    server.run(announce)


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("tapete", appauthor=False)


def _language() -> str:
    chosen = os.environ.get("LC_ALL") or os.environ.get("LANG") or ""
    return "es" if chosen.startswith("es") else "en"


def _say(message: str, url: str) -> None:
    print(locales.text(message, _language(), url=url), flush=True)


def _print_qr(url: str) -> None:
    import segno

    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True)
    # A console with no block characters still has the address.
    with suppress(UnicodeEncodeError):
        print(picture.getvalue(), flush=True)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over our output."""
    return sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
