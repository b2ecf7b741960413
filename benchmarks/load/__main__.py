"""`python -m benchmarks.load [tables|deals|experts]`, on loopback. See docs/measurements.md."""

import argparse
import asyncio
import gc
import resource
from functools import partial
from importlib import import_module

import uvloop

from benchmarks.load.running import Figures, paced, seated, serving
from benchmarks.load.targets import Bare, Room, RoomParty, Target

_DEALS, _TABLES_FOR_DEALS = 12, 100
_EXPERT_TABLES = 50
_EXPERT_GAMES = ("hearts", "bridge", "spades")


async def _measure(name: str, target: Target, tables: int, every: float, seconds: int) -> Figures:
    async with serving(target) as served:
        parties = await seated(partial(target.seat, served.http), tables)
        # Until the first quick pings are over. The client's own pauses are not the server's.
        await asyncio.sleep(2)
        gc.disable()
        figures = await paced(served, parties, seconds, every)
        gc.enable()
    print(f"{name}, {tables} tables: {figures}", flush=True)
    return figures


async def _tables(tables: int, seconds: int, peer: str | None) -> None:
    others: dict[str, Target] = {"bare loop": Bare()}
    if peer:
        module, _, name = peer.partition(":")
        others[name] = getattr(import_module(module), name)()
    room = await _measure("room", Room(), tables, 1, seconds)
    await _measure("room", Room(), tables // 10, 1, seconds)
    for name, target in others.items():
        other = await _measure(name, target, tables, 1, seconds)
        print(f"  the room makes {room.rate / other.rate:.0%} as many moves per CPU-second")


async def _deals() -> None:
    """A match to 100 lasts about twelve deals."""

    async def play_deal(party: RoomParty, deal: int) -> int:
        before = party.moves
        while party.plays[await party.turn()]["deals"] < deal:
            await party.move()
        return party.moves - before

    async with serving(Room()) as served:
        parties = await seated(partial(Room().seat, served.http), _TABLES_FOR_DEALS)
        for deal in range(1, _DEALS + 1):
            before = served.cpu_seconds()
            moves = sum(await asyncio.gather(*(play_deal(party, deal) for party in parties)))
            spent = served.cpu_seconds() - before
            print(f"deal {deal}: {1e6 * spent / moves:.0f} µs a move", flush=True)


async def _experts(seconds: int) -> None:
    """One person and three experts at each table. The waits are the people's."""
    async with serving(Room()) as served:

        async def seat(number: int) -> RoomParty:
            rules = {"game": _EXPERT_GAMES[number % len(_EXPERT_GAMES)]}
            wanted = {"rules": rules, "settings": {"level": "expert"}}
            return await RoomParty.gather(served.http, wanted, people=1)

        figures = await paced(served, await seated(seat, _EXPERT_TABLES), seconds, 1)
        print(
            f"{_EXPERT_TABLES} tables of experts, {len(figures.waits_ms)} people's moves: {figures}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("tables", "deals", "experts"), nargs="?", default="tables")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--peer", metavar="MODULE:CLASS", help="Another server, as a `Target`.")
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    if given.part == "tables":
        uvloop.run(_tables(given.tables, given.seconds, given.peer))
    else:
        uvloop.run(_deals() if given.part == "deals" else _experts(given.seconds))


if __name__ == "__main__":
    main()
