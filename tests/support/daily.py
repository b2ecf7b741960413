"""Playing daily deals and challenges, in a room or in the app."""

import json
from dataclasses import replace

from tapete.room import searches
from tapete.room.tables.log import FIXED_BOT_SEED
from tapete.room.tables.scheduler import offers_for

DAY = 86_400


async def until_midnight(home, seconds_before):
    await home.clock.advance((-seconds_before - home.clock.wall()) % DAY)


async def begin(someone, path="daily/hearts"):
    return await someone.post(path, speed="fast")


async def play_as_club(guest, pause=1, moves=400):
    """The person makes a club bot's choices, so many of them, `pause` seconds after each."""
    home = guest.home
    for _ in range(3000):
        if guest.play["phase"] != "playing" or not moves:
            return
        await home.clock.advance(pause)
        state = await home.room.tables.read(guest.table_id)
        seat, race = state.plays_as(guest.table["your_seat"]), guest.play["race"]
        entering = bool(race and seat in race["undecided"])
        if entering or (seat in guest.play["waiting"] and not guest.play["settled"]):
            seen = replace(state.snapshot.seen_by(seat), offers=offers_for(state, seat, entering))
            move, moves = searches.choose("club", FIXED_BOT_SEED + seat, seen), moves - 1
            sent = guest.move(str(move)) if move else guest.send("decline", race=race["name"])
            assert await sent is None
    raise AssertionError("the table is stuck")


async def finish(someone, path="daily/hearts"):
    """Plays the first legal card each time. Returns the deal's key and its table."""
    begun = await begin(someone, path)
    await someone.home.play_deal([await someone.sit(begun["table"])])
    return begun["key"], begun["table"]


async def record_of(someone, table_id):
    """Its header, and then its inputs."""
    text = (await someone.http.get(f"tables/{table_id}/files/record.jsonl")).text
    return [json.loads(line) for line in text.splitlines()]
