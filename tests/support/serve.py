"""A room for tests, in its own process: `python -m tests.support.serve JSON`."""

import json
import os
import sys
from functools import partial
from pathlib import Path


def serve(given, on_ready):
    # Imported here, since each of the room's workers imports the main module again.
    from tapete.core.shuffling import Dealer
    from tapete.room import addresses
    from tapete.room import server as serving
    from tapete.room.config import Config, Limits
    from tapete.room.store.opening import sqlite_url
    from tapete.room.web.page import Page

    if not given.pop("real_lan", False):
        # Other loopback addresses stand in for the home network, so no test listens beyond it.
        lan = [("127.0.0.2", "wlan0", True), ("127.0.0.3", "wg0", False)]
        addresses.lan_addresses = lambda: [addresses.Address(*one) for one in lan]
    stacked = {deal: tuple(pack) for deal, pack in enumerate(given.pop("decks", ()), start=1)}
    folder = Path(given.pop("data"))
    if page := given.pop("page", None):
        serving.Page = partial(Page, folder=Path(page))
    if app := given.pop("app", None):
        given["app_folder"] = Path(app)
    server = serving.Server(
        Config(
            database=given.pop("database", None) or sqlite_url(folder),
            dealer=Dealer(given.pop("seed", 1), stacked),
            limits=Limits(**given.pop("limits", {})),
            # Or every test that ends a deal would start a search.
            review_backlog=given.pop("review_backlog", 0),
            **given,
        )
    )
    server.run(lambda: on_ready(server.url))


def serve_forked(given, errors, environment, parent):
    """The same, in a process that was forked with the room already imported."""
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), sys.stderr.fileno())
    serve(json.loads(given), parent.send)


if __name__ == "__main__":
    serve(json.loads(sys.argv[1]), partial(print, flush=True))
