"""What a defender's spot card tells partner. See docs/bridge-play.md for the methods."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.bridge.position import LATE, BridgePosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.trumps import HONOUR, QUEEN
from tapete.core.cards import Card, height

RULES: Rulebook[BridgePosition, Card] = Rulebook(card_of)


@RULES.rule("signals")
def _signal(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    held, scene = at.holding(card[1]), at.scene(card[1])
    if scene.is_trumps or scene.spent or len(at.hand) < LATE:
        return None
    if height(card) >= HONOUR or card != at.conventional(card[1]):
        return None
    top, is_high = held[0], card != held[-1]
    # The lowest card needs no signal to explain it against an honour, or against another suit.
    if not is_high and (other not in held or height(other) >= HONOUR):
        return None
    if not at.follows:
        if is_high:
            return because("bridge-discard-high", card=card, honour=top)
        return because("bridge-discard-low", card=card) if height(top) <= QUEEN else None
    if len(at.trick) == 2:
        if not is_high:
            return because("bridge-discourage", card=card) if height(top) < QUEEN else None
        if height(top) >= QUEEN:
            return because("bridge-encourage", card=card, honour=top)
        return because("bridge-echo", card=card) if at.holding(at.trumps or "") else None
    if is_high == (len(held) % 2 == 0):
        return because("bridge-count", card=card, length=len(held), parity=len(held) % 2)
    return None
