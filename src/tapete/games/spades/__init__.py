"""Spades: seats 0 and 2 against 1 and 3, with bids, nil and bags."""

from tapete.core.game import Game
from tapete.games.spades import facts, flow, legality, pad, rules, state, view

SPADES = Game(
    name="spades",
    rules_version=1,
    options=rules.OPTIONS,
    presets={"classic": {}, "exact": {"overtricks": "set"}},
    partnerships=True,
    rules=rules.build,
    start=state.start,
    pending=flow.pending,
    apply=flow.apply,
    view=view.view,
    offers=legality.offers,
    parse=legality.parse,
    refusal=legality.refusal,
    tally=pad.tally,
    view_type=view.SpadesView,
    fact_types=facts.FACT_TYPES,
    pad_type=pad.PadDeal,
)
