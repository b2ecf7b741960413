"""Why a card, where Spades differs from bridge: a nil, and tricks that are not wanted."""

from collections.abc import Sequence

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import Partnership
from tapete.coach.reasons.winning import is_discard
from tapete.core.cards import Card
from tapete.core.snapshot import Seen
from tapete.games.spades.rules import NIL, TRUMPS
from tapete.games.spades.view import SpadesView


class SpadesPosition(Partnership):
    def __init__(self, seen: Seen[SpadesView]) -> None:
        view = self.view = seen.view
        assert view.seat is not None
        super().__init__(seen, view.seat, {view.seat: view.hand}, TRUMPS)
        self.wants_tricks = view.bids[self.seat] != NIL and view.needed(self.seat) > 0
        # The nils that are alive: the seat's own first, then its partner's.
        self.nils = list(filter(view.on_nil, (self.seat, self.partner, *self.opponents)))

    def is_at_risk(self, seat: int) -> bool:
        """Whether a seat's nil may yet be lost on this trick."""
        is_winning = self.best is not None and self.best.seat == seat
        return seat in self.nils and (seat == self.seat or seat in self.later or is_winning)

    def partner_is_winning(self) -> bool:
        """A nil bidder's trick is of no use to the side."""
        return super().partner_is_winning() and self.view.bids[self.partner] != NIL

    def ruffer(self, suit: str, seats: Sequence[int]) -> int | None:
        return super().ruffer(suit, [seat for seat in seats if self.view.bids[seat] != NIL])

    def ducks(self, card: Card, other: Card) -> bool:
        """Whether it is its suit's highest loser, and the other wins or is less of a danger."""
        losers = [held for held in self.holding(card[1]) if not self.goes_ahead(held)]
        if card not in losers or not self.are_equal(card, losers[0]):
            return False
        return self.goes_ahead(other) or self.danger(card) > self.danger(other)

    def danger(self, card: Card) -> tuple[bool, bool, float]:
        """How likely it is to win a trick. A nil need not fear a suit that it can always duck."""
        rounds = zip(self.holding(card[1])[::-1], self.out[card[1]][::-1], strict=False)
        is_exposed = self.view.on_nil(self.seat) and any(is_above(*pair) for pair in rounds)
        return card[1] == TRUMPS, is_exposed, self.share_beaten(card)

    def usual(self, card: Card) -> Card:
        """A club player's card, but for the lessons' ruff and their discard on a nil."""
        if not self.trick or self.follows:
            return card
        losers = [held for held in self.legal if not self.goes_ahead(held)]
        if self.view.on_nil(self.seat):
            return max(losers, key=self.danger, default=card)
        ruffs = [held for held in self.holding(TRUMPS) if held not in losers]
        return ruffs[-1] if card in ruffs else card

    def invites_a_higher(self, card: Card, other: Card) -> bool:
        """Whether both would be winning, and this is the easier for a later player to beat."""
        both = self.goes_ahead(card) and self.goes_ahead(other) and bool(self.later)
        lower = self.is_lowest(card) and self.share_beaten(card) < self.share_beaten(other)
        return both and lower and (card[1] != TRUMPS or other[1] == TRUMPS or not self.trick)


OWN_NIL: Rulebook[SpadesPosition, Card] = Rulebook(card_of)
OTHERS_NIL: Rulebook[SpadesPosition, Card] = Rulebook(card_of)
BAGS: Rulebook[SpadesPosition, Card] = Rulebook(card_of)


