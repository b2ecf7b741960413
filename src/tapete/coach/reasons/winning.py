"""Why a card is the way to win tricks with a partner, in Spades and in bridge."""

from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import Partnership
from tapete.core.cards import Card, height

# What a lead is for, and what is wrong with another.
LEADING: Rulebook[Partnership, Card] = Rulebook(card_of)
AVOIDING: Rulebook[Partnership, Card] = Rulebook(card_of)
# Whether to win the trick; the maxims for a trick that is still open; and what to throw.
FOLLOWING: Rulebook[Partnership, Card] = Rulebook(card_of)
MAXIMS: Rulebook[Partnership, Card] = Rulebook(card_of)
DISCARDING: Rulebook[Partnership, Card] = Rulebook(card_of)

HONOUR, QUEEN = 10, 12


@LEADING.purpose("ruffs")
def _give_ruff(at: Partnership, card: Card) -> Phrase | None:
    partner_ruffs = at.ruffer(card[1], [at.partner]) is not None
    if partner_ruffs and at.ruffer(card[1], at.opponents) is None and not at.is_master(card):
        return because("give-ruff", suit=card[1])
    return None


@LEADING.purpose("winners")
def _cash(at: Partnership, card: Card) -> Phrase | None:
    shown = at.may_hold(at.partner, card[1]) if at.partner in at.hands else []
    is_overtaken = shown and is_above(shown[-1], card)
    is_spare_trump = card[1] == at.trumps and not at.theirs(card[1])
    if at.holds(card) and not is_overtaken and not is_spare_trump:
        return because("cash", card=card, suit=card[1])
    return None


@LEADING.purpose("ruffs")
def _singleton(at: Partnership, card: Card) -> Phrase | None:
    has_trumps = at.trumps and card[1] != at.trumps and at.holding(at.trumps)
    if (
        has_trumps
        and len(at.holding(card[1])) == 1
        and len(at.out[card[1]]) > 3
        and len(at.hand) > 4
    ):
        return because("singleton", card=card, suit=card[1])
    return None


@LEADING.purpose("leads")
def _sequence(at: Partnership, card: Card) -> Phrase | None:
    heads_a_run = height(card) >= HONOUR and at.has_equal_below(card)
    if heads_a_run and 0 < len(at.above(card)) <= 3 and not at.may_be_ruffed(card[1], at.opponents):
        below = next(held for held in at.holding(card[1]) if is_above(card, held))
        return because("sequence", card=card, below=below)
    return None


@AVOIDING.rule("ruffs")
def _avoid_ruff(at: Partnership, card: Card, other: Card) -> Phrase | None:
    ruffer = at.ruffer(other[1], at.opponents)
    if ruffer is not None and not at.may_be_ruffed(card[1], at.opponents):
        return because("avoid-ruff", ruffer, card=card, suit=other[1])
    return None


@AVOIDING.rule("honours")
def _not_from_an_honour(at: Partnership, card: Card, other: Card) -> Phrase | None:
    def exposed(suit: str) -> Card | None:
        """A guarded king or queen that has no card of the same worth beside it."""
        held = at.holding(suit)
        for honour in (c for c in held if height(c) >= QUEEN):
            alone = not any(at.are_equal(honour, c) for c in held if c != honour)
            if alone and 0 < len(at.above(honour)) < len(held):
                return honour
        return None

    # Declarer can lead towards an honour from the other hand, and need not wait.
    if at.partner in at.hands or other[1] == at.trumps or at.may_be_ruffed(card[1], at.opponents):
        return None
    top = at.holding(card[1])[0]
    is_solid = at.are_equal(card, top) and (at.is_master(card) or at.has_equal_below(top))
    if exposed(other[1]) and not exposed(card[1]) and (height(top) < QUEEN or is_solid):
        suits = dict.fromkeys(held[1] for held in at.hand if held[1] != at.trumps)
        honours = [LABELS[honour] for honour in map(exposed, suits) if honour]
        return because("wait", card=card, honours=", ".join(honours), count=len(honours))
    return None


