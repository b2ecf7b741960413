"""Stored records must replay to the same result in every later release. Never regenerate them."""

import pytest

import tapete
from tests.support.process import ROOT

SCORES = {
    "hearts": (4, 13, 15, 20),
    "cuadrado": (18, 32, 27, 9),
    "bridge": (0, 860, 0, 860),
    "spades": (-19, 143, -19, 143),
}


@pytest.mark.parametrize("game", SCORES)
def test_a_stored_record_replays(game):
    match = tapete.load((ROOT / f"tests/fixtures/{game}.jsonl").read_text("utf-8"))
    assert (match.over, match.scores) == (True, SCORES[game])
