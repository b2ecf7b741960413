"""A call's reason is what it says, beside what the hand holds."""

from tapete.bots.bridge import explain
from tapete.bots.bridge.bidding.hand import Hand
from tapete.coach.phrases import SYMBOLS, Phrase
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.games.bridge.auction import Call
from tapete.games.bridge.view import BridgeView

RULES: Rulebook[BridgeView, Call] = Rulebook(lambda move: move.args[0])


@RULES.rule("system")
def _untrue(view: BridgeView, call: Call, other: Call) -> Phrase | None:
    """The other call would tell partner of a hand that this is not."""
    meaning = explain.reading(view).meaning_of(other)
    return None if meaning.stretched().fits(Hand(view.hand)) else _meaning(view, call)


@RULES.rule("level")
def _misjudged(view: BridgeView, call: Call, other: Call) -> Phrase:
    return _meaning(view, call)


def _meaning(view: BridgeView, call: Call) -> Phrase:
    options, hand = explain.reading(view), Hand(view.hand)
    usual = options.reason(hand)
    # A call with several meanings is explained by the one that this hand has.
    meaning = usual if usual.call == call else options.meaning_of(call)
    spans = explain.explanation(meaning).spans
    if meaning.name == "pass":
        return because("bridge-pass", hcp=hand.hcp)
    strength = next((span for span in spans if span.of not in SYMBOLS), None)
    suits = [f"{_range(span)} {SYMBOLS[span.of]}" for span in spans if span.of in SYMBOLS]
    return because(
        "bridge-call",
        meaning=meaning.name,
        shows={(1, 1): "both", (1, 0): "strength", (0, 1): "suits", (0, 0): "nothing"}[
            bool(strength), bool(suits)
        ],
        strength=_range(strength) if strength else "",
        measure=strength.of if strength else "",
        suits=", ".join(suits),
        hcp=hand.hcp,
        points=hand[meaning.measure],
        shape=" ".join(f"{hand.lengths[suit]}\u00a0{SYMBOLS[suit]}" for suit in SYMBOLS),
    )


def _range(span: explain.Span) -> str:
    if span.most is None:
        return f"{span.least}+"
    return str(span.least) if span.least == span.most else f"{span.least}–{span.most}"
