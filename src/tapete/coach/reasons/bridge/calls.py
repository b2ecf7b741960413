"""A call's reason is what it says, beside what the hand holds."""

from tapete.bots.bridge.bidding.meaning import ANY_STRENGTH, Meaning
from tapete.bots.bridge.bidding.natural.side import GAME, MINOR_GAME, SLAM
from tapete.coach.phrases import Phrase, joined
from tapete.coach.reasons.bridge import passing
from tapete.coach.reasons.bridge.auction import Auction, span
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.games.bridge.auction import PASS, RANK, Call

RULES: Rulebook[Auction, Call] = Rulebook(lambda move: move.args[0])

# In points. Few hands are this strong.
_RARE_STRENGTH = 19


@RULES.rule("system")
def _untrue(at: Auction, call: Call, other: Call) -> Phrase | None:
    """The other call would tell partner of a hand that this is not."""
    if at.may_make(at.options.meaning_of(other)):
        return None
    return _passing(at, other) if call == PASS else joined(_shows(at, call), _lacks(at, other))


@RULES.rule("level")
def _misjudged(at: Auction, call: Call, other: Call) -> Phrase:
    return _passing(at, other) if call == PASS else _shows(at, call)


def named(call: Call) -> dict[str, str | int]:
    """A call, as the arguments of the message `coach-bridge-call`."""
    level, strain = (int(call[0]), call[1:]) if call in RANK else (0, call)
    return {"level": level, "strain": strain}


def _passing(at: Auction, other: Call) -> Phrase:
    if at.meaning(PASS).name == "penalty":
        return because("bridge-pass-penalty")
    # That a hand is too good for a bid, or too weak for a rare one, is no reason to pass.
    meaning = at.options.meaning_of(other)
    least, most = meaning.strength
    is_telling = least < _RARE_STRENGTH and at.hand[meaning.measure] <= most
    otherwise = Phrase("coach-bridge-pass")
    return passing.reason(at) or (_lacks(at, other) if is_telling else None) or otherwise


def _shows(at: Auction, call: Call) -> Phrase:
    meaning = at.meaning(call)
    balanced = because("bridge-balanced") if meaning.balanced and at.hand["balanced"] else None
    is_light = meaning.name == "opening" and meaning.strength[0] < passing.OPENING
    light = because("bridge-light") if is_light else None
    return joined(
        _purpose(at, meaning), light, _strength(at, meaning), balanced or _length(at, meaning)
    )


def _purpose(at: Auction, meaning: Meaning) -> Phrase:
    is_forced = at.is_asked_to_bid and at.position.calls[-1] == PASS
    forced = because("bridge-forced") if is_forced else None
    name, suit = meaning.name, meaning.call[1:]
    if name == "support" and suit not in at.partner_bid:
        if at.position.partner.least(suit) >= 3:
            return joined(forced, because("bridge-implied", suit=suit))
        name = "natural"
    return joined(forced, because("bridge-call", meaning=name))


def _strength(at: Auction, meaning: Meaning) -> Phrase | None:
    strain, (least, most) = meaning.call[1:], at.position.partner.strength
    if meaning.name in ("game", "slam") and least and at.knows_partner:
        needed = SLAM if meaning.name == "slam" else MINOR_GAME if strain in "CD" else GAME
        points = at.hand.hcp if strain == "NT" else at.points
        if meaning.call < "7" and needed - 2 <= points + min(most, least + 3):
            held = at.held("hcp") | {"extra": "notrump"} if strain == "NT" else at.held()
            return Phrase(
                "why-bridge-together", held | {"needed": needed, "partner": span((least, most))}
            )
    if meaning.strength == ANY_STRENGTH:
        return None
    points, (least, most) = at.hand[meaning.measure], at.shown(meaning)
    fit = "under" if points < least else "over" if points > most else "within"
    return Phrase("why-bridge-strength", {**_counted(at, meaning), "fit": fit})


def _counted(at: Auction, meaning: Meaning) -> dict[str, str | int]:
    """The strength that a call shows, and the hand's by the same count."""
    unit = "hcp" if meaning.measure == "hcp" else "points"
    return {"shown": span(at.shown(meaning)), "unit": unit, **at.held(meaning.measure)}


def _length(at: Auction, meaning: Meaning) -> Phrase | None:
    """Of the suit that is bid, or the one suit that an artificial call promises."""
    promised = [suit for suit, (least, _) in meaning.lengths.items() if least]
    suit = meaning.call[1:]
    if suit not in promised:
        if len(promised) != 1:
            return None
        (suit,) = promised
    least, held = meaning.lengths[suit][0], at.hand.lengths[suit]
    partner = at.position.partner.least(suit)
    if partner >= 3 and partner + held >= 7:
        return because("bridge-fit", suit=suit, partner=partner, held=held)
    fit = "under" if held < least else "within"
    return because("bridge-length", suit=suit, least=least, held=held, fit=fit)


def _lacks(at: Auction, call: Call) -> Phrase | None:
    """What a call would promise that the hand does not have."""
    if call == PASS:
        return None
    meaning, name = at.options.meaning_of(call), named(call)
    if not meaning.strength[0] <= at.hand[meaning.measure] <= meaning.strength[1]:
        return Phrase("why-bridge-lacks-points", name | _counted(at, meaning))
    for suit, (least, most) in meaning.lengths.items():
        if not least <= (held := at.hand.lengths[suit]) <= most:
            limit, bound = (least, "least") if held < least else (most, "most")
            name |= {"suit": suit, "limit": limit, "bound": bound, "held": held}
            return Phrase("why-bridge-lacks-length", name)
    # A call may have several meanings, and all must fail in the same way.
    failed = [
        {test[0] for test in each.tests if not at.hand.within(test)}
        for each in at.options.meanings
        if each.call == call
    ]
    for test in sorted(set.intersection(*failed)) if failed else ():
        kind, _, suit = test.partition(":")
        if kind in ("fair", "good", "strong", "stop"):
            need = "stopper" if kind == "stop" else "honours"
            return Phrase("why-bridge-lacks-quality", name | {"suit": suit, "need": need})
    return None
