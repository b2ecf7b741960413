"""The rules of Hearts and Spades as one machine. A choice is a bid, or one card to pass or play."""

from tapete.bots.kernel.compiled.jit import count, highest, inlined, inner, lowest, unsigned
from tapete.bots.kernel.compiled.layout import (
    BIDDING,
    CLUBS,
    EVERY_CARD,
    OVER,
    PASS_SIZE,
    PASSING,
    PLAYING,
    QUEEN,
    SUIT,
    Rules,
    State,
)


@inlined
def give(state: State, seat: int, card: int) -> None:
    state.twice[seat] |= state.hand[seat] & 1 << card
    state.hand[seat] |= 1 << card


@inlined
def _take(state: State, seat: int, card: int) -> None:
    state.hand[seat] ^= 1 << card & ~state.twice[seat]
    state.twice[seat] &= ~(1 << card)


@inlined
def seat_after(rules: Rules, seat: int, steps: int) -> int:
    return seat + steps - (rules.seats if seat + steps >= rules.seats else 0)


@inner
def opener(rules: Rules, state: State) -> int:
    first, least = rules.first, 64
    for seat in range(rules.seats if rules.club_opening else 0):
        club = lowest(state.hand[seat] & CLUBS)
        first = seat if club < least else first
        least = min(least, club)
    return first


@inlined
def playable(rules: Rules, state: State, hand: int) -> int:
    """A rule that would leave no card gives way."""
    cards = hand & state.led or hand
    if state.tricks_left == rules.hand_size:
        clubs = cards & CLUBS
        if rules.club_opening and not state.made and clubs:
            return clubs & -clubs
        cards = cards & ~rules.barred or cards
    guarded = 0 if state.made | state.broken else rules.guarded
    return cards & ~guarded if cards & ~guarded & ~rules.excused else cards


@inlined
def legal(rules: Rules, state: State) -> int:
    if state.phase == PLAYING:
        return playable(rules, state, state.hand[unsigned(state.turn)])
    return state.hand[state.turn] if state.phase == PASSING else (2 << rules.hand_size) - 1


@inlined
def winning_card(rules: Rules, trick: int, led: int) -> int:
    return highest(trick & rules.trumps or trick & led)


@inlined
def distinct(rules: Rules, state: State, choices: int) -> int:
    """The lowest of each run of cards that no live card separates; the bids that can be made."""
    if state.phase == BIDDING:
        return choices >> max(0, state.bids[state.turn ^ 2])
    if state.phase == PASSING:
        return choices
    plain = choices & ~rules.singular
    best = winning_card(rules, state.trick, state.led)
    gaps = EVERY_CARD & ~state.left & ~(1 << best if best >= 0 else 0)
    # The carry takes each card's bit over the gap above it, to the next live card.
    return choices & ~((plain << 1) + gaps & plain)


@inlined
def apply(rules: Rules, state: State, choice: int) -> None:
    if state.phase == PLAYING:
        _play(rules, state, choice)
    else:
        _prepare(rules, state, choice)


@inner
def _prepare(rules: Rules, state: State, choice: int) -> None:
    seat, pick = unsigned(state.turn), unsigned(state.made) % PASS_SIZE
    state.made += 1
    if state.phase == BIDDING:
        state.bids[seat] = choice
        state.turn = seat_after(rules, seat, 1)
        if state.made == rules.seats:
            state.phase, state.made = PLAYING, 0
        return
    _take(state, seat, choice)
    state.gifts[seat, pick] = choice
    state.passed[seat] |= 1 << choice
    if pick == PASS_SIZE - 1:
        state.turn = seat_after(rules, seat, 1)
    if state.made == PASS_SIZE * rules.seats:
        for giver in range(rules.seats):
            for gift in range(PASS_SIZE):
                give(state, seat_after(rules, giver, rules.pass_step), state.gifts[giver, gift])
        state.phase, state.made, state.turn = PLAYING, 0, opener(rules, state)


@inlined
def _play(rules: Rules, state: State, card: int) -> None:
    seat, bit = unsigned(state.turn), 1 << card
    if state.left_twice & bit:
        state.left_twice ^= bit
        _take(state, seat, card)
    else:
        state.left ^= bit
        state.hand[seat] ^= bit
    if not state.made:
        state.led, state.leader = SUIT << (card & 48), seat
        state.flushed[seat] |= bit < QUEEN
        state.high_leads[seat] += count(state.left & state.led & -2 * bit) < 2
    if not bit & state.led and not state.first_discard[seat]:
        state.first_discard[seat] = 1 + (card >> 4)
    state.void[lowest(state.led) >> 4 & 3] |= (bit & state.led == 0) << seat
    # A card's twin cancels it.
    state.trick ^= bit
    state.played_by[card & 63] = seat
    state.pot += rules.penalty[card & 63]
    state.pot_bonuses += bit & rules.bonus != 0
    state.pot_queens += bit == QUEEN
    state.broken |= bit & rules.breakers != 0
    state.made += 1
    if state.made == rules.seats:
        _gather(rules, state)
    else:
        state.turn = seat + 1 if seat + 1 < rules.seats else 0


@inlined
def _gather(rules: Rules, state: State) -> None:
    best = winning_card(rules, state.trick, state.led)
    state.made = state.led = state.trick = 0
    state.tricks_left -= 1
    if not state.tricks_left:
        state.phase = OVER
    state.turn = winner = unsigned(state.played_by[best] if best >= 0 else state.leader)
    if best < 0 and state.tricks_left:
        return
    if state.kitty_taker < 0:
        state.kitty_taker = winner
    state.tricks[winner] += 1
    state.points[winner] += state.pot
    state.bonuses[winner] += state.pot_bonuses
    state.queens[winner] += state.pot_queens
    state.takers |= (state.pot > 0) << winner
    state.pot = state.pot_bonuses = state.pot_queens = 0
