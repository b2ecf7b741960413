"""This computer's addresses, and which of them a phone in the house is likeliest to reach."""

import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

# Adapters of containers, virtual machines, VPNs and hotspots. Linux and macOS give an adapter a
# short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|feth|flannel|incus|ipsec|lx[cd]|podman|ppp|tap|tun|utun|vbox"
    r"|veth|vir|vmnet|vnic|wg|zt)"
    r"|hamachi|hyper-v|nordlynx|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# Reserved for documentation, so only a default route leads there.
_ELSEWHERE = ("192.0.2.1", 9)


@dataclass(frozen=True, slots=True)
class Address:
    ip: str
    adapter: str
    # Whether the room may take it for the home network's without being told to.
    likely: bool


def own_ips() -> list[tuple[str, str]]:
    """Each IPv4 address, with its adapter's name."""
    adapters = ifaddr.get_adapters()
    return [(ip.ip, one.nice_name) for one in adapters for ip in one.ips if isinstance(ip.ip, str)]


def lan_addresses() -> list[Address]:
    """The likeliest first. A public address is left out: it would open the room to the internet."""
    routed = _default_route()

    def rank(address: Address) -> tuple[bool, ...]:
        # A VPN often takes the default route, so the kind of adapter counts for more.
        virtual = bool(_VIRTUAL.search(address.adapter))
        usual = address.ip.startswith("192.168.")
        return not address.likely, virtual, address.ip != routed, not usual

    found = [
        Address(ip, adapter, ip == routed or not _VIRTUAL.search(adapter))
        for ip, adapter in own_ips()
        if _is_local(IPv4Address(ip))
    ]
    return sorted(found, key=rank)


def likeliest(addresses: list[Address]) -> str | None:
    return next((address.ip for address in addresses if address.likely), None)


def _is_local(ip: IPv4Address) -> bool:
    return not (ip.is_global or ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _default_route() -> str | None:
    """The address that it leaves from. Connecting a UDP socket picks a route, and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return None
