"""Bidding with a part-score in a rubber, when less than the usual contract makes a game."""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.meaning import Leeway, Meaning
from tapete.bots.bridge.bidding.natural.side import SLAM
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition
from tapete.games.bridge.auction import PASS, RANK

# The calls whose height is chosen for the sake of game.
_FOR_GAME = ("game", "invite", "limit-raise", "jump-raise", "jump-rebid", "choice-of-games")
# Where a hand needs no more than a pass, it is first in line.
_FIRST = -20


def adjusted(meanings: list[Meaning], position: AuctionPosition) -> list[Meaning]:
    """The calls go no higher than game needs. Their usual forms stay, to be understood."""
    busy = {m.call for m in meanings if m.artificial or m.force in ("round", "game")}
    lowered = [_lowered(meaning, position, busy) for meaning in meanings]
    usual = [old for old, new in zip(meanings, lowered, strict=True) if old is not new]
    return [*_passes(position), *lowered, *usual]


def _passes(at: AuctionPosition) -> Iterator[Meaning]:
    """Partner's bid is game, the strain will do, and partner is too limited for a slam."""
    most = SLAM - 1 - at.partner.strength[1]
    if not at.has_game or at.must_bid or at.in_game or most < at.own.strength[0]:
        return
    passing = Meaning(PASS, "game-in-hand", (0, most), force="final", priority=_FIRST)
    if at.strain == "NT":
        yield passing._replace(tests=(("short-suits", 0, 0), ("longest", 0, 5)))
    else:
        yield passing._replace(lengths={at.strain: (max(0, 8 - at.partner.least(at.strain)), 13)})


def _lowered(meaning: Meaning, at: AuctionPosition, busy: set[str]) -> Meaning:
    call, strain = meaning.call, meaning.call[1:]
    if meaning.name not in _FOR_GAME or call not in RANK or int(call[0]) > GAME_LEVEL[strain]:
        return meaning
    has_bid = any(earlier != PASS for earlier in at.calls[-4::-4])
    if at.has_game and strain == at.strain and has_bid and not at.must_bid:
        return meaning._replace(call=PASS, name="game-in-hand", force="final", suit=None)
    enough = f"{max(at.game_level(strain), at.cheapest(strain))}{strain}"
    if enough >= call or enough in busy:
        return meaning
    return meaning._replace(call=enough, name="game", force="none", leeway=Leeway(2))
