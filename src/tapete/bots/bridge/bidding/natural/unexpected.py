"""How to read a call that no bot makes here: in the way that is safest if it is a convention."""

from tapete.bots.bridge.bidding.meaning import Force, Meaning
from tapete.bots.bridge.bidding.natural import doubles, slams
from tapete.bots.bridge.bidding.natural.side import MAJORS, MINORS, SLAM, Side
from tapete.bots.bridge.bidding.position import GAME_LEVEL, AuctionPosition
from tapete.games.bridge.auction import DOUBLE, PASS, RANK, REDOUBLE, Call


def meaning(call: Call, position: AuctionPosition) -> Meaning:
    side = Side(position)
    if call not in RANK:
        found = _of_a_double(call, side)
    elif call[1:] == "NT":
        found = _of_notrump(call, side)
    else:
        found = _as_a_convention(call, side) or _as_natural(call, side)
    return found._replace(guessed=True)


def _forcing(call: Call, name: str, force: Force = "round") -> Meaning:
    return Meaning(call, name, force=force, artificial=True)


def _of_a_double(call: Call, side: Side) -> Meaning:
    at = side.at
    if call == DOUBLE and doubles.is_of_a_convention(side):
        return Meaning(call, "lead-directing")
    if call == DOUBLE and doubles.are_for_takeout(side):
        return Meaning(call, "takeout-double", force="round")
    is_caught = at.last_chance or (call == REDOUBLE and at.meanings[-1].name == "penalty")
    if call == REDOUBLE and is_caught and at.level <= 2 and at.strain not in ("NT", side.agreed):
        return Meaning(call, "rescue", lengths={at.strain: (0, 3)}, force="round")
    if call == DOUBLE:
        return Meaning(call, "penalty", force="final")
    return Meaning(call, "pass" if call == PASS else "undefined")


def _of_notrump(call: Call, side: Side) -> Meaning:
    at = side.at
    if call == "4NT" and (trumps := slams.trumps_to_ask_in(side)):
        return slams.ask(side, trumps)._replace(lengths={}, natural=False)
    if call == "4NT" and at.top_bid and not at.is_ours and not side.low:
        lowest = [suit for suit in "CDH" if suit not in at.their_suits][:2]
        return _forcing(call, "unusual")._replace(lengths=dict.fromkeys(lowest, (5, 13)))
    if call == "4NT" and at.is_ours and at.strain == "NT":
        return Meaning(call, "quantitative", (side.need(SLAM - 2), 40), force="invites")
    if call == "5NT" and side.low:
        return _forcing(call, "pick-a-slam")
    return Meaning(call, "undefined")


def _as_a_convention(call: Call, side: Side) -> Meaning | None:
    at, level, suit = side.at, int(call[0]), call[1]
    last, trumps = at.partners_last, side.agreed
    is_theirs = suit not in side.suits and at.own.least(suit) < 4 and side.partner.least(suit) < 3
    # Someone who runs from a double, or will not be taken back to trumps, means to play.
    if level == 7 or _runs(at) or _insists(suit, at):
        return None
    is_jump = level > at.cheapest(suit)
    if call == "4C" and is_jump and last and last.call[1:] == "NT" and not last.artificial:
        return _forcing(call, "gerber")
    if is_theirs:
        return _forcing(call, "cue")
    if trumps and suit != trumps and (trumps in MAJORS or level >= 4):
        # A second fit in a major may be a better place to play.
        is_a_choice = suit in MAJORS and (at.shown_fit(suit) >= 4 or trumps in MINORS)
        is_high = RANK[call] > RANK[f"3{trumps}"]
        if not is_a_choice and RANK[call] < RANK[f"6{trumps}"]:
            force: Force = "game" if is_high and level < 5 else "round"
            return _forcing(call, "control" if is_high else "game-try", force)
    if last and last.suit and not last.artificial and suit in at.unbid_suits:
        # A first call of game is to play. Any other leap is seldom wanted for a long suit.
        to_play = level >= GAME_LEVEL[suit] and not at.own.strength[0]
        is_leap = level > at.cheapest(suit) + 1 or (is_jump and level == 4)
        if is_leap and level <= 5 and not to_play:
            lengths = {last.suit: (3, 13), suit: (0, 1)}
            force = "game" if level < 5 else "round"
            return _forcing(call, "splinter", force)._replace(lengths=lengths)
    return None


def _insists(suit: str, at: AuctionPosition) -> bool:
    own = at.meanings[-4::-4]
    repeats = sum(meaning.call[1:] == suit for meaning in own) >= 2 and not at.forced_to_game
    high = (m for m in own if m.guessed and m.name == "control" and m.call > "4S")
    return repeats or any(meaning.call[1:] == suit for meaning in high)


def _runs(at: AuctionPosition) -> bool:
    is_real = not any(meaning.artificial and meaning.call == at.top_bid for meaning in at.meanings)
    return at.is_ours and at.is_doubled and is_real


def _as_natural(call: Call, side: Side) -> Meaning:
    at, level, suit = side.at, int(call[0]), call[1]
    is_game, shown = level >= GAME_LEVEL[suit], at.own.least(suit)
    if _runs(at) and side.partner.least(suit) < 4:
        return Meaning(call, "escape", lengths={suit: (5, 13)}, force="final", anew=True)
    if side.partner.least(suit) >= 3:
        length = 7 - max(4, side.partner.least(suit))
    elif shown >= 3:
        length = max(5, shown + 1)
    else:
        length = 6 if is_game else 4 if side.low else 5
    # Below game, a new suit is safest taken as forcing. So is a minor that has left 3NT behind.
    is_new = suit in at.unbid_suits and not _insists(suit, at)
    is_try = level == 4 and suit in MINORS and not at.their_suits and bool(side.low)
    onward = at.is_ours and not (is_game or at.is_doubled) and (is_new or is_try)
    force: Force = "none" if not onward else "game" if is_try else "round"
    # If its earlier bids were taken for conventions, all that they showed is withdrawn.
    anew = _insists(suit, at) and shown < 3
    return Meaning(call, "undefined", lengths={suit: (length, 13)}, force=force, anew=anew)
