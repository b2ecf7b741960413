"""Every preset and size of table, and seeded mixes of options."""

from random import Random

import pytest

import tapete
from tapete.core.snapshot import Snapshot
from tapete.games import GAMES


def mixed_options(game, number):
    random = Random(f"{game.name}/{number}")
    while True:
        offered = [option for option in game.options if option.offered and option.name != "deals"]
        options = {o.name: random.choice(o.offered) for o in offered if random.random() < 0.7}
        try:
            Snapshot.open(game, None, options)
        except tapete.BadRules:
            continue
        return options


def tables(*names):
    return [table for name in names or GAMES for table in tables_of(GAMES[name])]


def tables_of(game):
    for preset in game.presets:
        yield pytest.param((game.name, preset, {}), id=f"{game.name}-{preset}")
    sizes = next(option for option in game.options if option.name == "seats")
    for seats in range(sizes.least, sizes.most + 1) if sizes.offered else ():
        yield pytest.param((game.name, None, {"seats": seats}), id=f"{game.name}-{seats}")
    for number in range(sum(bool(option.offered) for option in game.options)):
        options = mixed_options(game, number)
        yield pytest.param((game.name, None, options), id=f"{game.name}-mix{number}")
