"""Why these three cards and not those."""

from tapete.coach.phrases import Phrase, joined
from tapete.coach.reasons.hearts.position import FAIR_GUARDS, GUARDS, HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card, height, of_suit, without
from tapete.games.hearts.rules import QUEEN

Cards = tuple[Card, ...]
RULES: Rulebook[HeartsPosition, Cards] = Rulebook(lambda move: move.args)

# The highest card that can be counted on to duck.
_LOW = 6


def _only_in(cards: Cards, other: Cards) -> list[Card]:
    return sorted((card for card in cards if card not in other), key=height, reverse=True)


def _kept(at: HeartsPosition, cards: Cards, suit: str) -> list[Card]:
    return of_suit(without(at.hand, cards), suit)


def _is_top(at: HeartsPosition, cards: Cards, card: Card) -> bool:
    return not any(is_above(kept, card) for kept in _kept(at, cards, card[1]))


def _guards(at: HeartsPosition, cards: Cards) -> int:
    return sum(is_above(QUEEN, card) for card in _kept(at, cards, "S"))


def _low_cards(at: HeartsPosition, suit: str) -> int:
    return sum(height(held) <= _LOW for held in at.holding(suit))


def _keeps_as_bad(at: HeartsPosition, cards: Cards, card: Card) -> bool:
    """Whether a card that is kept is about as high as this one, with no more low cards under it."""
    kept = (c for c in without(at.hand, cards) if c[1] != "S" and height(c) >= height(card) - 1)
    return any(_low_cards(at, c[1]) <= _low_cards(at, card[1]) for c in kept)


def _for_those_given(at: HeartsPosition, cards: Cards) -> Phrase | None:
    """A reason to keep one card does not yet say why these three go."""
    said = (why(at, cards, ()) for why in (_void, _high_heart, _unguarded, _short))
    return next(filter(None, said), None)


@RULES.rule("passing")
def _queen(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    if QUEEN in _only_in(cards, other) and at.guards() < FAIR_GUARDS:
        return because("hearts-pass-queen", guards=at.guards())
    return None


@RULES.rule("passing")
def _catcher(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    catchers = [card for card in _only_in(cards, other) if is_above(card, QUEEN)]
    if catchers and QUEEN not in _kept(at, cards, "S") and at.guards() < FAIR_GUARDS:
        return because("hearts-pass-catcher", card=cards[0], guards=at.guards())
    return None


@RULES.rule("passing")
def _barely_guarded(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    high = [card for card in _only_in(cards, other) if card == QUEEN or is_above(card, QUEEN)]
    if high and QUEEN not in _kept(at, cards, "S") and at.guards() == FAIR_GUARDS:
        return because("hearts-pass-guarded", card=high[0], guards=at.guards())
    return None


@RULES.rule("passing")
def _guarded_queen(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    if QUEEN in _only_in(other, cards) and _guards(at, cards) >= FAIR_GUARDS:
        said = because("hearts-pass-keep-queen", guards=_guards(at, cards))
        return joined(said, _for_those_given(at, cards))
    return None


@RULES.rule("passing")
def _guarded_catcher(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    catchers = [card for card in _only_in(other, cards) if is_above(card, QUEEN)]
    if catchers and _guards(at, cards) >= FAIR_GUARDS:
        said = because("hearts-pass-keep-catcher", other=catchers[0], guards=_guards(at, cards))
        return joined(said, _for_those_given(at, cards))
    return None


@RULES.rule("bonus")
def _bonus(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    if at.rules.bonus in _only_in(other, cards):
        return because("hearts-pass-keep-bonus", bonus=at.rules.bonus)
    return None


@RULES.rule("passing")
def _low_spades(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    if _guards(at, other) < _guards(at, cards) == at.guards() <= GUARDS + 1:
        return because("hearts-pass-keep-spades")
    return None


@RULES.rule("passing")
def _void(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    for suit in "CDH":
        if not _kept(at, cards, suit) and _kept(at, other, suit):
            queen = "kept" if QUEEN in _kept(at, cards, "S") else "no"
            return because("hearts-pass-void", suit=suit, queen=queen)
    return None


@RULES.rule("passing")
def _deuce(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    rules, clubs = at.rules, _kept(at, cards, "C")
    opens = rules.opening != "free" and rules.packs == 1 and not rules.first_trick_points
    if opens and "2C" in _only_in(cards, other) and clubs and height(clubs[0]) >= 8:
        return because("hearts-pass-deuce", card="2C", other=clubs[0])
    return None


@RULES.rule("passing")
def _high_heart(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    hearts = of_suit(_only_in(cards, other), "H")
    if hearts and height(hearts[0]) >= 10 and _is_top(at, cards, hearts[0]):
        return because("hearts-pass-heart", card=of_suit(cards, "H")[0])
    return None


@RULES.rule("passing")
def _unguarded(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    for card in _only_in(cards, other):
        low, top = _low_cards(at, card[1]), of_suit(cards, card[1])[0]
        is_high = card[1] != "S" and height(card) >= 9 and _is_top(at, cards, card)
        if is_high and low <= 1 and not _keeps_as_bad(at, cards, top):
            return because("hearts-pass-high", card=top, suit=card[1], small=low)
    return None


@RULES.rule("passing")
def _low_card(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    given, instead = _only_in(other, cards), _only_in(cards, other)
    if given and instead and height(given[-1]) <= _LOW < height(instead[-1]):
        return because("hearts-pass-keep-low", card=instead[0], other=given[-1])
    return None


@RULES.rule("passing")
def _short(at: HeartsPosition, cards: Cards, other: Cards) -> Phrase | None:
    # One card fewer in a suit is no reason to keep a high spade.
    if any(card[1] == "S" and height(card) >= 12 for card in _only_in(other, cards)):
        return None
    # Nor is it the point of a pass that empties another.
    if _void(at, cards, ()):
        return None
    for suit in "CD":
        if (left := len(_kept(at, cards, suit))) in (1, 2) and left < len(_kept(at, other, suit)):
            return because("hearts-pass-short", suit=suit, left=left)
    return None
