"""A registered game is known to every part that docs/adding-a-game.md lists."""

import re

import pytest

from tapete.bots import ROSTERS
from tapete.coach.reasons import TEACHERS
from tapete.coach.review.diagrams import SKETCHES
from tapete.games import GAMES
from tapete.pettingzoo.environment import ENCODINGS
from tests.support.process import ROOT

PAGE = (ROOT / "web/src/games/index.ts").read_text("utf-8")
REGISTRIES = {
    "bots": ROSTERS,
    "coach/reasons": TEACHERS,
    "coach/review/diagrams": SKETCHES,
    "pettingzoo": ENCODINGS,
    "web/src/games": re.findall(r'from "\./(\w+)"', PAGE),
}


@pytest.mark.parametrize("part", REGISTRIES)
def test_a_part_has_every_game_and_no_other(part):
    assert set(REGISTRIES[part]) == set(GAMES)
