"""How other devices reach the room: its address on the home network, and links as QR codes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr
import segno
from fastapi import Request

from tapete.room import replies
from tapete.room.config import Config
from tapete.room.web.guard import host_name, is_loopback

# Adapters of containers, virtual machines and VPNs, which no phone in the house can reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "vir",
    "vbox",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


def lan_address() -> str | None:
    """This computer's most likely address on the home network."""
    found = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [
        address
        for address in found
        if (parsed := ip_address(address)).is_private
        and not (parsed.is_loopback or parsed.is_link_local)
    ]
    return min(usable, key=lambda address: not address.startswith("192.168."), default=None)


@dataclass
class PublicUrls:
    config: Config
    # Listens on the home network too, and sets `lan_url`; or refuses.
    open_lan: Callable[[], Awaitable[None]]
    lan_url: str | None = None

    def is_own_browser(self, request: Request) -> bool:
        """Whether this is the computer's own browser, and not someone behind a proxy on it."""
        direct = not any(header in request.headers for header in _PROXY_HEADERS)
        local = request.client is not None and is_loopback(request.client.host)
        return direct and local and is_loopback(host_name(request.headers["host"]))

    def invitation(self, request: Request, path: str) -> replies.Invitation:
        base, lan_only = self.config.public_url, False
        if base is None:
            host = request.headers["host"]
            used = f"{request.url.scheme}://{host}{self.config.root_path}"
            base, lan_only = self.lan_url if is_loopback(host_name(host)) else used, True
        if base is None:
            return replies.Invitation(None, self.is_own_browser(request), lan_only)
        url = f"{base}/{path}"
        rows = tuple("".join(map(str, row)) for row in segno.make_qr(url).matrix)
        return replies.Invitation(replies.Link(url, rows), False, lan_only)
