"""Playing a card by rules of thumb, with no solver."""

from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.leads import lead
from tapete.core import tricks
from tapete.core.cards import Card, height


def choose(context: PlayContext, allowed: list[Card]) -> Card:
    """The natural card among those allowed."""
    if not context.trick:
        return lead(context, allowed)
    cards = sorted(allowed, key=height)
    best = tricks.leading(context.trick, context.trumps)
    winners = [card for card in cards if tricks.beats(card, best.card, context.trumps)]
    if cards[0][1] == context.trick[0].card[1]:
        return _follow(context, cards, winners, best)
    partner_wins = best.seat % 2 == context.turn % 2 and (
        len(context.trick) == 3 or context.is_master(best.card)
    )
    return winners[0] if winners and not partner_wins else _discard(context, cards)


def _follow(
    context: PlayContext, cards: list[Card], winners: list[Card], best: tricks.Play
) -> Card:
    position, suit = len(context.trick), cards[0][1]
    partner_leads = best.seat % 2 == context.turn % 2
    if winners and position == 1:
        # Second hand low, but cover an honour, and take a sure trick that might be ruffed later.
        if height(best.card) >= 11 or (
            context.trumps and not context.declaring and context.is_master(winners[-1])
        ):
            return winners[0] if height(best.card) >= 11 else _lowest_equal(context, winners)
    elif winners and position == 2:
        behind = (
            context.holding(context.turn + 1, suit)
            if (context.turn + 1) % 4 in context.hands
            else context.against(suit)
        )
        enough = [c for c in winners if all(height(c) > height(other) for other in behind)]
        held = all(height(best.card) > height(other) for other in behind)
        if not (partner_leads and (held or height(best.card) >= 11)):
            return enough[0] if enough else _lowest_equal(context, winners)
    elif winners and not partner_leads:
        return winners[0]
    return _signal(context, cards[0], cards)


def _lowest_equal(context: PlayContext, cards: list[Card]) -> Card:
    """Of the highest card and those that touch it, the lowest."""
    top = height(cards[-1])
    below = [height(other) for other in context.against(cards[-1][1]) if height(other) < top]
    return next(card for card in cards if height(card) > max(below, default=0))


def _signal(context: PlayContext, low: Card, allowed: list[Card]) -> Card:
    standard = context.standard(low[1])
    return standard if standard in allowed and not context.declaring else low


def _discard(context: PlayContext, cards: list[Card]) -> Card:
    def cost(card: Card) -> tuple[bool, bool, bool, int]:
        holding = context.holding(context.turn, card[1])
        above = sum(height(other) > height(holding[0]) for other in context.against(card[1]))
        unguards = height(holding[0]) >= 11 and len(holding) <= above + 1
        weak = height(holding[0]) < 12
        return (
            card[1] == context.trumps,
            context.is_master(card),
            unguards,
            height(card) - len(holding) - 3 * weak,
        )

    return _signal(context, min(cards, key=cost), cards)
