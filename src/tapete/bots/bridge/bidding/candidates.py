"""The calls among which the expert may use its judgement."""

from tapete.bots.bridge.bidding.bidder import Options
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Meaning
from tapete.bots.bridge.bidding.position import is_game
from tapete.games.bridge.auction import PASS, RANK, Call

# These force, or are artificial, and yet it takes judgement to know when to make them.
_TRIES = ("blackwood", "keycard", "king-ask", "game-try", "control", "stopper-ask")


def close_calls(options: Options, hand: Hand) -> list[Call]:
    """The rules' choice, and then the others whose explanation would also be true of the hand."""
    usual = options.reason(hand)
    at = options.position
    # In a game force there is time to describe the hand first.
    describing = at.forced_to_game and usual.call in RANK and not is_game(usual.call)
    leaves_notrump = describing and usual.call in ("4C", "4D") and "3NT" in at.legal
    is_free = usual.name in _TRIES or (_is_judged(usual) and not describing)
    if at.is_early or not (is_free or (leaves_notrump and not usual.artificial)):
        return [usual.call]
    others = [m for m in options.meanings if _is_judged(m) and m.stretched().fits(hand)]
    if not usual.natural and usual.force not in ("invites", "final") and usual.call != PASS:
        # Partner is owed a raise or a rebid that the system asks for.
        others = [meaning for meaning in others if meaning.call != PASS]
    if not usual.natural and usual.call in RANK and _is_first_rebid(options):
        # Partner is unlimited, and will build on it. Only the height of a raise is in doubt.
        is_raise = at.partner.least(usual.suit or "C") >= 4 and usual.suit in ("H", "S")
        others = [meaning for meaning in others if is_raise and meaning.suit == usual.suit]
    if any(meaning.name in ("blackwood", "keycard") for meaning in others) and not hand["voids"]:
        # Asking for aces on the way to a slam costs nothing.
        asked_in = {None, *(meaning.suit for meaning in others if meaning.call == "4NT")}
        others = [m for m in others if m.name != "slam" or m.suit not in asked_in]
    return list(dict.fromkeys((usual.call, *(meaning.call for meaning in others))))


def _is_first_rebid(options: Options) -> bool:
    at = options.position
    own = [meaning.name for meaning in at.meanings[-4::-4]]
    return at.must_bid and at.is_ours and own[:1] == ["opening"]


def _is_judged(meaning: Meaning) -> bool:
    """Whether it is a matter of judgement, and not a step in describing the hand."""
    if meaning.name in _TRIES or "double" in meaning.name:
        return meaning.name != "support-double"
    settled = meaning.force in ("round", "game") or meaning.artificial
    return not settled and (
        meaning.leeway.points > 0 or meaning.force == "final" or meaning.name == "pass"
    )
