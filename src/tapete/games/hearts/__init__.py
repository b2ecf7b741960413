"""Hearts: one engine, driven by its options."""

from tapete.core.game import Game
from tapete.games.hearts import facts, flow, legality, pad, rules, state, view

HEARTS = Game(
    name="hearts",
    rules_version=1,
    lowest_wins=True,
    options=rules.OPTIONS,
    presets=rules.PRESETS,
    rules=rules.build,
    start=state.start,
    pending=flow.pending,
    apply=flow.apply,
    view=view.view,
    offers=legality.offers,
    parse=legality.parse,
    refusal=legality.refusal,
    tally=pad.tally,
    view_type=view.HeartsView,
    fact_types=facts.FACT_TYPES,
    pad_type=pad.PadDeal,
)
