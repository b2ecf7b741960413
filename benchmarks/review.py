"""How long a deal's review takes through a room's routes, from a room that has just started."""

import argparse
import socket
import statistics
import subprocess
import sys
import tempfile
import time

import httpx

import tapete


def record(game: str, seed: int) -> str:
    """One deal between beginners, whose mistakes take the longest to judge."""
    match, bot = tapete.new(game, seed=seed, deals=1), tapete.bot("beginner", seed=seed)
    while not match.over:
        if match.waiting:
            match.play(match.waiting[0], str(bot.choose(match.seen_by(match.waiting[0]))))
        else:
            match.timeout()
    return match.record()


def seconds(http: httpx.Client, text: str) -> tuple[float, float]:
    """Until the deal can be stepped through, and until its last verdict."""
    path = f"/api/tables/{http.post('/api/records', content=text).json()}/reviews/1/0"
    began = time.perf_counter()
    judged = http.get(path).raise_for_status().json()["judged"]
    shown = time.perf_counter() - began
    while len(judged["verdicts"]) < len(judged["decisions"]):
        judged = http.post(f"{path}/judge").raise_for_status().json()
    return shown, time.perf_counter() - began
