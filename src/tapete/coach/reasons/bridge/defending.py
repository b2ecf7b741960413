"""Why a defender leads a card."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.bridge.position import LATE, BridgePosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.trumps import HONOUR, QUEEN
from tapete.core.cards import SUITS, Card, height

# These come before the leads that Spades has too, and those after them.
FIRST: Rulebook[BridgePosition, Card] = Rulebook(card_of)
LATER: Rulebook[BridgePosition, Card] = Rulebook(card_of)


@FIRST.purpose("winners")
def _setting_tricks(at: BridgePosition, card: Card) -> Phrase | None:
    def cashable(suit: str) -> int:
        winners = sum(map(at.holds, at.holding(suit)))
        if at.trumps in (None, suit):
            return winners
        return min(winners, len(at.dummys(suit)), (len(at.out[suit]) + 1) // 2)

    if at.holds(card) and cashable(card[1]) and 0 < at.needed <= sum(map(cashable, SUITS)):
        return because("bridge-setting", card=card, needed=at.needed)
    return None


@FIRST.purpose("leads")
def _partners_bid(at: BridgePosition, card: Card) -> Phrase | None:
    scene = at.scene(card[1])
    is_safe = card[1] != at.trumps and not at.may_be_ruffed(card[1], at.opponents)
    if scene.partner >= 4 and not scene.rounds and is_safe:
        return because("bridge-partners-suit", suit=card[1])
    return None


@FIRST.purpose("leads")
def _return(at: BridgePosition, card: Card) -> Phrase | None:
    suit = card[1]
    theirs = suit in at.partner_led[:1] and suit != at.trumps and at.scene(suit).opener == 2
    cashes = at.trumps and at.holds(card)
    if cashes or at.may_be_ruffed(suit, at.opponents):
        return None
    if theirs and at.may_hold(at.partner, suit):
        return because("bridge-return", suit=suit)
    return None


@FIRST.purpose("leads")
def _longest(at: BridgePosition, card: Card) -> Phrase | None:
    suit, scene = card[1], at.scene(card[1])
    length, longest = len(at.holding(suit)), max(len(at.holding(s)) for s in SUITS)
    if at.trumps or length <= len(at.dummys(suit)):
        return None
    if not scene.rounds and length == longest >= 4:
        fourth = int(card == at.holding(suit)[3])
        return because("bridge-longest", suit=suit, length=length, fourth=fourth)
    if scene.opener == 0 and not at.is_master(card) and 2 * length > len(at.out[suit]) + 1:
        return because("bridge-continue", suit=suit)
    return None


@FIRST.purpose("ruffs")
def _cut_ruffs(at: BridgePosition, card: Card) -> Phrase | None:
    if card[1] != at.trumps or not 0 < len(at.dummys(card[1])) <= 4:
        return None
    short = min(SUITS.replace(card[1], ""), key=lambda suit: len(at.dummys(suit)))
    if len(at.dummys(short)) <= 1 and len(at.may_hold(at.declarer, short)) > 2:
        return because("bridge-cut-ruffs", suit=short, short=len(at.dummys(short)))
    return None


@FIRST.purpose("leads")
def _ace_from_ace_king(at: BridgePosition, card: Card) -> Phrase | None:
    side_suit = at.is_opening_lead and at.trumps not in (None, card[1])
    if side_suit and card[0] == "A" and at.has_equal_below(card):
        return because("bridge-ace-king", card=card)
    return None


@LATER.purpose("ruffs")
def _promote_a_trump(at: BridgePosition, card: Card) -> Phrase | None:
    both = all(at.ruffer(card[1], [seat]) is not None for seat in (at.declarer, at.partner))
    if both and at.left == at.declarer and at.dummys(card[1]):
        return because("bridge-overruff", suit=card[1])
    return None


@LATER.purpose("ruffs")
def _force(at: BridgePosition, card: Card) -> Phrase | None:
    suit = card[1]
    ruffs = at.ruffer(suit, [at.declarer]) is not None and at.ruffer(suit, [at.dummy]) is None
    if ruffs and at.is_top_against(at.holding(suit)[0], [at.dummy]):
        return because("bridge-force", suit=suit)
    return None


@LATER.purpose("leads")
def _up_to_weakness(at: BridgePosition, card: Card) -> Phrase | None:
    dummys = at.dummys(card[1])
    if at.left != at.dummy and dummys[1:] and height(dummys[0]) < HONOUR and _is_fresh(at, card[1]):
        return because("bridge-weakness", suit=card[1], best=dummys[0])
    return None


@LATER.purpose("leads")
def _through_strength(at: BridgePosition, card: Card) -> Phrase | None:
    dummys, out = at.dummys(card[1]), at.may_hold(at.partner, card[1])
    if at.left != at.dummy or len(dummys) < 2 or not out or not _is_fresh(at, card[1]):
        return None
    trapped = [c for c in dummys if QUEEN <= height(c) < height(out[0])]
    if len(trapped) == 1 and height(card) < height(trapped[0]):
        return because("bridge-through", suit=card[1], honour=trapped[0])
    return None


def _is_fresh(at: BridgePosition, suit: str) -> bool:
    return suit != at.trumps and not at.scene(suit).rounds and len(at.hand) >= LATE


@LATER.purpose("ruffs")
def _doubleton(at: BridgePosition, card: Card) -> Phrase | None:
    can_ruff = at.trumps and card[1] != at.trumps and len(at.holding(at.trumps)) > 1
    if (
        at.is_opening_lead
        and can_ruff
        and at.holding(card[1])[:-1] == [card]
        and height(card) < QUEEN
    ):
        return because("bridge-doubleton", card=card)
    return None


@LATER.rule("honours")
def _keep_the_ace(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    def bare_ace(suit: str) -> bool:
        top = at.holding(suit)[0]
        return top[0] == "A" and not at.has_equal_below(top) and not at.scene(suit).rounds

    top = at.holding(card[1])[0]
    is_safe = height(top) < QUEEN or at.has_equal_below(top)
    if at.trumps not in (None, other[1]) and bare_ace(other[1]) and is_safe:
        return because("bridge-keep-ace", card=card, honour=at.holding(other[1])[0])
    return None


@LATER.rule("leads")
def _standard_card(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    held = at.holding(card[1])
    if other not in held or not _is_fresh(at, card[1]) or card != at.conventional(card[1]):
        return None
    place = held.index(card)
    if place >= 2:
        return because("bridge-standard", card=card, kind="fourth" if place == 3 else "low")
    if place == 0 and (len(held) == 2 or height(card) < HONOUR):
        return because("bridge-standard", card=card, kind="two" if len(held) == 2 else "nothing")
    return None
