"""Why a card is the way to win tricks with a partner, in Spades and in bridge."""

from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import HONOUR, QUEEN, Partnership
from tapete.core.cards import Card, height

# What a lead is for, and what is wrong with another.
LEADING: Rulebook[Partnership, Card] = Rulebook(card_of)
AVOIDING: Rulebook[Partnership, Card] = Rulebook(card_of)
# Whether to win the trick; the maxims for a trick that is still open; and what to throw.
FOLLOWING: Rulebook[Partnership, Card] = Rulebook(card_of)
MAXIMS: Rulebook[Partnership, Card] = Rulebook(card_of)
DISCARDING: Rulebook[Partnership, Card] = Rulebook(card_of)


@LEADING.purpose("ruffs")
def _give_ruff(at: Partnership, card: Card) -> Phrase | None:
    partner_ruffs = not at.declaring and at.ruffer(card[1], [at.partner]) is not None
    if partner_ruffs and not at.may_be_ruffed(card[1], at.opponents) and not at.is_master(card):
        return because("give-ruff", suit=card[1])
    return None


@LEADING.purpose("winners")
def _cash(at: Partnership, card: Card) -> Phrase | None:
    is_overtaken = any(is_above(lowest, card) for lowest in at.opposite(card[1])[-1:])
    is_spare_trump = card[1] == at.trumps and not at.theirs(card[1])
    # With no more cards out than hidden hands, one of those is likely to have none.
    is_scarce = len(at.out[card[1]]) <= 4 - len(at.hands)
    risks_a_ruff = is_scarce and at.trumps and card[1] != at.trumps and at.theirs(at.trumps)
    if at.holds(card) and not is_overtaken and not is_spare_trump and not risks_a_ruff:
        return because("cash", card=card, suit=card[1])
    return None


@LEADING.purpose("ruffs")
def _singleton(at: Partnership, card: Card) -> Phrase | None:
    if at.declaring or height(card) >= QUEEN or len(at.hand) <= 4:
        return None
    if _gains_a_ruff(at, card) and len(at.out[card[1]]) > 3:
        return because("singleton", card=card, suit=card[1])
    return None


def _gains_a_ruff(at: Partnership, card: Card) -> bool:
    """Whether it is the last of a side suit, in a hand with a trump that is no winner anyway."""
    trumps = at.holding(at.trumps or "")
    is_last = card[1] != at.trumps and at.holding(card[1]) == [card]
    return is_last and not all(map(at.is_master, trumps))


@LEADING.purpose("leads")
def _sequence(at: Partnership, card: Card) -> Phrase | None:
    heads_a_run = not at.declaring and height(card) >= HONOUR and at.has_equal_below(card)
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
    if at.declaring or other[1] == at.trumps or at.may_be_ruffed(card[1], at.opponents):
        return None
    top = at.holding(card[1])[0]
    is_solid = at.are_equal(card, top) and at.has_equal_below(top)
    if exposed(other[1]) and not exposed(card[1]) and (height(top) <= HONOUR or is_solid):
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
        shown = [seat for seat in at.later if seat in at.hands and seat != at.partner]
        is_overruffed = at.ruffer(at.led, shown) is not None and not at.is_top_against(card, shown)
        if is_overruffed or any(map(at.takes, at.opposite(at.led) if at.later[1:] else [])):
            return None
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
    if at.should_wait(card) or not all(at.are_equal(card, lower) for lower in at.cheaper(card)):
        return None
    if at.partner_is_winning():
        return because("make-sure", card=card, top=at.best.card)
    return because("take", card=card, top=at.best.card, later=len(at.later))


