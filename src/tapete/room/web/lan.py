"""The routes that open the room to the home network, from its own computer."""

import asyncio
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from tapete.core.errors import quoted
from tapete.room import addresses, replies
from tapete.room.errors import Refusal
from tapete.room.web.public_urls import PublicUrls
from tapete.room.web.responses import json_response


def router(urls: PublicUrls) -> APIRouter:
    api = APIRouter(prefix="/api/lan")

    @api.get("")
    async def list_addresses(request: Request) -> Response:
        """Nobody else can choose one, or needs to know this computer's adapters."""
        own = urls.is_own_browser(request)
        found = await asyncio.to_thread(addresses.lan_addresses) if own else []
        chosen = urlsplit(urls.lan_url or "").hostname
        return json_response(
            [replies.LanAddress(one.ip, one.adapter, one.ip == chosen) for one in found]
        )

    @api.post("")
    async def open_lan(request: Request, address: str | None = None) -> Response:
        if not urls.is_own_browser(request):
            raise Refusal("own-browser-only")
        if address is None and urls.lan_url:
            return json_response(None)
        found = await asyncio.to_thread(addresses.lan_addresses)
        if address is not None and address not in (one.ip for one in found):
            raise Refusal("lan-address-gone", address=quoted(address))
        if (address := address or addresses.likeliest(found)) is None:
            raise Refusal("no-lan")
        await urls.open_lan(address)
        return json_response(None)

    return api
