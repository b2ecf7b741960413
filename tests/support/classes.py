"""A teacher and her pupils, for a `Home`."""

import json

from tapete.core.errors import TapeteError
from tapete.room import replies
from tapete.room.classes import requests
from tapete.room.logs.actor import Watcher
from tapete.room.players.tokens import hashed, new_token
from tests.support.browser import Browser
from tests.support.groups import request_id

SOUTH, NORTH, EAST, WEST = 2, 0, 1, 3
RANKS = "AKQJT98765432"
SLAM = {"level": 7, "strain": "S", "doubled": 0, "declarer": SOUTH}


def board(number=1, **fields):
    """South has all the spades, and plays in them unless the board has calls."""
    suits = "HDSC" if number % 2 else "DHSC"
    hands = [[rank + suit for rank in RANKS] for suit in suits]
    contract = None if "calls" in fields else SLAM | {"level": 8 - number}
    fixed = {"hands": hands, "contract": contract, "note": f"Note {number}"}
    return {"number": number, "dealer": NORTH, "vulnerable": "None", **fixed, **fields}


async def _answer(asked):
    """As a route would give it. Building the routes takes longer than most of the tests."""
    try:
        return json.loads(replies.encode(await asked))
    except TapeteError as error:
        return {"code": error.code}


async def refusal(asked):
    return (await _answer(asked))["code"]


class Attender:
    """Their browser outlasts the room's restarts."""

    def __init__(self, home, class_id=None, token=None):
        self.home, self.class_id, self.token = home, class_id, token or new_token()
        self.players = (hashed(self.token),)

    @property
    def browser(self):
        return Browser(self.home, self.token)

    async def open(self, **wanted):
        usual = {"id": request_id(), "name": "Ana", "boards": [board(1), board(2)], "tables": 2}
        request = requests.NEW_CLASS.validate_json(json.dumps(usual | wanted))
        return await _answer(self.home.room.classes.open(request, self.players))

    async def read(self):
        return await _answer(self.home.room.classes.read(self.class_id, self.players))

    async def act(self, kind, **fields):
        if kind in ("deal", "announce"):
            fields = {"id": request_id(), **fields}
        action = requests.ACTION.validate_json(json.dumps({"type": kind, **fields}))
        return await _answer(self.home.room.classes.act(self.class_id, self.players, action))

    async def sit(self):
        """At their next board."""
        return await self.home.join((await self.read())["next"]["table_id"], self.token)

    async def watch(self):
        page = ClassPage(self.players)
        await self.home.room.classes.logs.join(self.class_id, page.watcher)
        return page

    async def bring(self, name, token=None, **fields):
        pupil = Attender(self.home, self.class_id, token)
        assert "you" in await pupil.act("enter", name=name, **fields)
        return pupil


class ClassPage:
    """Follows a class as the page does, and keeps every byte."""

    def __init__(self, players):
        self.info, self.raw, self.closed = None, [], False
        self.watcher = Watcher(players, self._receive, self._close)

    def _receive(self, text):
        self.raw.append(text)
        news = json.loads(text)
        self.info = news.get("whole") or self.info | news.get("values", {})
        for name, items in news.get("items", {}).items():
            for place, item in items.items():
                self.info[name][int(place)] = item

    def _close(self):
        self.closed = True


async def open_class(home, places=(), start=True, token=None, **wanted):
    """The teacher, and then a pupil in each of `places`."""
    teacher = Attender(home, token=token)
    teacher.class_id = await teacher.open(level="beginner", **wanted)
    pupils = [await teacher.bring(f"P{n}", place=place) for n, place in enumerate(places, start=1)]
    if start and not wanted.get("homework"):
        await teacher.act("deal", board=1)
    return [teacher, *pupils]


async def concede(pupil):
    """Declarer, alone with bots, gives up every trick. Returns their seat."""
    guest = await pupil.sit()
    await pupil.home.clock.advance(3)
    assert await guest.move("claim 0") is None
    await pupil.home.clock.advance(5)
    assert guest.play["phase"] == "over"
    return guest
