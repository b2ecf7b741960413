"""Getting out of a misunderstanding: a suit that the two hands may well not hold."""

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition
from tapete.games.bridge.auction import PASS, RANK, Call

_PLAYABLE = 7
# More than this, and partner cannot be expected to understand.
_MOST_TRIES = 2


def corrected(call: Call, hand: Hand, at: AuctionPosition) -> Call:
    """The call, unless it would leave the side in such a suit when it has a better one."""
    suit = call[1:] if call in RANK else at.strain if call == PASS and at.is_ours else "NT"
    if suit == "NT" or _tries(at) >= _MOST_TRIES:
        return call
    doubtful = call == PASS and _may_be_artificial(suit, at)
    if not (doubtful or _is_misread(suit, hand, at, call)):
        return call

    def fit(other: str) -> int:
        least, most = at.partner.lengths[other]
        return hand.lengths[other] + (3 if doubtful and other == suit else min(most, max(least, 2)))

    if fit(suit) >= _PLAYABLE - doubtful:
        return call
    others = [other for other in "SHDC" if other != suit and not at.belongs_to_them(other)]
    best = max(others, key=lambda other: 2 * fit(other) - at.cheapest(other), default=suit)
    strain = best if fit(best) >= max(_PLAYABLE + doubtful, fit(suit) + 2) else "NT"
    level = at.cheapest(strain)
    highest = GAME_LEVEL[strain] + (fit(suit) < 6 and strain != "NT")
    return f"{level}{strain}" if level <= highest else call


def _tries(at: AuctionPosition) -> int:
    """A try above game counts twice."""
    own = at.meanings[-4::-4]
    return sum(1 + (meaning.call > "5") for meaning in own if meaning.guessed)


def _is_misread(suit: str, hand: Hand, at: AuctionPosition, call: Call) -> bool:
    """Partner thinks that this hand has the suit, or has raised an artificial bid of it."""
    was_artificial = any(m.artificial and m.call[1:] == suit for m in at.meanings[-4::-4])
    is_raised = call == PASS and was_artificial and at.meanings[-2].guessed
    return is_raised or hand.lengths[suit] <= at.own.least(suit) - 2


def _may_be_artificial(suit: str, at: AuctionPosition) -> bool:
    """Partner has just named the suit, with a call that no bot makes or that has been doubled."""
    last, *earlier = at.meanings[-2::-4]
    is_new = not any(meaning.call[1:] == suit for meaning in earlier)
    is_odd = last.guessed or (at.is_doubled and last.natural and at.in_game)
    return is_odd and last.call == at.top_bid and last.name != "escape" and is_new
