"""Why a hand passes, where the auction says so whatever else it might call."""

from tapete.bots.bridge.bidding.natural.side import GAME, MINOR_GAME, SLAM
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.bridge.auction import Auction, span
from tapete.coach.reasons.rulebook import because
from tapete.games.bridge.auction import PASS

# In points: the least for an opening or a take-out double, a response and an overcall.
OPENING, _RESPONSE, _OVERCALL = 12, 6, 8


def reason(at: Auction) -> Phrase | None:
    position, hcp = at.position, at.hand.hcp
    if position.top_bid is None:
        said = Phrase("why-bridge-pass-opening", at.held("points") | {"long": int(at.longest >= 6)})
        return said if at.hand["points"] < OPENING else None
    is_asked = position.is_early or not (position.is_ours or position.in_game)
    if at.partner_has_bid and not at.has_bid and hcp < _RESPONSE and is_asked:
        is_freed = at.is_asked_to_bid and position.calls[-1] != PASS
        return because("bridge-pass-freed" if is_freed else "bridge-pass-response", hcp=hcp)
    return _in_our_contract(at) if position.is_ours else _in_their_auction(at)


def _in_our_contract(at: Auction) -> Phrase | None:
    position, last = at.position, at.position.partners_last
    (least, most), shown = position.partner.strength, position.own.strength
    is_past_notrump = position.level == 4 and position.strain in "CD"
    needed = SLAM if position.in_game else MINOR_GAME if is_past_notrump else GAME
    if not last or not at.partner_has_bid:
        return None
    if position.level < 6 and at.knows_partner and at.points + most < needed:
        code = "why-bridge-pass-no-slam" if position.in_game else "why-bridge-pass-no-game"
        return Phrase(code, at.held() | {"needed": needed, "partner": span((least, most))})
    if last.force == "invites":
        is_low = at.has_bid and shown[0] <= at.points <= sum(shown) / 2
        said = Phrase("why-bridge-pass-minimum", at.held() | {"shown": span(shown)})
        return said if is_low else None
    is_told = at.has_bid and at.points <= min(shown[1], shown[0] + 4)
    is_chosen = position.in_game or last.force == "final" or last.name == "compete"
    if is_told and is_chosen and last.call == position.top_bid:
        return because("bridge-pass-described")
    return None


def _in_their_auction(at: Auction) -> Phrase | None:
    position, hcp = at.position, at.hand.hcp
    if at.has_bid:
        least = position.own.strength[0]
        is_told = least and least <= at.points <= least + 2
        return Phrase("why-bridge-pass-told", at.held() | {"least": least}) if is_told else None
    most = _RESPONSE if at.partner_has_bid else OPENING
    if position.in_game and at.longest <= 6 and hcp <= most and not at.fit:
        return because("bridge-pass-their-game", hcp=hcp)
    if at.partner_has_bid:
        return None
    if hcp < _OVERCALL and at.longest <= 5:
        return because("bridge-pass-weak", hcp=hcp)
    if at.longest >= 5:
        return None
    if hcp < OPENING:
        return because("bridge-pass-no-suit", hcp=hcp)
    suit = max(position.their_suits, key=at.hand.lengths.__getitem__, default=None)
    if suit and at.hand.lengths[suit] >= 3:
        return because("bridge-pass-their-suit", suit=suit, held=at.hand.lengths[suit])
    return None
