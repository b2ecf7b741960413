"""A browser at the routes of a `Home`, with no server between."""

from functools import lru_cache

import httpx

from tapete.room.players.tokens import new_token
from tapete.room.web.app import create_app
from tapete.room.web.page import Page
from tapete.room.web.public_urls import PublicUrls

PAGE = Page("")


@lru_cache(maxsize=1)
def app_of(room):
    return create_app(room, PublicUrls(room.config, None), PAGE)


class Browser:
    def __init__(self, home, token=None, agent=""):
        self.home, self.token = home, token or new_token()
        self.http = httpx.AsyncClient(
            transport=httpx.ASGITransport(app_of(home.room)),
            base_url="http://casa.local/api/",
            headers={"user-agent": agent},
        )
        self.http.cookies.set("tapete", self.token, domain="casa.local")

    @property
    def cookie(self):
        return self.http.cookies["tapete"]

    async def get(self, path):
        return (await self.http.get(path)).json()

    async def post(self, path, content=b"", **fields):
        body = {"json": fields} if fields else {"content": content}
        return (await self.http.post(path, **body)).json()

    async def change(self, kind, **fields):
        return await self.post("me", type=kind, **fields)

    async def link(self):
        """The secret of a new private link."""
        return (await self.get("carry"))["link"]["url"].partition("#carry=")[2]

    async def games(self):
        return [listing["id"] for listing in await self.get("tables")]

    async def whole(self, path):
        """A review, with every decision judged."""
        found = await self.post(f"{path}/judge")
        while len(found["verdicts"]) < len(found["decisions"]):
            found = await self.post(f"{path}/judge")
        return found

    async def refusals(self, path):
        """From every route of a review."""
        answers = [await self.get(path), await self.get(f"{path}/invitation")]
        answers += [await self.post(f"{path}/judge"), await self.post(f"{path}/replay")]
        return {answer["code"] for answer in answers}
