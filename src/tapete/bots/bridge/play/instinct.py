"""What a card tends to cost, judged from its own suit alone by a small learnt network.

`tools/train_card_play.py` makes the weights.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tapete.bots.bridge.play.bits import WHOLE_SUIT
from tapete.bots.bridge.play.scene import DUMMY, Scene

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

WEIGHTS = "instinct.npz"
LAYERS = 3
_HEIGHTS = np.arange(16)
_TOP_CARDS = 6
# A freak hand must not overflow the odds that are made from its costs.
_WIDEST = 3


@cache
def weights() -> Mapping[str, Floats]:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file:
        return dict(np.load(file))


def held(scene: Scene, holdings: Ints) -> NDArray[np.bool_]:
    """By holding and height, the cards of the hand on turn.

    The holdings are that hand's; or declarer's, when dummy is on turn.
    """
    playing = np.full_like(holdings, scene.dummy) if scene.role == DUMMY else holdings
    return playing[:, None] >> _HEIGHTS & 1 > 0


def costs(scene: Scene, holdings: Ints) -> Floats:
    """In tricks, up to a constant, for the cards that are `held`."""
    rows, heights = np.nonzero(held(scene, holdings))
    found = np.zeros((len(holdings), 16), np.float32)
    inputs = features(np.tile(np.array(scene), (len(rows), 1)), holdings[rows], heights)
    found[rows, heights] = layers(weights(), inputs)[-1][:, 0]
    # Rounded, so that one processor's last digits seldom choose another card than another's.
    return found.clip(-_WIDEST, _WIDEST).round(3)


def layers(network: Mapping[str, Floats], inputs: Floats) -> list[Floats]:
    """The inputs, then each layer's output."""
    outputs = [inputs]
    for layer in range(LAYERS):
        total = outputs[-1] @ network[f"weight{layer}"] + network[f"bias{layer}"]
        outputs.append(np.maximum(total, 0) if layer < LAYERS - 1 else total)
    return outputs


def features(scenes: Ints, holdings: Ints, heights: Ints) -> Floats:
    """A row for each scene, holding and card."""
    field = dict(zip(Scene._fields, scenes.T, strict=True))
    from_dummy, to_beat = field["role"] == DUMMY, field["to_beat"]
    own = np.where(from_dummy, field["dummy"], holdings)
    other = np.where(from_dummy, holdings, field["dummy"])
    live = WHOLE_SUIT & ~(field["gone"] | field["lying"])
    out = live & ~(own | other)
    above, below, over_best = -2 << heights, (1 << heights) - 1, -2 << to_beat
    next_up, next_down = live & above & -(live & above), _highest(live & below)
    after_that = _highest(live & below & ~next_down)

    def count(cards: NDArray[Any]) -> Ints:
        return np.asarray(np.bitwise_count(cards), np.int64)

    flags = [field[name] for name in ("no_trumps", "partner_wins", "is_trumps", "is_led")]
    flags += [heights > to_beat, field["tricks_done"] + field["place"] == 0]
    flags += [field[name] == n for name in ("role", "place", "opener") for n in range(4)]
    flags += [field[name] < 0 for name in ("left", "partner", "right")]
    flags += [field[name] > 3 for name in ("left", "partner", "right")]
    flags += [hand & card > 0 for hand in (own, other) for card in (next_up, next_down, after_that)]
    for _ in range(_TOP_CARDS):
        top = _highest(live)
        flags += [own & top > 0, other & top > 0]
        live = live ^ top
    # Each count, with how many steps of it have a flag of their own.
    counts = [
        (count(own) - 1, 4),
        (count(other), 4),
        (count(out), 3),
        (count(own & above), 2),
        (count(own & below), 2),
        (count(other & above), 2),
        (count(out & above), 3),
        (count(out & over_best), 2),
        (count(other & over_best), 1),
        (count(own & over_best), 1),
        (count(own) - count(other) + 1, 2),
        (field["rounds"], 1),
        (field["dummys_trumps"], 1),
        (field["trumps_hidden"], 0),
        (field["tricks_done"], 0),
        (field["level"], 0),
        (heights - 8, 0),
    ]
    flags += [values > step for values, steps in counts for step in range(steps)]
    return np.array([*flags, *(values / 4 for values, _ in counts)], np.float32).T


def _highest(cards: Ints) -> Ints:
    return np.int64(1) << np.frexp(cards)[1] >> 1
