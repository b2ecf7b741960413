"""A player who exports and imports, in a room or in the app, and the files that they carry."""

import gzip
import json

import httpx

from tests.support.browser import Browser
from tests.support.process import ROOT
from tests.support.solo import SoloApp

FIXTURE = ROOT / "tests/fixtures/export-1.jsonl"


def items_of(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()][1:-1]


def matches_of(data):
    return [item for item in items_of(data) if item["kind"] == "match"]


def file_of(*items, version=1):
    head = {"kind": "tapete-export", "version": version, "exported": 0}
    lines = [head, *items, {"kind": "end", "items": len(items)}]
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode(), 1)


def fixture_items():
    return [json.loads(line) for line in FIXTURE.read_text("utf-8").splitlines()][1:-1]


def counted(report):
    """Such as `{"matches added": 2}`, for an import that took the whole file."""
    assert (report["finished"], report["stopped"], report["problems"]) == (True, None, [])
    return {
        f"{kind} {outcome}": number
        for kind in ("matches", "pads", "rules", "lessons", "puzzles", "name")
        for outcome, number in report[kind].items()
        if number
    }


def outcomes(report):
    return {name.split()[1] for name in counted(report)}


class Someone(Browser):
    async def export(self):
        answer = await self.http.get("export")
        assert answer.status_code == 200
        return answer.content

    async def take(self, data):
        return await self.post("import", data)

    async def start(self, game="hearts", settings=(), pack=None, **options):
        """At a new table, against bots."""
        rules, settings = (
            {"game": game, "options": options},
            {"level": "beginner", **dict(settings)},
        )
        wanted = {"rules": rules, "settings": settings, "name": "Ana", "pack": pack}
        return await self.sit(await self.post("tables", start=True, **wanted))

    async def sit(self, table_id=None):
        return await self.home.join(table_id or (await self.games())[0], self.token)

    async def pad(self, *points):
        pad = await self.post("pads", rules={"game": "hearts"}, names=["Ana", "Ben", "", "Dé"])
        await self.change("keep-pad", pad=pad["id"])
        for first in points:
            await self.score(pad["id"], first)
        return pad["id"]

    async def score(self, pad_id, first):
        seen = (await self.get(f"pads/{pad_id}"))["version"]
        deal = {"id": f"d{first}", "seen": seen, "figures": {"points": [first, 26 - first, 0, 0]}}
        assert "id" in await self.post(f"pads/{pad_id}/operations", type="add", **deal)

    async def pads(self):
        """By id, the first seat's points in each deal."""
        pads = [await self.get(f"pads/{pad['id']}") for pad in (await self.get("me"))["pads"]]
        return {pad["id"]: [deal["points"][0] for deal in pad["deals"]] for pad in pads}

    async def everything(self):
        """What their pages show, without the ids, which differ from place to place."""
        me, listed = await self.get("me"), await self.get("tables")
        pads = [await self.get(f"pads/{pad['id']}") for pad in me["pads"]]
        for listing in listed:
            del listing["summary"]["names"]
        shown = [me["person"]["name"], me["saved_rules"], me["lessons"], me["pads"], pads, listed]
        return _without_ids([*shown, await self.get("progress")])


def _without_ids(value):
    if isinstance(value, dict):
        return {k: _without_ids(v) for k, v in value.items() if k not in ("id", "table")}
    return list(map(_without_ids, value)) if isinstance(value, list) else value


async def play(guest, moves):
    """So many moves of their own, and then until it is their turn again."""
    for made in range(moves + 1):
        while guest.view["seat"] not in guest.play["waiting"]:
            await guest.home.clock.advance(2)
        if made < moves:
            assert await guest.move() is None


async def play_deals(guests, deals):
    for _ in range(deals):
        for guest in guests if guests[0].play["phase"] == "sheet" else ():
            await guest.send("read-sheet", deal=guest.play["deals"])
        await guests[0].home.play_deal(guests)


class InApp(Someone):
    """The app's player, in this process."""

    def __init__(self):
        self.home = SoloApp()
        transport = httpx.MockTransport(self._respond)
        self.http = httpx.AsyncClient(transport=transport, base_url="http://app/")

    async def sit(self, table_id=None):
        return await self.home.join(table_id or (await self.games())[0])

    async def _respond(self, request):
        target = request.url.raw_path.decode().removeprefix("/")
        found = await self.home.ask(request.method, target, request.content)
        return httpx.Response(found.status, content=found.body, headers=found.headers)
