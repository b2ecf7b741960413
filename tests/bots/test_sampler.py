from collections import Counter
from random import Random

import pytest

import tapete
from tapete.bots.kernel import sampler
from tapete.core.game import Act
from tests.support.scripts import pack_of, play_all, random_step
from tests.support.tables import tables


def replayed(match, hands, seat):
    """The deal again from the sampled hands, with no pass. The rules refuse one that is unsound."""
    view, facts = match.seen_by(seat).view, match.seen_by(seat).facts
    whole = [
        [*hand, *(fact.card for fact in facts if fact.kind == "played" and fact.seat == holder)]
        for holder, hand in enumerate(hands)
    ]
    snapshot, options = match._snapshot, match.view(seat)["rules"]
    pack = pack_of(*map(" ".join, whole), pack=snapshot.inputs[0].cards)
    options |= {"passing": ["hold"]} if "passing" in options else {}
    again = tapete.new(snapshot.game.name, decks=[pack], **options)
    for step in snapshot.inputs:
        if isinstance(step, Act) and step.move.verb != "pass":
            again.play(step.seat, str(step.move))
    assert again.waiting == (view.turn,)
    return whole


@pytest.mark.parametrize("setting", list(tables("hearts", "spades")))
def test_every_sample_could_be_the_true_deal(setting, monkeypatch):
    monkeypatch.setattr(sampler, "_BATCH", 64)
    game, preset, options = setting
    match, random = tapete.new(game, preset, seed=2, deals=1, **options), Random(2)
    while not match.over:
        seat = random.randrange(match.seats)
        view = match.seen_by(seat).view
        for hands in (
            tapete.sample(match.seen_by(seat), 2, seed=0) if random.random() < 0.15 else ()
        ):
            assert hands[seat] == view.hand
            assert list(map(len, hands)) == list(map(len, match._snapshot.state.deal.hands))
            if view.phase != "pass":
                whole = replayed(match, hands, seat)
                if game == "hearts" and view.passed:
                    assert Counter(view.passed) <= Counter(whole[view.passes_to])
        random_step(match, random)


def share(deals, seat, card):
    return sum(card in hands[seat] for hands in deals) / len(deals)


def test_with_nothing_to_go_on_a_card_is_anywhere():
    match = tapete.new("hearts", seed=1)
    deals = tapete.sample(match.seen_by(0), 1500, seed=0)
    for card in set(match._snapshot.inputs[0].cards) - set(match.view(0)["hand"]):
        assert [share(deals, s, card) for s in (1, 2, 3)] == pytest.approx([1 / 3] * 3, abs=0.06)


def test_a_lead_of_a_heart_before_they_are_broken_leaves_only_hearts():
    hearts = "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"
    pack = pack_of("2C", f"AC {hearts}", "3C", "4C 2H", size=13)
    match = play_all(tapete.new("hearts", passing=["hold"], decks=[pack]), "play", "2C AC 3C 4C 3H")
    for hands in tapete.sample(match.seen_by(0), 20):
        assert {card[1] for card in hands[1]} == {"H"}


def test_whoever_lets_the_ace_of_spades_go_by_has_no_queen():
    pack = pack_of("2C 2S", "AC AS", "3C 4S", "4C QS", size=13)
    match = tapete.new("hearts", passing=["hold"], decks=[pack])
    deals = tapete.sample(play_all(match, "play", "2C AC 3C 4C / AS 4S").seen_by(0), 400, seed=0)
    assert share(deals, 2, "QS") < 0.2


def test_whoever_passes_low_clubs_is_short_of_them():
    match = tapete.new(
        "hearts",
        decks=[pack_of("2C AS KS QS 5S 2S 9H 5H 3H KD 8D 4D 2D", "", "", "9C 7C 5C", size=13)],
    )
    for seat in range(3):
        match.play(seat, match.legal(seat)[0])
    match.play(3, "pass 9C 7C 5C")
    deals = tapete.sample(match.seen_by(0), 400, seed=0)
    clubs = [sum(card[1] == "C" for hands in deals for card in hands[seat]) for seat in (2, 3)]
    assert clubs[1] < 0.85 * clubs[0]


def test_whoever_bids_nil_has_no_ace_of_spades():
    match = tapete.new("spades", decks=[pack_of("", "", "", "AS", size=13)])
    deals = tapete.sample(play_all(match, "bid", "0 4").seen_by(2), 400, seed=0)
    assert share(deals, 0, "AS") < 0.15


@pytest.mark.parametrize("game", ["hearts", "spades", "bridge"])
def test_a_seed_repeats_the_deals(game):
    match = tapete.new(game, seed=0)
    deals = tapete.sample(match.seen_by(1), 5, seed=3)
    assert deals == tapete.sample(match.seen_by(1), 5, seed=3) != tapete.sample(match.seen_by(1), 5)
    assert [len({card for hand in hands for card in hand}) for hands in deals] == [52] * 5
    assert tapete.sample(match.seen_by(1), 0) == []


def test_misuse_is_explained():
    match, over = tapete.new("hearts"), tapete.new("spades", deals=1)
    while not over.over:
        random_step(over, Random(0))
    for seen, count, cause in [
        (tapete.new("cuadrado").seen_by(0), 1, "no sampler for cuadrado"),
        (match.view(0), 1, "seen_by"),
        (match.seen_by(None), 1, "spectator"),
        (over.seen_by(0), 1, "No deal"),
        *((match.seen_by(0), count, "whole number") for count in (-1, 2.5, "3", True)),
    ]:
        with pytest.raises(tapete.BadRules, match=cause):
            tapete.sample(seen, count)
