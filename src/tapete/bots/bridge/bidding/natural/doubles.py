"""Doubles of the opponents' bid, where the system defines none."""

from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.bidding.natural.side import NARROW, PREEMPTS, WIDE, Groups, Side
from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import DOUBLE, RANK


def by_own_tricks(side: Side) -> Groups:
    """Whatever partner holds: for the lead, or because the hand alone beats the contract."""
    at, strain = side.at, side.at.strain
    needed = 8 - at.level

    def penalty(*tests: Limit) -> list[Meaning]:
        return [side.call(DOUBLE, "penalty", tests=tests, force="final")]

    if is_of_a_convention(side):
        if strain in at.unbid_suits and not side.forced:
            # There is less risk of a redouble higher up.
            length = {strain: (5 if at.level < 4 else 4, 13)}
            tests = ((f"honours:{strain}", 3, 5),)
            yield [side.call(DOUBLE, "lead-directing", lengths=length, tests=tests)]
    elif not at.in_game or side.forced:
        return
    elif strain == "NT":
        yield penalty(("top-tricks", needed, 8))
    else:
        yield penalty(*beats(at))
        yield penalty(("aces", 1 if at.level == 7 else 3 + (at.level < 5), 4))


def beats(at: AuctionPosition) -> tuple[Limit, ...]:
    """Enough tricks against their suit contract, with one in trumps: the others may be ruffed."""
    return (f"defence:{at.strain}", 2 * (8 - at.level), 26), (f"trump-tricks:{at.strain}", 2, 10)


def is_of_a_convention(side: Side) -> bool:
    at = side.at
    return at.calls[-1] in RANK and at.meanings[-1].artificial


def are_for_takeout(side: Side) -> bool:
    """A low double asks for a suit, until the side has a fit or has shown a taste for defence."""
    at = side.at
    partners = [meaning.name for meaning in at.meanings[-2::-4]]
    defensive = any(name in partners for name in ("notrump", *PREEMPTS)) or any(
        meaning.name in ("penalty", "redouble") for meaning in at.our_meanings
    )
    low = at.level <= 2 or (at.level == 3 and not side.forced)
    return low and at.strain != "NT" and not (side.agreed or defensive) and bool(side.suits)


def takeout(side: Side) -> Meaning:
    at = side.at
    # Alone, it is safe to come in light only where they have a fit and are about to stop.
    their_fit = sum(picture.least(at.strain) for picture in at.pictures[1::2]) >= 8
    alone = 10 + 2 * at.level - 4 * (at.last_chance and their_fit)
    extra = 2 + 2 * (at.level > 2) + 2 * (DOUBLE in at.calls[-4::-4])
    least = max(at.own.strength[0] + extra, side.need(17 + 2 * at.level) if side.low else alone)
    lengths = dict.fromkeys(at.unbid_suits, (3, 13)) | {at.strain: (0, 2)}
    return side.call(
        DOUBLE, "competitive-double", (least, 40), lengths=lengths, force="round", leeway=NARROW
    )


def penalties(side: Side) -> Groups:
    at, strain = side.at, side.at.strain

    def double(total: int, trumps: int = 0, *tests: Limit) -> list[Meaning]:
        lengths = {strain: (trumps, 13)} if trumps else {}
        # Partner's points for shape take no tricks in defence.
        strength = (max(5, side.need(total) + (side.low - side.partner.hcp[0]) // 2), 40)
        return [
            side.call(
                DOUBLE, "penalty", strength, "hcp", lengths, tests=tests, force="final", leeway=WIDE
            )
        ]

    if strain == "NT":
        yield double(23)
    elif at.level >= 4:
        yield double(22 - (at.level > 4), 2)
        yield double(18, 3, (f"trump-tricks:{strain}", 3, 10))
        yield double(20, 4, (f"trump-tricks:{strain}", 1, 10))
        yield double(25)
        yield double(20, 0, ("quick", 8, 16))
    else:
        yield double(24 - at.level, 4, has(f"fair:{strain}"))
        yield double(26, 2)