@FOLLOWING.rule("honours")
def _enough(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or at.partner_has_it() or not at.goes_ahead(card) or not is_above(other, card):
        return None
    cheapest = all(at.are_equal(card, lower) for lower in at.cheaper(card))
    behind = [seat for seat in at.later if seat != at.partner]
    is_safe_ruff = not at.follows and not at.may_be_ruffed(at.trick[0].card[1], behind)
    if cheapest and (at.holds(card) or is_safe_ruff) and not at.should_wait(card):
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
    if not low or not at.goes_ahead(other):
        return None
    may_win = any(map(at.goes_ahead, at.may_hold(at.partner, card[1])))
    # The maxim is not for an honour that could be covered, nor, with no dummy, for a sure trick.
    is_cover = height(at.trick[0].card) >= HONOUR and not at.fourth_hand_covers()
    is_sure = len(at.hands) == 1 and at.takes(other)
    if (
        may_win
        and not is_cover
        and not is_sure
        and (height(other) >= HONOUR or at.is_master(other))
    ):
        return because("second-low", other=other)
    return None


def is_discard(at: Partnership, card: Card) -> bool:
    return not at.follows and card[1] != at.trumps


@DISCARDING.rule("ruffs")
def _keep_trumps(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not at.best or not is_discard(at, card) or other[1] != at.trumps or not at.is_spare(card):
        return None
    if not any(map(at.goes_ahead, at.legal)):
        return because("cannot-overruff", card=card, top=at.best.card)
    is_second = len(at.trick) == 1 and not at.declaring
    may_win = is_second and not at.is_top_against(at.best.card, [at.partner])
    if may_win and not at.is_master(card) and not at.may_be_ruffed(at.best.card[1], at.later[:1]):
        return because("leave-to-partner", card=card, top=at.best.card)
    return None


def is_spared_for(at: Partnership, card: Card, other: Card) -> bool:
    """Whether both are discards, of two suits, and the first costs its own suit nothing."""
    both = is_discard(at, card) and is_discard(at, other) and card[1] != other[1]
    return both and at.is_spare(card)


def _is_the_only_spare(at: Partnership, card: Card) -> bool:
    """What is kept explains a discard only if no other suit could have spared a card."""
    return not any(is_discard(at, c) and c[1] != card[1] and at.is_spare(c) for c in at.legal)


@DISCARDING.rule("honours")
def _keep_guard(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if is_spared_for(at, card, other) and at.needs_its_guards(other[1]):
        top, *small = at.holding(other[1])
        if _is_the_only_spare(at, card) or _is_idle(at, card[1]):
            return because("keep-guard", card=card, honour=top, suit=top[1], guards=len(small))
    return None


@DISCARDING.rule("winners")
def _keep_winner(at: Partnership, card: Card, other: Card) -> Phrase | None:
    is_spare = is_discard(at, card) and is_discard(at, other) and at.is_spare(card)
    if is_spare and at.is_winner(other) and _is_the_only_spare(at, card):
        return because("keep-winner", card=card, other=other, suit=other[1])
    return None


@DISCARDING.rule("ruffs")
def _make_a_void(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not is_spared_for(at, card, other) or _gains_a_ruff(at, other):
        return None
    has_a_loser = not at.declaring or not all(map(at.is_master, at.opposite(card[1])))
    if _gains_a_ruff(at, card) and has_a_loser and len(at.live(card[1])) > 3:
        return because("discard-last", card=card, suit=card[1])
    return None


def _is_idle(at: Partnership, suit: str) -> bool:
    """Whether the side's cards in sight can win nothing in a suit."""
    best, length = at.both(suit)[0], max(len(at.holding(suit)), len(at.opposite(suit)))
    return height(best) < HONOUR and len(at.above(best)) >= length


@DISCARDING.rule("honours")
def _nothing_to_protect(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if not is_spared_for(at, card, other) or not _is_idle(at, card[1]) or height(other) <= HONOUR:
        return None
    guards = sum(is_above(other, held) for held in at.hand)
    if len(at.above(other)) <= guards and not at.may_be_ruffed(other[1], at.opponents):
        top = int(at.is_master(other))
        return because("discard-idle", card=card, suit=card[1], honour=other, master=top)
    return None


@DISCARDING.rule("honours")
def _throw_low(at: Partnership, card: Card, other: Card) -> Phrase | None:
    low = is_discard(at, card) and at.is_spare(card) and is_above(other, card)
    if low and height(other) >= HONOUR and _is_the_only_spare(at, card):
        return because("discard-low", card=card, other=other)
    return None
