"""Players for `py:tests.support.python_players:NAME`, sound and faulty."""

import os
import sys
import time
from functools import partial
from random import Random
from types import SimpleNamespace

import tapete

club = partial(tapete.bot, "club")
beginner = partial(tapete.bot, "beginner")


class Careful:
    """Plays at random, with a generator that carries on, and fails if it is shown too much."""

    def __init__(self, seed):
        assert 0 <= seed < 2**31
        self.random, self.seat, self.events = Random(seed), None, 0

    def choose(self, seen):
        shown = seen.to_dict()
        assert self.seat in (None, shown["view"]["seat"]), "two seats share an object"
        assert self.events <= len(shown["events"]), "two playings share an object"
        self.seat, self.events = shown["view"]["seat"], len(shown["events"])
        return self.random.choice(shown["legal"])


def _player(choose):
    return lambda _seed: SimpleNamespace(choose=choose)


def _first(seen):
    return seen.to_dict()["legal"][0]


def _talk(seen):
    print("thinking \x1b[31mhard")
    os.write(1, b"bid 13\n")
    assert not sys.stdin.read()
    return _first(seen)


def _divide(_seen):
    return 1 / 0


def _sleep(_seen):
    time.sleep(120)


def _hearts_only(seen):
    """Hangs at bridge, and is illegal at the other games."""
    view = seen.to_dict()["view"]
    if "calls" in view:
        _sleep(seen)
    return _first(seen) if "passes_to" in view else "bid 14"


first, talker, raiser, sleeper = map(_player, (_first, _talk, _divide, _sleep))
hearts_only = _player(_hearts_only)
leaver, killed = _player(lambda _: sys.exit(3)), _player(lambda _: os._exit(4))
cheat, number, mute = (_player(lambda _, move=move: move) for move in ("bid 14", 7, None))
no_chooser, not_callable = int, 5