@FOLLOWING.rule("honours")
def _partner_has_it(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or not at.partner_has_it() or at.goes_ahead(card) or not at.is_lowest(card):
        return None
    if at.goes_ahead(other) or (at.follows and is_above(other, card)):
        return because("partner-wins", top=at.best.card, other=other)
    return None


@FOLLOWING.rule("honours")
def _partners_is_as_good(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or not at.partner_is_winning() or at.goes_ahead(card) or not at.is_lowest(card):
        return None
    top = at.best.card
    if at.follows and is_above(other, top) and at.above(other) == at.above(top):
        return because("as-good", top=top, other=other)
    return None


@FOLLOWING.rule("ruffs")
def _ruff(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or not at.led or at.follows or not at.goes_ahead(card) or at.partner_has_it():
        return None
    if not at.goes_ahead(other):
        if at.best.card[1] == at.trumps:
            return because("overruff", card=card, top=at.best.card)
        return because("ruff", card=card, suit=at.led)
    for seat in set(at.later) - {at.partner} if is_above(card, other) else ():
        may_be_void = len(at.may_hold(seat, at.led)) <= (
            0 if seat in at.hands or at.is_master(card) else 3
        )
        between = (is_above(c, other) and is_above(card, c) for c in at.may_hold(seat, card[1]))
        if may_be_void and any(between):
            return because("ruff-high", seat, card=card, other=other, suit=at.led)
    return None


@FOLLOWING.rule("winners")
def _take(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or at.partner_has_it() or not at.takes(card) or at.takes(other):
        return None
    if not all(at.are_equal(card, lower) for lower in at.cheaper(card)):
        return None
    if at.partner_is_winning():
        return because("make-sure", card=card, top=at.best.card)
    return because("take", card=card, top=at.best.card, later=len(at.later))


@FOLLOWING.rule("honours")
def _enough(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or at.partner_has_it() or not at.goes_ahead(card) or not is_above(other, card):
        return None
    cheapest = all(at.are_equal(card, lower) for lower in at.cheaper(card))
    if cheapest and (at.holds(card) or not at.follows):
        return because("enough", card=card, top=at.best.card, other=other)
    return None


@FOLLOWING.rule("honours")
def _cannot_win(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or not at.follows or not at.is_lowest(card):
        return None
    if is_above(other, card) and not any(map(at.goes_ahead, at.legal)):
        code = "partner-ahead" if at.partner_is_winning() else "cannot-win"
        return because(code, top=at.best.card, other=other)
    return None


@MAXIMS.rule("honours")
def _third_hand_high(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if len(at.trick) != 2 or not at.follows or not at.goes_ahead(card) or at.holds(card):
        return None
    cheap = (c for c in at.may_hold(at.later[0], card[1]) if at.goes_ahead(c))
    gives_it_up = not at.partner_is_winning() and not at.goes_ahead(other)
    is_needed = gives_it_up or any(is_above(card, c) and is_above(c, other) for c in cheap)
    if at.is_highest(card) and is_needed:
        return because("third-high", card=card)
    return None


@MAXIMS.rule("honours")
def _second_hand_low(at: Partnership, card: Card, other: Card) -> Phrase | None:
    low = len(at.trick) == 1 and at.follows and at.is_lowest(card) and height(card) < HONOUR
    if low and (height(other) >= HONOUR or at.is_master(other)):
        return because("second-low", other=other)
    return None


def is_discard(at: Partnership, card: Card) -> bool:
    return not at.follows and card[1] != at.trumps


@DISCARDING.rule("ruffs")
def _keep_trumps(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or not is_discard(at, card) or other[1] != at.trumps:
        return None
    if not any(map(at.goes_ahead, at.legal)):
        return because("cannot-overruff", card=card, top=at.best.card)
    is_second = len(at.trick) == 1 and at.partner not in at.hands
    may_win = is_second and not at.is_top_against(at.best.card, [at.partner])
    if may_win and not at.is_master(card) and not at.may_be_ruffed(at.best.card[1], at.later[:1]):
        return because("leave-to-partner", card=card, top=at.best.card)
    return None


@DISCARDING.rule("winners")
def _keep_winner(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not is_discard(at, card) or not is_discard(at, other) or at.is_master(card):
        return None
    if at.is_lowest(card) and at.is_master(other) and at.ruffer(other[1], at.opponents) is None:
        return because("keep-winner", card=card, other=other, suit=other[1])
    return None


@DISCARDING.rule("honours")
def _keep_guard(at: Partnership, card: Card, other: Card) -> Phrase | None:
    def needs_them_all(suit: str) -> bool:
        top, *small = at.holding(suit)
        return height(top) > HONOUR and 0 < len(at.above(top)) == len(small)

    both = is_discard(at, card) and is_discard(at, other) and at.is_lowest(card)
    if both and needs_them_all(other[1]) and not needs_them_all(card[1]):
        top, *small = at.holding(other[1])
        return because("keep-guard", card=card, honour=top, suit=top[1], guards=len(small))
    return None


@DISCARDING.purpose("ruffs")
def _make_a_void(at: Partnership, card: Card) -> Phrase | None:
    last = is_discard(at, card) and len(at.holding(card[1])) == 1 and not at.is_master(card)
    if last and at.trumps and at.holding(at.trumps) and len(at.live(card[1])) > 3:
        return because("discard-last", card=card, suit=card[1])
    return None


@DISCARDING.rule("honours")
def _nothing_to_protect(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not is_discard(at, card) or not is_discard(at, other) or not at.is_lowest(card):
        return None
    own, kept = at.holding(card[1])[0], at.holding(other[1])[0]
    idle = height(own) < HONOUR and len(at.above(own)) >= len(at.holding(card[1]))
    if idle and height(kept) > HONOUR and len(at.above(kept)) < len(at.holding(other[1])):
        return because("discard-idle", card=card, suit=card[1], honour=kept)
    return None


@DISCARDING.rule("honours")
def _throw_low(at: Partnership, card: Card, other: Card) -> Phrase | None:
    low = is_discard(at, card) and at.is_lowest(card) and is_above(other, card)
    if low and height(other) >= HONOUR and at.above(card):
        return because("discard-low", card=card, other=other)
    return None
