"""Positions from cheap play, with now and then a random move to reach the odd ones."""

from random import Random

import tapete
from tapete.bots import ROSTERS


def legal_moves(seen):
    return [move for offer in seen.offers if offer.verb != "claim" for move in offer.moves()]


def positions(game, preset, seed, **options):
    """Each decision of a match: its snapshot, what the seat has seen, and a club player's move."""
    match, random = tapete.new(game, preset, seed=seed, **{"deals": 1, **options}), Random(seed)
    club = ROSTERS[game].quick or ROSTERS[game].levels["club"]
    while match.waiting:
        snapshot = match._snapshot
        racers = [seat for seat in snapshot.pending.may if game == "cuadrado"]
        seat = random.choice(racers if racers and random.random() < 0.3 else match.waiting)
        seen = match.seen_by(seat)
        move = club(seen, seed)
        yield snapshot, seen, move
        if move and move.verb not in ("call", "draw") and random.random() < 0.1:
            move = random.choice(legal_moves(seen))
        if move:
            match.play(seat, str(move))
