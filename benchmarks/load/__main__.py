"""`python -m benchmarks.load [PART]`, on loopback. See docs/measurements.md."""

import argparse
import asyncio
import resource
from functools import partial
from importlib import import_module

import uvloop

from benchmarks.load.running import Figures, paced, seated, serving
from benchmarks.load.targets import Bare, Room, RoomParty, Target

# A match to 100 lasts about this long.
_LAST_DEAL = 12
_EXPERT_TABLES = 50
_EXPERT_GAMES = ("hearts", "bridge", "spades")


async def _measure(name: str, target: Target, tables: int, seconds: int) -> Figures:
    async with serving(target) as served:
        parties = await seated(partial(target.seat, served.http), tables)
        figures = await paced(served, parties, seconds)
    print(f"{name}, {tables} tables: {figures}", flush=True)
    return figures


async def _tables(tables: int, seconds: int, peer: str | None) -> None:
    others: dict[str, Target] = {"bare loop": Bare()}
    if peer:
        module, _, name = peer.partition(":")
        others[name] = getattr(import_module(module), name)()
    room = await _measure("room", Room(), tables, seconds)
    for name, target in others.items():
        other = await _measure(name, target, tables, seconds)
        print(f"  the room makes {room.rate / other.rate:.0%} as many moves per CPU-second")


async def _sizes(tables: int, seconds: int) -> None:
    for share in (0.1, 0.3, 1):
        await _measure("room", Room(), round(share * tables), seconds)
    await _measure("bare loop", Bare(), tables // 10, seconds)


async def _deals(tables: int, seconds: int) -> None:
    """The same tables at the same pace, in their first deal and in their last."""

    async def hurry(party: RoomParty) -> None:
        while party.plays[await party.turn()]["deals"] < _LAST_DEAL - 1:
            await party.move()

    async with serving(Room()) as served:
        parties = await seated(partial(Room().seat, served.http), tables)
        print(f"deal 1: {await paced(served, parties, seconds)}", flush=True)
        await asyncio.gather(*map(hurry, parties))
        print(f"deal {_LAST_DEAL}: {await paced(served, parties, seconds)}")


async def _experts(seconds: int) -> None:
    """One person and three experts at each table. The waits are the people's."""
    async with serving(Room()) as served:

        async def seat(number: int) -> RoomParty:
            rules = {"game": _EXPERT_GAMES[number % len(_EXPERT_GAMES)]}
            wanted = {"rules": rules, "settings": {"level": "expert"}}
            return await RoomParty.gather(served.http, wanted, people=1)

        figures = await paced(served, await seated(seat, _EXPERT_TABLES), seconds)
        print(
            f"{_EXPERT_TABLES} tables of experts, {len(figures.waits_ms)} people's moves: {figures}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ("tables", "sizes", "deals", "experts")
    parser.add_argument("part", choices=parts, nargs="?", default="tables")
    parser.add_argument("--tables", type=int, default=700)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--peer", metavar="MODULE:CLASS", help="Another server, as a `Target`.")
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    if given.part == "tables":
        uvloop.run(_tables(given.tables, given.seconds, given.peer))
    elif given.part == "experts":
        uvloop.run(_experts(given.seconds))
    else:
        uvloop.run((_sizes if given.part == "sizes" else _deals)(given.tables, given.seconds))


if __name__ == "__main__":
    main()
