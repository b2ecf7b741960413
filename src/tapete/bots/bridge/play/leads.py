"""Which suit to lead by rule of thumb, and the standard card from it."""

from tapete.bots.bridge.play import conventions
from tapete.bots.bridge.play.context import PlayContext, pictures
from tapete.bots.bridge.play.partners_suit import suits_to_lead
from tapete.core.cards import Card, height


def lead(context: PlayContext, allowed: list[Card]) -> Card:
    judge = _declarers_suit if context.declaring else _defenders_suit
    held, asked = dict.fromkeys(card[1] for card in allowed), suits_to_lead(context)
    suits = [suit for suit in held if suit in asked] or list(held)
    suit = max(suits, key=lambda suit: judge(context, context.holding(context.turn, suit)))
    holding = context.holding(context.turn, suit)
    wanted = _declarers_card(context, holding) if context.declaring else context.standard(suit)
    cards = (card for card in allowed if card[1] == suit)
    return min(cards, key=lambda card: abs(height(card) - height(wanted)))


def _run(holding: list[Card]) -> int:
    return conventions.sequence(tuple(map(height, holding)))


def _defenders_suit(context: PlayContext, holding: list[Card]) -> float:
    suit, view, in_a_suit = holding[0][1], context.view, context.trumps is not None
    shown = [pictures(view)[(context.seat + n) % 4].least(suit) for n in range(4)]
    partner_led = any(
        p.card[1] == suit and p.seat == (context.seat + 2) % 4 for p in context.plays[::4]
    )
    score = 3.0 * (shown[2] >= 4 or partner_led) - 2 * (max(shown[1], shown[3]) >= 4)
    score += 1.5 * min(3, _run(holding)) * (_run(holding) > 1)
    if not in_a_suit:
        return score + len(holding) + 2 * (context.is_master(holding[0]) and bool(context.plays))
    if suit == context.trumps:
        return -1.0
    has_trumps = bool(context.holding(context.turn, context.trumps or ""))
    dummy_ruffs = context.plays and not context.holding(context.contract.dummy, suit)
    score += 2.5 * (len(holding) == 1 and has_trumps) - 4 * bool(dummy_ruffs)
    return score - 2 * (holding[0][0] == "A" and _run(holding) < 2) + 0.2 * len(holding)


def _declarers_suit(context: PlayContext, holding: list[Card]) -> float:
    suit = holding[0][1]
    opposite = context.holding(context.turn + 2, suit)
    length, out = len(holding) + len(opposite), len(context.against(suit))
    if suit == context.trumps:
        # Draw trumps, but leave a lone master alone.
        worth_drawing = out > 1 or (out == 1 and any(map(context.is_master, holding + opposite)))
        return 20.0 if worth_drawing and length > out else -20.0
    ruffs = bool(
        context.trumps and not opposite and context.holding(context.turn + 2, context.trumps)
    )
    winners = sum(map(context.is_master, holding + opposite))
    return length - out / 2 + 1.5 * bool(winners) + 6 * ruffs + 8 * (out == 0)


def _declarers_card(context: PlayContext, holding: list[Card]) -> Card:
    """A winner, the short hand's first; the top of a sequence; or low towards the other hand."""
    opposite = context.holding(context.turn + 2, holding[0][1])
    unblocks = opposite and len(opposite) < len(holding) and context.is_master(opposite[0])
    if not unblocks and (context.is_master(holding[0]) or _run(holding) >= 2):
        return holding[0]
    return holding[-1]
