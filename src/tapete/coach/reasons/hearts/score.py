"""Why a card is right for the bonus card, or for the match."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card

RULES: Rulebook[HeartsPosition, Card] = Rulebook(card_of)


@RULES.rule("match")
def _play_on(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    view, taker = at.view, at.leader_after(other)
    if taker is None or taker == at.seat or at.leader_after(card) != taker or view.rules.deals:
        return None
    totals = [score + seat.points for score, seat in zip(view.scores, view.seats, strict=True)]
    before, target = totals[taker] + at.at_stake, view.rules.target
    ends = max(*totals, before + at.cost(card)) < target <= before + at.cost(other)
    if ends and totals[at.seat] > min(totals):
        return because("hearts-play-on", taker, other=other, target=target)
    return None


@RULES.rule("bonus")
def _take_bonus(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    bonus = at.rules.bonus
    if not bonus or not at.goes_ahead(card) or at.at_stake + at.cost(card) >= 0:
        return None
    if card == bonus and at.must_win(card):
        return because("hearts-bonus-cash", bonus=bonus)
    surer = not at.goes_ahead(other) or (is_above(card, other) and not at.must_win(other))
    if surer and any(play.card == bonus for play in at.trick):
        return because("hearts-bonus-take", card=card, bonus=bonus)
    return None


@RULES.rule("bonus")
def _keep_bonus(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if other == at.rules.bonus and not at.must_win(other):
        return because("hearts-bonus-keep", bonus=other)
    return None


@RULES.rule("bonus")
def _keep_catcher(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    bonus = at.rules.bonus
    waiting = bonus and bonus in at.out[bonus[1]] and at.at_stake <= 0
    if bonus and waiting and is_above(other, bonus) and not is_above(card, bonus):
        return because("hearts-bonus-catcher", other=other, bonus=bonus)
    return None
