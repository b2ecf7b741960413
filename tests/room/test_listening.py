"""Ports, addresses and event loops, as other systems have them."""

import asyncio
import errno
import socket
import sys
from types import SimpleNamespace

import pytest

from tapete.room import addresses, event_loop, ports
from tapete.room.config import DEFAULT_PORT, Config
from tapete.room.errors import CannotStart
from tapete.room.server import Server
from tapete.room.store.opening import sqlite_url


@pytest.fixture
def held(monkeypatch):
    """Other programs' addresses and ports, on a system where only the very same pair conflicts."""
    pairs = set()

    def bound(host, port, listening):
        if (host, port) in pairs:
            raise OSError(errno.EADDRINUSE, "in use")
        return SimpleNamespace(port=port, close=lambda: None)

    monkeypatch.setattr(ports, "_SYSTEM_ALLOWS_OVERLAP", True)
    monkeypatch.setattr(ports, "_bound", bound)
    monkeypatch.setattr(addresses, "own_ips", lambda: [("192.168.1.7", "en0")])
    return pairs


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("0.0.0.0", "127.0.0.1"),
        ("::", "127.0.0.1"),
        ("0.0.0.0", "192.168.1.7"),
        ("127.0.0.1", "0.0.0.0"),
        ("192.168.1.7", "0.0.0.0"),
        ("::", "::1"),
        ("::1", "::"),
    ],
)
def test_a_port_is_taken_by_a_program_on_an_address_that_overlaps(held, theirs, ours):
    held.add((theirs, DEFAULT_PORT))
    assert ports.listen(ours, None).port == DEFAULT_PORT + 1
    with pytest.raises(CannotStart, match=f"Port {DEFAULT_PORT} is in use"):
        ports.listen(ours, DEFAULT_PORT)


@pytest.mark.parametrize("first", ["127.0.0.1", "::"])
def test_the_room_is_not_in_its_own_way_on_the_home_network(held, first):
    held.add((first, DEFAULT_PORT))
    assert ports.listen("192.168.1.7", DEFAULT_PORT, [first]).port == DEFAULT_PORT


def test_looking_for_an_overlap_leaves_the_port_free(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as earlier:
        port = earlier.getsockname()[1]
    monkeypatch.setattr(ports, "_SYSTEM_ALLOWS_OVERLAP", True)
    with ports.listen("127.0.0.1", port) as bound:
        assert bound.getsockname() == ("127.0.0.1", port)


def computer(monkeypatch, adapters, routed):
    monkeypatch.setattr(addresses, "own_ips", lambda: [("127.0.0.1", "lo"), *adapters.items()])
    monkeypatch.setattr(addresses, "_default_route", lambda: routed)
    return addresses.lan_addresses()


@pytest.mark.parametrize(
    "virtual",
    [
        *"bridge100 utun4 feth2107 vmnet8 docker0 br-0a1b virbr0 lxdbr0 wg0 tap0 zt5u4y".split(),
        "tailscale0",
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
        "WireGuard Tunnel",
        "TAP-Windows Adapter V9",
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
    ],
)
@pytest.mark.parametrize("routed", ["10.0.0.7", "192.168.2.1", None])
def test_a_virtual_adapter_comes_last_even_with_the_default_route(monkeypatch, virtual, routed):
    found = computer(monkeypatch, {"192.168.2.1": virtual, "10.0.0.7": "en0"}, routed)
    assert [address.ip for address in found] == ["10.0.0.7", "192.168.2.1"]


WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"


@pytest.mark.parametrize(
    ("adapters", "routed", "chosen"),
    [
        ({"192.168.9.1": "eth0", "10.0.0.7": WIFI}, "10.0.0.7", "10.0.0.7"),
        ({"10.0.0.7": WIFI, "192.168.9.1": "eth0"}, None, "192.168.9.1"),
        ({"172.20.0.1": "Hyper-V", "10.0.0.7": "Hyper-V #2"}, "10.0.0.7", "10.0.0.7"),
        ({"172.17.0.1": "docker0", "169.254.3.4": WIFI}, None, None),
        ({"11.0.0.7": "eth0"}, "11.0.0.7", None),
    ],
    ids=["default route", "no route", "all virtual", "offline", "public"],
)
def test_the_likeliest_address(monkeypatch, adapters, routed, chosen):
    assert addresses.likeliest(computer(monkeypatch, adapters, routed)) == chosen


def test_an_address_that_is_not_this_computers_is_refused_with_those_that_are(
    monkeypatch, tmp_path
):
    computer(monkeypatch, {"10.0.0.7": "en0", "10.8.0.2": "wg0"}, None)
    with pytest.raises(CannotStart, match=r"“10.0.0.8” is not .* It has: 10.0.0.7, 10.8.0.2"):
        Server(Config(sqlite_url(tmp_path), port=0, lan_address="10.0.0.8"))


def test_windows_gets_winloop(monkeypatch):
    monkeypatch.setitem(sys.modules, "winloop", SimpleNamespace(new_event_loop=lambda: "winloop"))
    monkeypatch.setattr(event_loop, "sys", SimpleNamespace(platform="win32"))
    assert event_loop.new_loop() == "winloop"


def test_without_uvloop_the_room_has_asyncios_loop(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    loop = event_loop.new_loop()
    loop.close()
    assert isinstance(loop, asyncio.SelectorEventLoop)
