"""Fresh deals, and how fast the rules alone can play them."""

from tapete.bots.kernel.compiled import play
from tapete.bots.kernel.compiled.jit import below, count, entry, inner, lowest, scramble
from tapete.bots.kernel.compiled.layout import OVER, PLAYING, Array, Rules, State
from tapete.bots.kernel.compiled.score import score


@inner
def deal(rules: Rules, state: State, pack: Array, seed: int) -> None:
    """Shuffles `pack` into a blank state."""
    seat = held = 0
    for place in range(len(pack)):
        other = place + below(len(pack) - place, scramble(seed + place))
        card, pack[other] = pack[other], pack[place]
        pack[place] = card
        play.give(state, seat, card)
        held += 1
        if held == rules.hand_size and seat < rules.seats:
            seat, held = seat + 1, 0
    if state.phase == PLAYING:
        state.turn = play.opener(rules, state)


@entry
def play_at_random(rules: Rules, states: Array, pack: Array, seed: int, scores: Array) -> None:
    """One whole deal for each row of `scores`. `states` is a blank one, and room for another."""
    state = states[1]
    for number in range(len(scores)):
        states[1] = states[0]
        chance = scramble(seed + number) >> 1
        deal(rules, state, pack, chance)
        while state.phase != OVER:
            chance -= 1
            choices = play.legal(rules, state)
            for _ in range(below(count(choices), scramble(chance))):
                choices &= choices - 1
            play.apply(rules, state, lowest(choices))
        score(rules, state, scores[number])
