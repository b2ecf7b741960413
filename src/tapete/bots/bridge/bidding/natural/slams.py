"""Natural slam bidding: asking for aces, showing controls, and bidding what the count allows."""

from tapete.bots.bridge.bidding.asking import ASKS
from tapete.bots.bridge.bidding.hand import has
from tapete.bots.bridge.bidding.meaning import Leeway, Meaning
from tapete.bots.bridge.bidding.natural.side import GRAND, MAJORS, MINORS, SLAM, WIDE, Groups, Side
from tapete.games.bridge.auction import RANK


def tries(side: Side) -> Groups:
    at, agreed = side.at, side.agreed
    if any(meaning.name in ASKS for meaning in at.our_meanings):
        return
    if side.need(SLAM) - WIDE.points > side.best_case:
        return
    if trumps := trumps_to_ask_in(side):
        yield [ask(side, trumps)]
    if agreed and agreed in MAJORS and side.forced:
        yield [_control(side, s, agreed) for s in "CDHS" if _is_below_game(side, s, agreed)]
    yield _in_suits(side, MAJORS)
    no_void = (("voids", 0, 0),)
    yield [side.notrump(7, "slam", GRAND, tests=no_void, force="final", leeway=WIDE)]
    yield [side.notrump(6, "slam", SLAM, tests=no_void, force="final", leeway=WIDE)]
    yield _in_suits(side, MINORS)
    if _is_natural_notrump(at.partners_last) and side.high > side.low:
        most = side.need(SLAM) - 1
        yield [side.notrump(4, "quantitative", SLAM - 2, most, no_void, force="invites")]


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
    if last is None or not side.low or _is_natural_notrump(last):
        return None
    if last.call in RANK and not last.artificial:
        return side.agreed or last.call[1:]
    return side.agreed or next((s for s in side.suits if side.partner.least(s) >= 4), None)


def ask(side: Side, trumps: str) -> Meaning:
    name = "keycard" if side.at.card.keycard else "blackwood"
    meaning = side.fit(trumps, 4, name, SLAM - 1, force="round", leeway=Leeway(4))
    return meaning._replace(call="4NT", artificial=True)


def _is_natural_notrump(meaning: Meaning | None) -> bool:
    return meaning is not None and meaning.call[1:] == "NT" and not meaning.artificial


def _is_below_game(side: Side, suit: str, trumps: str) -> bool:
    level = side.at.cheapest(suit)
    return suit != trumps and 3 <= level <= 4 and RANK[f"{level}{suit}"] < RANK[f"4{trumps}"]


def _control(side: Side, suit: str, trumps: str) -> Meaning:
    return side.call(
        f"{side.at.cheapest(suit)}{suit}",
        "control",
        (side.need(SLAM - 3), 40),
        f"support:{trumps}",
        tests=(has(f"control:{suit}"),),
        force="round",
        artificial=True,
    )
