"""No hidden card leaves the server: with other hidden cards, a seat gets the same bytes."""

from random import Random

import pytest

import tapete
from tapete.core.game import Act, Shuffled
from tapete.games import GAMES
from tests.support.scripts import random_step
from tests.support.secrets import disguise

pytestmark = pytest.mark.anyio

TABLES = [(game.name, preset) for game in GAMES.values() for preset in game.presets]
# Legal in some game or other, so that refusals are compared too.
TRIES = ("play QS", "play 2C", "pass AS KS QS", "peek 0", "call 7NT", "bid 3")


async def bytes_sent(build, game, preset, steps, seat):
    home = build(decks=[steps[0].cards])
    seats = tapete.new(game, preset).seats
    guests = await home.table(
        seats, game, preset, settings={"last_trick": True, "guest_is_partner": False}
    )
    watched = await home.join(guests[0].table_id) if seat is None else guests[seat]
    for step in steps[1:]:
        assert await guests[step.seat].move(str(step.move)) is None
        for _ in range(50):
            if watched.live.state.snapshot.inputs[-1] == step:
                break
            await home.clock.advance(0.1)
    for move in TRIES:
        await watched.move(move, token="none")
    watched.leave()
    back = await home.again(watched)
    sent = "\n".join(watched.raw + back.raw)
    return sent.replace(watched.table_id, "ID").replace(watched.table["code"], "CODE")


@pytest.mark.parametrize(("game", "preset"), TABLES)
@pytest.mark.parametrize("seat", [1, None])
async def test_a_seat_is_sent_the_same_bytes(build, game, preset, seat):
    for seed in range(40):
        match, random = tapete.new(game, preset, seed=seed), Random(seed)
        for _ in range(24):
            if not match.over:
                random_step(match, random)
        snapshot = match._snapshot
        real = list(snapshot.history())
        plain = snapshot.inputs and all(isinstance(step, Act) for step in real[1:])
        if plain and (other := disguise(snapshot, seat, random)):
            break
    else:
        raise AssertionError("no position could be disguised")
    assert isinstance(other[0], Shuffled)
    assert other[0] != real[0]
    sent = await bytes_sent(build, game, preset, real, seat)
    assert sent == await bytes_sent(build, game, preset, other, seat)
    assert '"refused"' in sent
