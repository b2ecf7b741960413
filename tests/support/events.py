"""People in an event, for a `Home`."""

import json
from unittest.mock import Mock

from tapete.room import replies
from tapete.room.logs.actor import Watcher
from tapete.room.players.tokens import hashed, new_token
from tapete.room.tournaments.bridge import exports, requests, translation


class Entrant:
    def __init__(self, home, event_id, token=None):
        self.home, self.event_id = home, event_id
        self.token = token or new_token()
        self.players = (hashed(self.token),)

    async def read(self):
        return json.loads(
            replies.encode(await self.home.room.tournaments.read(self.event_id, self.players))
        )

    async def act(self, kind, **fields):
        action = requests.ACTION.validate_json(json.dumps({"type": kind, **fields}))
        await self.home.room.tournaments.act(
            self.event_id, self.players, translation.action(action)
        )

    async def sit(self):
        """At their next board."""
        return await self.home.join((await self.read())["next"]["table_id"], self.token)

    async def state(self):
        return (await self.home.room.tournaments.visit(self.event_id)).state


class Page:
    """Follows an event as the page does."""

    def __init__(self, entrant):
        self.entrant, self.event, self.sizes = entrant, None, []
        self.watcher = Watcher(entrant.players, self._receive, Mock())

    async def open(self):
        await self.entrant.home.room.tournaments.join(self.entrant.event_id, self.watcher)
        return self

    def _receive(self, text):
        self.sizes.append(len(text))
        news = json.loads(text)
        self.event = news.get("event") or self.event | news["values"]
        for name, items in news.get("items", {}).items():
            for place, item in items.items():
                self.event[name][int(place)] = item


GAME = {"level": 4, "strain": "S", "doubled": 0, "declarer": 0}


async def open_event(home, form, slots=(), start=True, **wanted):
    """The director, who sits South at the first table, and then a person in each of `slots`."""
    token = new_token()
    wanted = {
        "format": form,
        "boards": 2,
        "name": "P0",
        "settings": {"level": "beginner"},
        **wanted,
    }
    request = requests.NEW_EVENT.validate_json(json.dumps(wanted))
    event_id = await home.room.tournaments.open(
        *translation.opening(request, hashed(token), home.config)
    )
    people = [Entrant(home, event_id, token)]
    for slot in slots:
        people.append(Entrant(home, event_id))
        await people[-1].act("enter", name=f"P{len(people) - 1}", slot=slot)
    if start:
        await people[0].act("start")
    return people


def exported(state, players, language):
    return [record for tables in exports.boards(state, players, language) for record in tables]


async def play_board(people):
    """These people, who share a table, play their next board. Returns their seats."""
    home, guests = people[0].home, [await person.sit() for person in people]
    await home.play_deal(guests)
    await home.clock.drain()
    return guests
