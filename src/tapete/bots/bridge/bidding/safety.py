"""Getting out of a misunderstanding, which only the hand that was misread can see."""

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition
from tapete.games.bridge.auction import PASS, RANK, Call

_PLAYABLE = 7


def corrected(call: Call, hand: Hand, at: AuctionPosition) -> Call:
    """The call, unless it would leave the side in a suit that partner wrongly thinks it holds."""
    suit = call[1:] if call in RANK else at.strain if call == PASS and at.is_ours else "NT"
    # One try is all that partner can be expected to understand.
    has_tried = any(meaning.guessed for meaning in at.meanings[-4::-4][:-1])
    if suit == "NT" or hand.lengths[suit] > at.own.least(suit) - 2 or has_tried:
        return call

    def fit(other: str) -> int:
        least, most = at.partner.lengths[other]
        return hand.lengths[other] + min(most, max(least, 2))

    if fit(suit) >= _PLAYABLE:
        return call
    others = [other for other in "SHDC" if other != suit and not at.belongs_to_them(other)]
    best = max(others, key=lambda other: 2 * fit(other) - at.cheapest(other), default=suit)
    strain = best if fit(best) >= max(_PLAYABLE, fit(suit) + 2) else "NT"
    level = at.cheapest(strain)
    return f"{level}{strain}" if level <= GAME_LEVEL[strain] + (fit(suit) < 5) else call
