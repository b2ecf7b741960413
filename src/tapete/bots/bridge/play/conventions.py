"""Standard leads and signals. The bots play by these, and read other players by them."""

from tapete.bots.bridge.play import bits
from tapete.bots.bridge.play.bits import ACE, JACK, KING, QUEEN, TEN
from tapete.bots.bridge.play.scene import DECLARER, Scene

Heights = tuple[int, ...]


def standard(scene: Scene, holding: int) -> int:
    """The height that a defender leads from this suit, or plays when not trying for the trick."""
    cards = bits.members(holding)
    if not scene.place:
        return _later_lead(scene, cards) if scene.rounds else _first_lead(scene, cards)
    if scene.is_trumps or scene.spent:
        return cards[-1]
    spots = [card for card in cards if card < TEN] or [cards[-1]]
    if not scene.is_led:
        return spots[0] if cards[0] >= KING and len(cards) > 2 else cards[-1]
    if scene.place == 2:
        can_ruff = not scene.no_trumps and len(cards) == 2 and scene.to_beat >= KING
        return spots[0] if cards[0] >= QUEEN or can_ruff else cards[-1]
    # Count: high from an even number, and the second highest from four.
    if len(cards) % 2:
        return cards[-1]
    return spots[0] if len(cards) == 2 else min(spots[0], cards[1])


def expected(scene: Scene, holding: int) -> int | None:
    """The standard card, unless the player is declarer or has a trick to fight for."""
    partner_has_it = scene.partner_wins and (scene.place == 3 or scene.to_beat >= JACK)
    contests = scene.is_led and scene.place >= 2 and not partner_has_it
    if scene.declaring or (contests and holding >> scene.to_beat):
        return None
    return standard(scene, holding)


def equals(scene: Scene, holding: int) -> list[list[int]]:
    return bits.equals(holding, bits.WHOLE_SUIT & ~(holding | scene.gone))


def proper(scene: Scene, holding: int) -> list[list[int]]:
    """For each run of equal cards in a holding, those that it is good form to play."""
    runs = equals(scene, holding)
    if scene.declaring:
        # The closed hand varies its equal honours, so that they tell the defence nothing.
        hides = scene.role == DECLARER
        return [run if hides and run[-1] >= TEN else run[-1:] for run in runs]
    usual = expected(scene, holding)
    return [[usual if usual and usual in run else run[-1 if scene.place else 0]] for run in runs]


def opening_leads(scene: Scene, holding: int) -> set[int]:
    """The leads from a suit that partner can read: the standard one, or the top of two honours."""
    cards = bits.members(holding)
    return {standard(scene, holding), *cards[: sequence(cards) > 1]}


def is_frowned_on(scene: Scene, holding: int) -> bool:
    """An opening lead that needs a reason: a lone trump, an ace with no king, or at
    no-trumps a singleton."""
    cards = bits.members(holding)
    if not scene.is_opening_lead or scene.partner >= 3:
        return False
    if len(cards) == 1:
        return scene.no_trumps or scene.is_trumps
    return standard(scene, holding) == ACE and cards[1] != KING and scene.level < 5


def sequence(cards: Heights) -> int:
    """How many touching cards, from an honour down, head the suit."""
    return sum(card == cards[0] - n for n, card in enumerate(cards)) if cards[0] >= TEN else 0


def _first_lead(scene: Scene, cards: Heights) -> int:
    """Top of a sequence or a doubleton, fourth best, and low from three."""
    top, run = cards[0], sequence(cards)
    if scene.is_trumps:
        return top if run > 1 and top > TEN else cards[-1]
    if len(cards) <= 2 or run >= 3 or (top == ACE and not scene.no_trumps):
        return top
    if run == 2 and (not scene.no_trumps or len(cards) == 3 or cards[2] == top - 3):
        return top
    if sequence(cards[1:]) >= 2:
        return cards[1]
    if len(cards) == 3 and top < TEN and scene.no_trumps:
        return top
    return cards[min(3, len(cards) - 1)]


def _later_lead(scene: Scene, cards: Heights) -> int:
    """A winner, the top of a sequence, or the higher of two that are left; otherwise low."""
    is_master = not (bits.WHOLE_SUIT & ~scene.gone) >> cards[0] + 1
    return cards[0] if is_master or len(cards) == 2 or sequence(cards) > 1 else cards[-1]
