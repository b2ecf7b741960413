"""What the lessons of Hearts would play in place of a given move. Nothing, if they accept it."""

from itertools import combinations

from tapete.coach.reasons.hearts.position import GUARDS, HeartsPosition
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card, height, of_suit, without
from tapete.games.hearts.rules import PASS_SIZE, QUEEN

Cards = tuple[Card, ...]

# With no more low spades than this, the lessons pass the queen and the cards that catch her.
_BARE = 2


def cards(at: HeartsPosition, card: Card) -> list[Card]:
    if not at.trick:
        liked = _leads(at, card)
    elif (stoppers := _against_a_moon(at, card)) is not None:
        liked = stoppers
    elif at.rules.bonus and at.rules.bonus[1] == card[1] and at.is_bonus_live:
        liked = []
    else:
        liked = _follows(at, card) if at.follows else _discards(at, card)
    better: list[Card] = []
    for other in dict.fromkeys(liked):
        if other == card or at.are_equal(card, other):
            break
        better.append(other)
    return better


def _against_a_moon(at: HeartsPosition, card: Card) -> list[Card] | None:
    """Pay a few points for the trick, or keep a card that can win one. None if neither applies."""
    if at.feared is None or at.feared not in (*at.later, at.winning_seat):
        return None
    sure = [c for c in at.legal if at.must_win(c) and not at.is_costly_spade(c)]
    if sure and at.at_stake > 0 and not at.has_queen_in_trick:
        return sure[:1]
    top = at.holding(card[1])[0]
    may_stop = at.out[top[1]] and at.share_beaten(top) >= 1 / 2 and not at.is_costly_spade(top)
    if at.goes_ahead(card) or not may_stop:
        return None if at.follows or card[1] == "H" else []
    if card[1] != "H":
        # Nobody can lead a suit that only this seat holds, so its cards stop nothing.
        idle = [c for c in at.legal if not at.out[c[1]] and not at.cost(c)]
        return idle if card == top and not at.follows else []
    spare = [c for c in at.legal if c != top and not at.goes_ahead(c)]
    is_needed = card == top and not any(at.are_equal(top, c) for c in spare)
    return sorted(spare, key=lambda c: (c[1] == "H", -height(c))) if is_needed else []


def _follows(at: HeartsPosition, card: Card) -> list[Card]:
    top, loser = at.highest_plain(card[1]), at.highest_loser
    ducks = [loser] if loser else []
    if loser and at.is_costly_spade(loser):
        return ducks
    if top and at.points_barred and not at.view.kitty_size and card[1] in "CD":
        return [top, *ducks] if at.stays_under(card) else [top]
    is_free = not at.later and at.is_clean and not at.view.kitty_size
    if top and is_free and at.catches_queen(top) and at.guards() < GUARDS:
        return [top, *ducks] if at.stays_under(card) else [top]
    if at.stays_under(card):
        return ducks
    if not at.goes_ahead(card):
        return []
    if loser and not at.is_moon_lead and (at.at_stake > 0 or at.is_exposed(card)):
        return ducks
    if at.is_exposed(card) and card[1] == "S" and height(card) >= height(QUEEN):
        return [c for c in at.legal if is_above(QUEEN, c)]
    is_high = at.is_clean and at.is_fresh(card[1]) and at.share_beaten(card) >= 1 / 2
    is_spent = at.must_win(card) or (is_high and not (top and at.is_exposed(top)))
    return [top] if top and is_spent else []


def _discards(at: HeartsPosition, card: Card) -> list[Card]:
    costly = sorted(filter(at.is_costly_spade, at.legal), key=at.cost, reverse=True)
    catchers = [c for c in at.legal if at.catches_queen(c) and at.guards() < GUARDS]
    return [*costly, *catchers, *of_suit(at.legal, card[1])[:1]]


def _leads(at: HeartsPosition, card: Card) -> list[Card]:
    suit, liked, has_queen = card[1], [], QUEEN in at.hand
    if at.feared is not None or not at.points_out:
        return []
    if at.can_flush and at.guards() == len(at.holding("S")):
        liked = of_suit(at.legal, "S")
        if card in liked:
            return []
    if (at.is_exposed(card) and not at.is_low(card)) or not at.out[suit]:
        # The queen's own guards are not for leading.
        return liked + [c for c in at.legal if at.is_exit(c) and (c[1] != "S" or not has_queen)]
    top = at.highest_plain(suit)
    if top and suit != "S" and at.is_fresh(suit) and at.share_beaten(card) >= 1 / 2:
        liked.append(top)
    return liked


def passes(at: HeartsPosition, given: Cards) -> list[Cards]:
    """The sound passes that differ least from this one, the highest cards first."""
    if _is_sound(at, given):
        return []
    sound = [c for c in dict.fromkeys(combinations(at.hand, PASS_SIZE)) if _is_sound(at, c)]
    shared = {cards: len(set(cards) & set(given)) for cards in sound}
    most = max(shared.values(), default=0)
    return sorted((c for c in sound if shared[c] == most), key=lambda c: -sum(map(height, c)))


def _is_sound(at: HeartsPosition, given: Cards) -> bool:
    kept, guards = without(at.hand, given), at.guards()
    if any(is_above(QUEEN, card) for card in given):
        return False
    if guards <= _BARE and any(not is_above(QUEEN, card) for card in of_suit(kept, "S")):
        return False
    if guards >= GUARDS and QUEEN in given:
        return False
    # The bonus card, and those that catch it, are worth keeping.
    plain = [c for c in kept if c[1] != "S" and not (at.rules.bonus and c[1] == at.rules.bonus[1])]
    return not any(is_above(higher, card) for card in given for higher in plain)
