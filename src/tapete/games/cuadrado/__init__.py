"""Cuadrado: end with the lowest total in your face-down cards."""

from tapete.core.game import Game
from tapete.games.cuadrado import facts, flow, legality, pad, rules, state, view

CUADRADO = Game(
    name="cuadrado",
    rules_version=1,
    lowest_wins=True,
    options=rules.OPTIONS,
    presets={"classic": {}},
    tests_memory=True,
    rules=rules.build,
    start=state.start,
    pending=flow.pending,
    apply=flow.apply,
    view=view.view,
    offers=legality.offers,
    parse=legality.parse,
    refusal=legality.refusal,
    tally=pad.tally,
    view_type=view.CuadradoView,
    fact_types=facts.FACT_TYPES,
    pad_type=pad.PadDeal,
)
