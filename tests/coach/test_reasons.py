"""Every fact that a reason states is true of the whole position."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tapete import locales
from tapete.bots.strategy import Estimate
from tapete.coach import reasons
from tapete.coach.phrases import say, seat_names
from tapete.core.cards import PACK
from tapete.games import GAMES
from tests.coach.positions import legal_moves, positions
from tests.coach.truth import bridge, cuadrado, hearts, partnerships, spades

CHECKS = hearts.CHECKS | partnerships.CHECKS | spades.CHECKS | bridge.CHECKS | cuadrado.CHECKS
TRUTHS = {
    "hearts": hearts.Hearts,
    "spades": spades.Spades,
    "bridge": bridge.Bridge,
    "cuadrado": cuadrado.Cuadrado,
}
HOUSE_RULES = {"opening": "free", "spare": "kitty", "seats": 3, "bonus": "TD", "moon": "new"}
TABLES = {
    "hearts": [
        *((preset, {}) for preset in GAMES["hearts"].presets),
        ("classic", HOUSE_RULES),
        ("classic", {"deals": None, "target": 15}),
        ("cancellation", {"seats": 7, "bonus": "JD"}),
    ]
    * 4,
    "spades": [("classic", {}), ("exact", {})] * 10
    + [("classic", {"deals": None, "target": 40})] * 6,
    "bridge": [("duplicate", {})] * 40,
    "cuadrado": [("classic", {"seats": seats, "queen": "private"}) for seats in (2, 3, 4)] * 4
    + [("classic", {"seats": seats, "swapped_powers": True}) for seats in (2, 3, 5)] * 3,
}
# Random play seldom reaches these, so other tests set them up.
STAGED = {"why-ruff-high", "why-cuadrado-stand", "why-cuadrado-last-turn"}
STAGED |= {"why-bridge-pass-freed", "why-bridge-implied"}
STAGED |= {"why-spades-nil-guarded", "why-spades-both-nil", "why-spades-bid-safe"}
STAGED |= {f"why-bridge-{code}" for code in ("pass-minimum", "run", "let-run", "cover-later")}
# Of the reasons that both games have, random play reaches these only in Spades.
IN_SPADES = {"why-give-ruff", "why-leave-to-partner", "why-discard-last"}
# With these chances of a moon, the usual rules and those for shooting are all tried.
MOONS = (0.0, 0.3)


def is_true(truth, phrase):
    details = phrase.details | phrase.seats
    if isinstance(truth, cuadrado.Cuadrado):
        on_show = (truth.deal.drawn, truth.top)
        in_place = all(value in on_show for value in details.values() if value in (*PACK, "JK"))
        in_place &= details.get("card", truth.deal.drawn) == truth.deal.drawn
    else:
        in_place = (
            ("card" not in details or details["card"] in truth.move.args)
            and ("other" not in details or details["other"] in truth.legal)
            and ("bonus" not in details or details["bonus"] == truth.rules.bonus)
        )
    return in_place and details.get("name") != truth.seat and CHECKS[phrase.code](truth, **details)


def all_said(seen, move, random):
    """What any rule would say for a move, and not only the one that the coach would pick."""
    teacher, others = reasons.TEACHERS[seen.game](seen), set(legal_moves(seen)) - {move}
    if not others:
        return []
    some = random.sample(sorted(others), min(3, len(others)))
    # Most of Cuadrado's moves are snaps, which would hide standing, discarding and the like.
    some += [other for other in sorted(others) if not other.args]
    # No rule is asked about a move that comes to the same.
    some = [other for other in some if not teacher.all_alike([move, other])]
    said = []
    for moon in MOONS if seen.game == "hearts" else MOONS[:1]:
        best = Estimate(move, 0.0, 0.0, {"moon": moon})
        said += [rule.against(other) for rule in teacher.rules(best, None) for other in some]
    said.append(teacher.all_alike([move, *others]))
    sentences = (sentence for phrase in said if phrase for sentence in phrase.sentences)
    return [sentence for sentence in sentences if sentence.code.startswith("why-")]


def statements(game):
    for seed, (preset, options) in enumerate(TABLES[game]):
        random = Random(seed)
        for snapshot, seen, move in positions(game, preset, seed, **options):
            # A call's reason says that the hand suits it, which only a sound call can promise.
            is_call = seen.offers[0].verb == "call"
            for chosen in dict.fromkeys(
                [move, move if is_call else random.choice(legal_moves(seen))]
            ):
                if chosen and (said := all_said(seen, chosen, random)):
                    truth = TRUTHS[game](snapshot, seen.seat, chosen)
                    if getattr(truth, "is_plain", True):
                        yield truth, said


@pytest.mark.parametrize("game", TABLES)
def test_every_reason_is_true_and_can_be_said(game):
    told, decisions = Counter(), 0
    for truth, said in statements(game):
        decisions += 1
        for phrase in said:
            assert is_true(truth, phrase), (phrase, truth.move, truth.deal)
            told[phrase.code] += 1
            for language in locales.LANGUAGES if told[phrase.code] <= 10 else ():
                assert say(
                    phrase, language, seat_names(game, 10 - 6 * (game == "bridge"), language)
                )
    own = {code for code in CHECKS if code.startswith(f"why-{game}-")}
    shared = {code for code in CHECKS if code.split("-")[1] not in GAMES and game == "bridge"}
    shared = IN_SPADES if game == "spades" else shared - IN_SPADES
    # The rarest positions come and go as the bots change.
    assert len((own | shared) - STAGED - set(told)) <= 3
    assert decisions > (3000 if game == "hearts" else 500)


def test_every_reason_in_the_catalogue_has_a_checker():
    assert set(re.findall(r"^why-[\w-]+", locales.source("en"), re.MULTILINE)) == set(CHECKS)


def test_a_reason_with_a_wrong_figure_is_caught():
    caught = set()
    for _, (truth, said) in zip(range(150), statements("hearts"), strict=False):
        for phrase in said:
            for key, value in phrase.details.items():
                if isinstance(value, int):
                    assert not is_true(
                        truth, replace(phrase, details=phrase.details | {key: value + 1})
                    )
                    caught.add(key)
    assert caught >= {"points", "guards", "out", "lower"}
