"""A room for tests, in its own process: `python -m tests.support.serve JSON`."""

import json
import sys
from pathlib import Path

from tapete.core.shuffling import Dealer
from tapete.room.config import Config, Limits
from tapete.room.server import Server
from tapete.room.store.opening import sqlite_url
from tapete.room.web import public_urls

# Another loopback address stands in for the home network, so no test listens beyond this machine.
LAN_ADDRESS = "127.0.0.2"

if __name__ == "__main__":
    given = json.loads(sys.argv[1])
    public_urls.lan_address = lambda: LAN_ADDRESS
    stacked = {deal: tuple(pack) for deal, pack in enumerate(given.pop("decks", ()), start=1)}
    folder = Path(given.pop("data"))
    server = Server(
        Config(
            database=given.pop("database", None) or sqlite_url(folder),
            dealer=Dealer(given.pop("seed", 1), stacked),
            limits=Limits(**given.pop("limits", {})),
            **given,
        )
    )
    server.run(lambda: print(server.url, flush=True))
