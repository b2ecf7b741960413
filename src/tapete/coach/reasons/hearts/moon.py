"""Why a move helps to shoot the moon, or to stop it."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card, height

PASSING: Rulebook[HeartsPosition, tuple[Card, ...]] = Rulebook(lambda move: move.args)
SHOOTING: Rulebook[HeartsPosition, Card] = Rulebook(card_of)
STOPPING: Rulebook[HeartsPosition, Card] = Rulebook(card_of)


@PASSING.rule("moon")
def _keep_strength(
    at: HeartsPosition, cards: tuple[Card, ...], other: tuple[Card, ...]
) -> Phrase | None:
    def weakness(given: tuple[Card, ...]) -> int:
        return sum(map(height, given))

    return because("hearts-moon-pass") if weakness(cards) < weakness(other) else None


@SHOOTING.rule("moon")
def _take(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    surer = not at.goes_ahead(other) or (is_above(card, other) and not at.must_win(other))
    if at.trick and at.goes_ahead(card) and surer:
        return because("hearts-moon-take" if at.must_win(card) else "hearts-moon-try", card=card)
    return None


@SHOOTING.rule("moon")
def _keep_points(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.cost(other) > 0 >= at.cost(card) and not at.goes_ahead(other):
        return because("hearts-moon-keep", other=other)
    return None


@SHOOTING.rule("moon")
def _run(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if not at.trick and at.must_win(card) and not at.must_win(other):
        return because("hearts-moon-run", card=card)
    return None


@SHOOTING.rule("moon")
def _hide_hearts(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if not at.trick and at.must_win(card) and other[1] == "H" != card[1]:
        return because("hearts-moon-hearts-last", card=card)
    return None


@SHOOTING.rule("moon")
def _drive(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    higher = sum(is_above(out, card) for out in at.out[card[1]])
    bold = not at.trick and 0 < higher <= 2 and at.share_beaten(card) >= 1 / 2
    if bold and not at.must_win(card) and not at.are_equal(card, other):
        return because("hearts-moon-drive", card=card, higher=higher)
    return None


@SHOOTING.rule("moon")
def _lose_early(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    clean = at.is_clean and not at.cost(card)
    keeps_better = at.share_beaten(other) > max(1 / 2, at.share_beaten(card))
    if clean and keeps_better and not at.must_win(card):
        return because("hearts-moon-loser", card=card, other=other)
    return None


@SHOOTING.rule("moon")
def _keep_long_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    def is_long(suit: str) -> bool:
        return len(at.holding(suit)) > len(at.out[suit]) > 0

    suit, is_loser = other[1], at.is_clean and not at.cost(card) and at.share_beaten(card) < 1 / 2
    if is_loser and is_long(suit) and not is_long(card[1]):
        counts = {"held": len(at.holding(suit)), "out": len(at.out[suit])}
        return because("hearts-moon-long", None, card=card, suit=suit, **counts)
    return None


def _has_points(at: HeartsPosition, card: Card) -> bool:
    return any(at.cost(c) > 0 for c in (card, *(play.card for play in at.trick)))


def _stops(at: HeartsPosition, card: Card) -> bool:
    return at.goes_ahead(card) and _has_points(at, card)


@STOPPING.rule("moon")
def _take_a_point(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.threat is None or not _stops(at, card):
        return None
    is_best_try = at.must_win(card) or at.is_highest(card)
    by_choice = bool(at.trick) and is_best_try and not at.goes_ahead(other)
    surer = at.must_win(card) and not (_stops(at, other) and at.must_win(other))
    if by_choice or surer:
        return because("hearts-stop-take", at.threat, card=card)
    return None


@STOPPING.rule("moon")
def _give_a_point(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    beaten = at.threat not in at.later and at.leader_after(card) not in (None, at.threat, at.seat)
    is_first_point = at.cost(card) > 0 and not _has_points(at, other)
    if at.threat is not None and at.rules.packs == 1 and beaten and is_first_point:
        return because("hearts-stop-give", at.threat, card=card)
    return None


@STOPPING.rule("moon")
def _keep_a_stopper(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.threat is None or not at.trick or at.goes_ahead(other) or at.goes_ahead(card):
        return None
    # Keeping the more dangerous card has no other purpose.
    stronger = at.share_beaten(other) > at.share_beaten(card) or other[1] == "H" != card[1]
    can_win = at.lower(other) and at.share_beaten(other) >= 1 / 2
    if stronger and can_win and at.is_highest(other) and not at.is_costly_spade(card):
        return because("hearts-stop-keep", at.threat, card=card, other=other)
    return None


@STOPPING.rule("moon")
def _hold_hearts(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    discards = at.trick and not at.follows and not at.is_costly_spade(card)
    may_stop = other[1] == "H" != card[1] and at.lower(other)
    if at.threat is not None and discards and may_stop:
        return because("hearts-stop-hold", at.threat, card=card)
    return None
