"""How long `tapete` takes to answer on a new database, and how much memory it then holds."""

import socket
import statistics
import subprocess
import sys
import tempfile
import time

import httpx
import psutil

RUNS = 7
PATIENCE = 30


def start_once() -> tuple[float, float]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as data,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http,
    ):
        command = ["-m", "tapete", "--no-browser", "--port", str(port), "--data", data]
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
        try:
            while (seconds := time.perf_counter() - began) < PATIENCE:
                try:
                    http.get("/healthz").raise_for_status()
                except httpx.ConnectError:
                    time.sleep(0.01)
                    continue
                seconds = time.perf_counter() - began
                http.get("/api/room")
                http.post("/api/tables", json={"rules": {"game": "hearts"}, "start": True})
                room = psutil.Process(process.pid)
                memory = sum(p.memory_info().rss for p in (room, *room.children(recursive=True)))
                return seconds, memory / 1e6
            raise SystemExit(f"The room did not answer in {seconds:.0f} s.")
        finally:
            process.terminate()
            process.wait()


if __name__ == "__main__":
    times, sizes = zip(*(start_once() for _ in range(RUNS)), strict=True)
    print(f"first answer: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"resident memory with one table: {max(sizes):.0f} MB")
