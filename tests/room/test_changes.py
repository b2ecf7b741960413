"""A page that applies each update's changes has what a newcomer is sent whole."""

import json

import pytest

from tapete.games import GAMES

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("game", GAMES)
async def test_the_changes_add_up_to_the_whole(home, game):
    guests = await home.table(4, game, settings={"last_trick": True}, seats=4)
    watcher = await home.join(guests[0].table_id)
    for _ in range(70):
        for guest in guests:
            if guest.play["phase"] == "sheet":
                await guest.send("read-sheet", deal=guest.play["deals"])
            elif guest.view["seat"] in guest.play["waiting"] and guest.play["offers"]:
                await guest.move()
                break
        await home.clock.advance(1)
        for guest in (guests[1], watcher):
            newcomer = await home.again(guest)
            assert newcomer.play == guest.play
            await newcomer.leave()
    updates = [update for update in map(json.loads, watcher.raw) if update["type"] == "update"]
    assert sum(update["play"] is not None for update in updates) == 1
    assert not any("rules" in update["changes"]["view"] for update in updates if update["changes"])
