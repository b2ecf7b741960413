"""Whether a true reason in Hearts is also the one to give. Each check names the fault, if any."""

from tests.coach.truth.whole_deal import above, below, suited

# These call the advised card high, or say that it is the one to be rid of.
SPENT = (
    "first-trick spend-now last-clean win-anyway win-likely shed-catcher"
    " dump-high dump-heart dump-higher pass-heart pass-high"
).split()
HEART_RISKS = ("void-hearts", "lead-heart")


def is_plain(t, card):
    return card != t.rules.bonus and (card[1] != "S" or not t.points([card]))


def clearly_above(t, cards, card):
    """Those of the cards that beat a live card which this one does not."""
    live = [*t.out, *t.trick]
    return [c for c in above(cards, card) if len(below(live, c)) > len(below(live, card))]


def ducks(t, card):
    return any(t.loses_to(card, top) for top in t.trick)


def is_likely_to_win(t, card):
    return t.leads(card) and t.share(card) > 1 / 2


def is_open_to_discards(t, card):
    return any(t.has_shown_out(seat, card[1]) for seat in t.later)


def catches_queen(t, card):
    return card in ("AS", "KS") and t.leads(card) and any(map(t.could_have_queen, t.later))


def is_void_risk(t, card):
    return is_open_to_discards(t, card) and is_likely_to_win(t, card) and below(t.out, card)


# What a reason holds against the other card, and so must not be as true of the advised one.
REMARKS = {
    "void-queen": is_void_risk,
    "void-hearts": is_void_risk,
    "under-queen": catches_queen,
    "own-queen": lambda t, card: card == "QS" and t.leads(card) and below(t.out, card),
    "lead-dead": lambda t, card: not suited(t.out, card[1]),
    "lead-loser": lambda t, card: not above(t.out, card) and card not in t.out,
    "lead-heart": lambda t, card: card[1] == "H",
    "lead-thin": lambda t, card: len(suited(t.out, card[1])) < 4 and is_likely_to_win(t, card),
    "keep-low": lambda t, card: suited(t.out, card[1]) and not below(t.out, card),
    "duck-points": lambda t, card: t.leads(card),
    "duck-queen": lambda t, card: t.leads(card),
}


def high_with_a_higher(t, said):
    for code, details in said.items():
        higher = clearly_above(t, t.kept, details["card"]) if "card" in details else []
        higher = [card for card in higher if is_plain(t, card)]
        if code in SPENT and (higher if code.startswith("pass") else set(higher) & set(t.legal)):
            return code
        if code == "duck-high" and any(ducks(t, card) for card in higher):
            return code
    return None


def as_true_of_the_advised(t, said):
    return next((c for c in said if c in REMARKS and REMARKS[c](t, t.move.args[0])), None)


def smaller_risk(t, said):
    """A heart, or the bare chance of winning, where the queen is in plain sight."""
    for code, details in said.items():
        other = details.get("other")
        if code in HEART_RISKS and (other == "QS" or "QS" in t.trick or catches_queen(t, other)):
            return code
        if code in ("play-low", "low-points", "duck-points", "duck-safe") and "QS" in t.trick:
            return code if t.stake > 0 else None
    return None


def moon_taker(t):
    """The rival who has every point, and four of the cards for each pack."""
    for seat in t.rivals:
        cards = [card for card in t.deal.taken[seat] if t.penalty([card])]
        if t.threatens(seat) and len(cards) >= 4 * t.rules.packs and not t.deal.kitty:
            return seat
    return None


def against_the_lessons(t):
    """A move that a lesson turns down, in a position with no moon or bonus to think of."""
    if t.move.verb == "pass":
        return "low spade passed" if below(t.move.args, "QS") else None
    if moon_taker(t) is not None or t.rules.bonus or t.rules.scoring != "classic":
        return None
    # With two packs, a player cannot know whether a card will be cancelled.
    if t.rules.packs > 1:
        return None
    (card,) = t.move.args
    higher = clearly_above(t, t.legal, card)
    if "QS" in t.legal and card != "QS" and (t.discards() or ducks(t, "QS")):
        return "queen kept"
    if ducks(t, card) and card != "QS" and any(ducks(t, other) for other in higher):
        return "ducked low"
    if t.discards() and card != "QS" and higher:
        return "lower discard"
    is_free = t.first and t.led == "C" and not t.rules.first_trick_points and not t.deal.kitty
    return "low on the first trick" if is_free and card[1] == "C" and higher else None
