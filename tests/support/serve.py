"""A room for tests, in its own process: `python -m tests.support.serve JSON`."""

import json
import sys
from functools import partial
from pathlib import Path

from tapete.core.shuffling import Dealer
from tapete.room import addresses
from tapete.room import server as serving
from tapete.room.config import Config, Limits
from tapete.room.store.opening import sqlite_url
from tapete.room.web.page import Page

# Other loopback addresses stand in for the home network, so no test listens beyond this machine.
LAN = [addresses.Address("127.0.0.2", "wlan0", True), addresses.Address("127.0.0.3", "wg0", False)]

if __name__ == "__main__":
    given = json.loads(sys.argv[1])
    if not given.pop("real_lan", False):
        addresses.lan_addresses = lambda: LAN
    stacked = {deal: tuple(pack) for deal, pack in enumerate(given.pop("decks", ()), start=1)}
    folder = Path(given.pop("data"))
    if page := given.pop("page", None):
        serving.Page = partial(Page, folder=Path(page))
    server = serving.Server(
        Config(
            database=given.pop("database", None) or sqlite_url(folder),
            dealer=Dealer(given.pop("seed", 1), stacked),
            limits=Limits(**given.pop("limits", {})),
            **given,
        )
    )
    server.run(lambda: print(server.url, flush=True))
