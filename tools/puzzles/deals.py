"""Deals that bots play for the miner, and how a position of one is written down."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from tapete import bots
from tapete.coach.profiles import profile
from tapete.core.game import Act, Shuffled, Timeout
from tapete.core.moves import Move
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.games import GAMES
from tools.puzzles.valuing import expert_move

# Dealers, passes and vulnerabilities come round within this many deals.
_CYCLE = 16


@dataclass(frozen=True, slots=True)
class Turn:
    snapshot: Snapshot
    seat: int
    played: Move


def options_for(game: str, seed: int) -> dict[str, Any]:
    roster = bots.roster(game)
    preset = GAMES[game].presets[roster.arena_preset] if roster.arena_preset else {}
    rules = Snapshot.open(GAMES[game], None, preset).rules
    return {**preset, **roster.deal_options(rules, 1 + seed % _CYCLE)}


def turns(game: str, seed: int) -> Iterator[Turn]:
    """The moves of a match's first deal, until it ends or its cards are shuffled again."""
    snapshot = Snapshot.open(GAMES[game], None, options_for(game, seed))
    assert snapshot.pending.shuffle
    snapshot, _ = snapshot.apply(Dealer(seed).shuffle(snapshot.pending.shuffle))
    while not (snapshot.finished or snapshot.pending.shuffle):
        pending = snapshot.pending
        seats = (*(seat for seat in pending.may if seat not in pending.must), *pending.must)
        acts = (Act(seat, move) for seat in seats if (move := _choose(snapshot, seat, seed)))
        if act := next(acts, None):
            yield Turn(snapshot, act.seat, act.move)
        snapshot, _ = snapshot.apply(act or Timeout())


def _choose(snapshot: Snapshot, seat: int, seed: int) -> Move | None:
    """An expert's network plays well with no search. The bridge expert has none."""
    seen = snapshot.seen_by(seat)
    if seen.game == "bridge":
        return bots.roster("bridge").levels["club"](seen, seed)
    return expert_move(seen, seed, 0)


def written(snapshot: Snapshot) -> tuple[str, str]:
    """The pack and the moves so far, as in a lesson's script."""
    shuffled, *steps = snapshot.inputs
    assert isinstance(shuffled, Shuffled)
    lines = [_line(step) if isinstance(step, Act) else "timeout" for step in steps]
    runs, script = profile(snapshot.game.name).scripted_in_runs, []
    for verb, group in groupby(lines, lambda line: line.split()[0]):
        run = list(group)
        script += [" ".join([verb, *(line.split()[1] for line in run)])] if verb in runs else run
    return " ".join(shuffled.cards), ", ".join(script)


def _line(act: Act) -> str:
    return f"{act.seat}: {act.move}" if act.move.verb == "snap" else str(act.move)
