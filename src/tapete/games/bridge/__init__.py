"""Contract bridge: rubber, Chicago and duplicate. Seats 0 to 3 are North, East, South, West."""

from tapete.core.game import Game
from tapete.games.bridge import facts, flow, legality, pad, rules, state, view

BRIDGE = Game(
    name="bridge",
    rules_version=1,
    options=rules.OPTIONS,
    presets={name: {"scoring": name} for name in ("rubber", "chicago", "duplicate")},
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
    view_type=view.BridgeView,
    fact_types=facts.FACT_TYPES,
    pad_type=pad.PadDeal,
)
