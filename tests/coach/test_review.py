import json
import re
from collections import Counter
from random import Random

import pytest

import tapete
from tapete import locales
from tapete.coach.lessons.script import lessons
from tapete.coach.review.deal import finished_deal
from tapete.coach.review.frames import frames, worth
from tapete.coach.review.opening import read_finished
from tapete.coach.review.remedies import LESSONS
from tapete.coach.review.report import Report
from tapete.coach.review.verdicts import judging
from tapete.core.plain import plain
from tapete.games import GAMES
from tests.support.reviews import BLUNDER, blundered, stern
from tests.support.scripts import finish, random_step


def tables():
    for game in GAMES.values():
        yield from ((game.name, preset, {}) for preset in game.presets)
        sizes = next(option for option in game.options if option.name == "seats")
        yield from ((game.name, None, {"seats": n}) for n in {sizes.least, sizes.most} - {4})


@pytest.fixture(scope="module", params=list(tables()), ids=str)
def deal(request):
    """The last deal of a short match played at random."""
    game, preset, options = request.param
    match, random = tapete.new(game, preset, seed=3, deals=2, **options), Random(3)
    while not match.over:
        random_step(match, random)
    opened = read_finished(match.record().encode())
    return finished_deal(opened, len(opened.finished))


def groups(diagram):
    held = [cards for seat in diagram.seats for cards in (seat.hand, seat.front)]
    return held + [pile.cards for pile in diagram.piles]


def test_as_you_saw_it_shows_your_own_cards_and_none_that_you_had_not_seen(deal):
    for at, frame in zip(deal.positions[:-1], frames(deal, lambda _: 1), strict=False):
        seen = at.snapshot.seen_by(1)
        told = json.dumps([plain(seen.facts), getattr(seen.view, "hand", ())])
        known = set(re.findall(r'"([2-9TJQKA][SHDC]|JK)"', told))
        known |= set(at.act.move.args if at.act and at.act.move.verb == "play" else ())
        face_up = {
            card
            for group in groups(frame.diagram)
            for place, card in enumerate(group.cards)
            if card and place not in group.unseen
        }
        assert set(getattr(seen.view, "hand", ())) <= face_up <= known
        assert face_up or at is not deal.positions[0]


def test_open_cards_are_the_ones_dealt_and_each_move_is_on_the_table(deal):
    pack, pictures = Counter(deal.start.inputs[0].cards), frames(deal, lambda _: 0)
    for frame in pictures:
        assert Counter(c for group in groups(frame.diagram) for c in group.cards if c) <= pack
        verb, *cards = (frame.move or "none").split()
        if verb in ("play", "pass"):
            assert list(frame.diagram.seats[frame.diagram.turn].front.cards) == cards
    assert not any(group.unseen for group in groups(pictures[-1].diagram))
    assert len(pictures[-1].diagram.seats) == len(deal.points) == deal.start.rules.seats


def test_twins_in_a_trick_are_marked_as_cancelled():
    match = finish(
        tapete.new("hearts", "cancellation", seed=1, deals=1), [tapete.bot("club", seed=0)] * 10
    )
    deal, marked = finished_deal(read_finished(match.record().encode()), 1), 0
    for frame in frames(deal, lambda _: 0):
        if (frame.move or "").startswith("play"):
            trick = Counter(card for seat in frame.diagram.seats for card in seat.front.cards)
            for seat in frame.diagram.seats:
                is_marked = "review-note.cancelled" in [note.code for note in seat.notes]
                assert is_marked == any(trick[card] == 2 for card in seat.front.cards)
                marked += is_marked
    assert marked


@pytest.mark.parametrize("language", ["es", "en"])
def test_a_report_names_every_move_in_words(deal, language, monkeypatch):
    monkeypatch.setattr("tapete.coach.review.verdicts.judge", stern)
    verdicts = [judging(deal, position)() for position in deal.decisions()]
    report = Report(deal, language)
    lines = [*report.heading(), *report.of_seat(0, verdicts)]
    assert len(lines) > 2 * len(verdicts) > 0
    assert not re.search(r"\b([2-9TJQKA][SHDC]\b|(play|keep|snap|call) \w+\.)", " ".join(lines))


def test_a_forced_card_is_no_decision():
    deal = finished_deal(read_finished(blundered().record().encode()), 1)
    decisions = deal.decisions()
    assert str(deal.positions[1].act.move) == "play 2C"
    assert 1 not in decisions
    assert (decisions[BLUNDER].seat, str(decisions[BLUNDER].move)) == (0, "play QS")
    assert worth(deal, 0) == 6.5 - deal.points[0]


def test_only_the_finished_deals_of_a_record_are_kept():
    match, random = tapete.new("hearts", seed=1), Random(1)
    with pytest.raises(tapete.BadFile, match="no finished deal"):
        read_finished(match.record().encode())
    while not any(match.scores):
        random_step(match, random)
    random_step(match, random)
    opened = read_finished(match.record().encode())
    assert len(list(opened.history())) == 1 + 4 + 52
    for number in (0, 2, -1):
        with pytest.raises(tapete.IllegalMove, match="not been played to the end"):
            finished_deal(opened, number)


def test_a_deal_of_endless_misses_is_refused():
    match = tapete.new("cuadrado", seed=1, deals=1, seats=2, retry_after_miss=True)
    for seat, move in ((0, "ready"), (1, "ready"), (0, "draw"), (0, "keep 0")):
        match.play(seat, move)
    for _ in range(600):
        match.play(0, "snap 1.0")
    finish(match, [tapete.bot("beginner", seed=0)] * 2)
    with pytest.raises(tapete.IllegalMove, match="more than 600 moves"):
        finished_deal(read_finished(match.record().encode()), 1)


def test_each_habit_leads_to_a_lesson_that_exists():
    for game, remedies in LESSONS.items():
        for habit, lesson in remedies.items():
            assert locales.text(f"{habit}.advice", "en")
            assert f"{game}/{lesson}" in lessons()
