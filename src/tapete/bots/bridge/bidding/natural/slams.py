"""Natural slam bidding: showing controls, asking for aces, and bidding what the count allows."""

from collections.abc import Iterator

from tapete.bots.bridge.bidding.asking import ASKS
from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import Leeway, Meaning
from tapete.bots.bridge.bidding.natural.side import GRAND, MAJORS, MINORS, SLAM, WIDE, Groups, Side
from tapete.bots.bridge.bidding.position import GAME_LEVEL
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import RANK

_NO_VOID: tuple[Limit, ...] = (("voids", 0, 0),)


def in_view(side: Side) -> bool:
    has_asked = any(meaning.name in ASKS for meaning in side.at.our_meanings)
    has_competed = side.at.meanings[-2].name == "compete"
    return not (has_asked or has_competed) and side.need(SLAM) - WIDE.points <= side.best_case


def tries(side: Side) -> Groups:
    """An ask comes first only where no suit may have two quick losers."""
    trumps = trumps_to_ask_in(side)
    if trumps:
        guarded = _NO_VOID + tuple(has(f"control:{suit}") for suit in _open_suits(side, trumps))
        for total, tests in _by_waste(side, SLAM - 1):
            yield [ask(side, trumps, total, guarded + tests)]
    if side.agreed:
        is_answer = side.at.meanings[-2].name in ("control", "slam-try")
        for total, tests in _by_waste(side, SLAM - 4 + (not side.forced) + is_answer):
            yield [_control(side, s, side.agreed, total, tests) for s in _cheap_suits(side)]
    if trumps:
        yield [ask(side, trumps, SLAM + 1)]


def bids(side: Side) -> Groups:
    yield _in_suits(side, MAJORS)
    if _is_natural_notrump(side):
        yield [side.notrump(7, "slam", GRAND, tests=_NO_VOID, force="final", leeway=WIDE)]
    yield [side.notrump(6, "slam", SLAM, tests=_NO_VOID, force="final", leeway=WIDE)]
    yield _in_suits(side, MINORS)
    if _is_natural_notrump(side) and side.high > side.low:
        most = side.need(SLAM) - 1
        yield [side.notrump(4, "quantitative", SLAM - 2, most, _NO_VOID, force="invites")]


def raises(side: Side) -> Groups:
    """From partner's small slam, with first-round controls that partner could not count on."""
    at = side.at
    if at.strain != "NT" and not any(meaning.name in ASKS for meaning in at.our_meanings):
        controls: tuple[Limit, ...] = (("first-rounds", 4, 4),)
        yield [side.fit(at.strain, 7, "slam", cards=7, tests=controls, force="final")]


def _by_waste(side: Side, total: int) -> Iterator[tuple[int, tuple[Limit, ...]]]:
    """Opposite a short suit, a hand is worth more without honours in it, and less with them."""
    short = next((suit for suit in SUITS if side.partner.lengths[suit][1] < 2), None)
    if short is None:
        yield total, ()
    else:
        yield total - 1, ((f"wasted:{short}", 0, 1),)
        yield total + 2, ()


def _open_suits(side: Side, trumps: str) -> list[str]:
    """The side suits in which partner has shown no control, no length and no shortness."""
    partners = side.at.meanings[-2::-4]
    shown = {meaning.call[1:] for meaning in partners if meaning.name == "control"}
    if side.partner.hcp[0] >= 18:
        return []
    return [
        suit
        for suit, (least, most) in side.partner.lengths.items()
        if suit != trumps and suit not in shown and least < 4 and most > 1
    ]


def _in_suits(side: Side, suits: str) -> list[Meaning]:
    def slam(suit: str) -> Meaning:
        if side.partner.least(suit) >= 2:
            return side.fit(suit, 6, "slam", SLAM, force="final", leeway=WIDE)
        alone = (has(f"strong:{suit}"),)
        return side.fit(suit, 6, "slam", SLAM, tests=alone, force="final", leeway=Leeway(4))

    return [slam(suit) for suit in side.suits if suit in suits]


def trumps_to_ask_in(side: Side) -> str | None:
    """The suit that is agreed, or else partner's last. Over no-trumps, 4NT asks for nothing."""
    last = side.at.partners_last
    if last is None or not (side.low or side.agreed) or _is_natural_notrump(side):
        return None
    if last.call in RANK and not last.artificial:
        return side.agreed or last.call[1:]
    return side.agreed or next((s for s in side.suits if side.partner.least(s) >= 4), None)


def ask(side: Side, trumps: str, total: int = 0, tests: tuple[Limit, ...] = ()) -> Meaning:
    name = "keycard" if side.at.card.keycard else "blackwood"
    meaning = side.fit(trumps, 4, name, total, tests=tests, force="round", leeway=Leeway(4))
    return meaning._replace(call="4NT", artificial=True)


def _is_natural_notrump(side: Side) -> bool:
    last = side.at.partners_last
    is_natural = last is not None and last.call[1:] == "NT" and not last.artificial
    return is_natural and side.agreed not in ("S", "H")


def _cheap_suits(side: Side) -> list[str]:
    """Where a control can be shown below game, and cannot be taken for a try for game."""
    at, trumps = side.at, side.agreed or ""
    if trumps in MINORS:
        floor = "3NT" if side.forced and at.level >= 4 else "7NT"
    else:
        floor = "2NT" if side.forced else f"3{trumps}"
    game = f"{GAME_LEVEL[trumps]}{trumps}"
    return [
        suit
        for suit in SUITS
        if suit != trumps and RANK[floor] < RANK[f"{at.cheapest(suit)}{suit}"] < RANK[game]
        if suit in MINORS or at.shown_fit(suit) < 4
    ]


def _control(side: Side, suit: str, trumps: str, total: int, tests: tuple[Limit, ...]) -> Meaning:
    return side.call(
        f"{side.at.cheapest(suit)}{suit}",
        "control",
        (side.need(total), 40),
        f"support:{trumps}",
        tests=(has(f"control:{suit}"), *tests),
        force="game",
        artificial=True,
        leeway=Leeway(2),
    )