@OWN_NIL.rule("nil")
def _least_guarded(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if not at.trick or at.follows or at.goes_ahead(card) or not is_discard(at, other):
        return None
    guards = sum(is_above(other, held) for held in at.hand)
    is_bare = at.is_highest(card) and len(at.holding(card[1])) <= 2
    if is_bare and guards >= 3 and at.is_highest(other) and at.lower(card):
        return because("spades-nil-guarded", card=card, other=other, guards=guards)
    return None


@OWN_NIL.rule("nil")
def _own_nil(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if at.ducks(card, other):
        if at.follows:
            return because("spades-nil-duck", card=card)
        is_worst = at.lower(card) and at.danger(card) == at.danger(at.usual(card))
        return because("spades-nil-throw", card=card) if is_worst else None
    return because("spades-nil-low", card=card) if at.invites_a_higher(card, other) else None


@OTHERS_NIL.rule("nil")
def _overtake(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    is_in_danger = at.best and at.best.seat == at.partner and at.view.on_nil(at.partner)
    if at.best and is_in_danger and at.goes_ahead(card) and not at.goes_ahead(other):
        return because("spades-overtake", card=card, top=at.best.card)
    return None


@OTHERS_NIL.purpose("nil")
def _lead_partners_void(at: SpadesPosition, card: Card) -> Phrase | None:
    if not at.trick and at.view.on_nil(at.partner) and not at.may_hold(at.partner, card[1]):
        return because("spades-lead-void", suit=card[1])
    return None


@OTHERS_NIL.rule("nil")
def _cover(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if not at.view.on_nil(at.partner) or at.partner not in at.later or not at.goes_ahead(card):
        return None
    if not at.may_hold(at.partner, at.led or card[1]):
        return None
    if at.best and at.is_top_against(at.best.card, [at.partner]):
        return None
    is_high = at.is_highest(card) and at.share_beaten(card) >= 0.5
    higher = not at.goes_ahead(other) or at.share_beaten(card) > at.share_beaten(other)
    if at.trick and not at.follows:
        return None if at.goes_ahead(other) else because("spades-cover-ruff", card=card)
    return because("spades-cover", card=card) if is_high and higher else None


@OTHERS_NIL.rule("nil")
def _keep_cover(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if not at.best or not at.view.on_nil(at.partner) or at.best.seat == at.partner:
        return None
    is_safe = at.partner not in at.later or at.is_top_against(at.best.card, [at.partner])
    is_higher = at.share_beaten(other) > max(0.5, at.share_beaten(card))
    is_cover = is_higher or other[1] == TRUMPS != card[1]
    if is_safe and is_cover and at.is_lowest(card) and (at.follows or card[1] != TRUMPS):
        return because("spades-keep-cover", card=card, other=other)
    return None


@OTHERS_NIL.rule("nil")
def _attack(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if at.is_at_risk(at.partner):
        return None
    stays_under = at.goes_ahead(other) and not at.goes_ahead(card)
    how = "discard" if is_discard(at, card) else "under"
    for seat in filter(at.view.on_nil, at.opponents):
        if at.best and at.best.seat == seat and stays_under:
            return because("spades-leave", seat, top=at.best.card, how=how)
        may_follow = at.may_hold(seat, at.led or card[1]) if seat in at.later else []
        if at.best and stays_under and any(is_above(c, at.best.card) for c in may_follow):
            return because("spades-keep-low", seat, top=at.best.card, other=other, how=how)
        is_low = any(is_above(c, card) for c in may_follow) and at.share_beaten(card) <= 0.5
        if is_low and at.invites_a_higher(card, other):
            return because("spades-under", seat, card=card)
    return None


@BAGS.rule("bags")
def _bags(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    view = at.view
    extra: str = "nil" if view.bids[at.seat] == NIL else view.rules.overtricks
    if extra == "set" and view.needed(at.seat):
        return None
    extra = "soon" if at.wants_tricks else extra
    if at.ducks(card, other):
        if is_discard(at, card) and at.goes_ahead(other):
            return because("spades-bags-discard", extra=extra)
        if is_discard(at, card) and at.share_beaten(card) <= 0.5:
            return None
        losers = [held for held in at.holding(card[1]) if not at.goes_ahead(held)]
        return because("spades-bags", card=card, extra=extra, high=int(card in losers[:-1][:1]))
    if not at.later and is_above(card, other) and all(map(at.goes_ahead, at.legal)):
        return because("spades-bags-anyway", card=card, extra=extra)
    if at.invites_a_higher(card, other):
        return because("spades-bags-low", card=card, extra=extra)
    return None
