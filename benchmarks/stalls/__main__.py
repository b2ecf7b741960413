"""`python -m benchmarks.stalls`, on loopback and on Linux. See docs/measurements.md."""

import argparse
import asyncio
import os
import resource
import statistics
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

import httpx
import psutil
import uvloop

from benchmarks.load.running import Served, paced
from benchmarks.load.targets import Room, RoomParty
from benchmarks.stalls import inputs, serve, user
from tapete.bots.kernel import COMPILER
from tapete.room.players.tokens import new_token

_TABLES_OF_PEOPLE = 9
_EXPERTS = {
    "rules": {"game": "hearts", "options": {"target": 10**6}},
    "settings": {"level": "expert", "speed": "fast"},
}


def _start(folder: str) -> tuple[psutil.Popen, str]:
    command = [sys.executable, "-m", serve.__name__, "--no-browser", "--port=0"]
    process = psutil.Popen(
        command, stdout=PIPE, text=True, env=os.environ | {"TAPETE_DATA": folder}
    )
    words = process.stdout.readline().split()
    return process, next(word for word in words if word.startswith("http"))


async def _visit(served: Served, waits_ms: list[float], megabytes: list[float]) -> None:
    """A new visitor twice a second, and the memory of all the room's processes."""

    def memory() -> float:
        total = 0
        for process in (served.process, *served.process.children()):
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
        return total / 1e6

    while True:
        began = time.perf_counter()
        answer = await served.http.get("/api/tables", headers={"cookie": f"tapete={new_token()}"})
        answer.raise_for_status()
        waits_ms.append(1000 * (time.perf_counter() - began))
        megabytes.append(await asyncio.to_thread(memory))
        await asyncio.sleep(0.5)


async def _play(served: Served, parties: Sequence[RoomParty], seconds: int) -> tuple[float, float]:
    """Prints what the people saw, and returns when it began and ended."""
    began, lists, megabytes = time.time(), list[float](), list[float]()
    visiting = asyncio.create_task(_visit(served, lists, megabytes))
    waits = (await paced(served, parties, seconds)).waits_ms
    if not visiting.cancel():
        visiting.result()
    cuts = statistics.quantiles(waits, n=100)
    print(
        f"  {len(waits)} moves: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms,",
        end="",
    )
    print(f" slowest {max(waits):.0f} ms")
    print(
        f"  a visitor's list: median {statistics.median(lists):.0f} ms, slowest {max(lists):.0f} ms"
    )
    print(f"  memory of all its processes: at most {max(megabytes):.0f} MB", flush=True)
    return began, time.time()


async def _measure(
    process: psutil.Popen, url: str, event: inputs.Event, folder: Path, seconds: int
) -> None:
    control, theirs = get_context("spawn").Pipe()
    heavy = get_context("spawn").Process(target=user.run, args=(url, event, theirs), daemon=True)
    heavy.start()
    theirs.close()
    await asyncio.to_thread(control.recv)
    fresh = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60, limits=fresh) as http:
        served = Served(process, http)
        parties = [await Room().seat(http, number) for number in range(_TABLES_OF_PEOPLE)]
        parties.append(await RoomParty.gather(http, _EXPERTS, people=1))
        print("Before:")
        periods = {"before": await _play(served, parties, seconds // 2)}
        control.send("start")
        print("With every heavy input at once:")
        periods["meanwhile"] = await _play(served, parties, seconds)
    control.send("report")
    outcomes = await asyncio.to_thread(control.recv)
    began = time.perf_counter()
    process.terminate()
    status = await asyncio.to_thread(process.wait)
    print(f"SIGTERM: {time.perf_counter() - began:.1f} s, status {status}")
    control.send("report")
    last = await asyncio.to_thread(control.recv) - outcomes
    for title, found in (("The heavy user got", outcomes), ("And after SIGTERM", last)):
        print(
            f"{title}:",
            *(f"{what}: {n} × {how}" for (what, how), n in sorted(found.items())),
            sep="\n  ",
        )
    for name, period in periods.items():
        share, decisions = serve.work_kept(folder, *period)
        print(f"Experts did {share:.0%} of their work {name}, in {decisions} decisions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120)
    seconds = parser.parse_args().seconds
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    COMPILER.run()
    with TemporaryDirectory() as folder:
        event = uvloop.run(inputs.store_event(Path(folder)))
        process, url = _start(folder)
        try:
            uvloop.run(_measure(process, url, event, Path(folder), seconds))
        finally:
            with suppress(psutil.Error):
                process.kill()


if __name__ == "__main__":
    main()
