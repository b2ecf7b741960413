"""`tapete.daily`. What is pinned here was promised for every later release: never change it."""

import json
from datetime import date, datetime, timedelta, timezone
from hashlib import sha256

import pytest

import tapete
from tapete.core.cards import PACK

PINNED = [
    ("hearts", "2026-12-31", {"passing": ["right"]}, "3C JD 8H 9C 7S 2D 2H 2S 3D AD 9S 7C AH"),
    ("hearts", "2027-01-01", {"passing": ["across"]}, "2S QH 2D KS 7C TC 2H 9D 3H 5H KC 3S JS"),
    ("hearts", "2028-02-29", {"passing": ["across"]}, "QC 3S TC KH 2C 4S 3H 7H KS TD 2S AD 8H"),
    ("spades", "2026-12-31", {"first": 1}, "8D 4S 8H 3S 3H TH 7S TC AD 9D 8C KD TD"),
    ("spades", "2027-01-01", {"first": 2}, "KH 4S 5D 7H TC 7D QD JH 4H AS 9H AD JS"),
    ("bridge", "2026-12-31", {"board": 14, "vulnerable": "None"}, "3D KC 2C QS KD TS AS AD JC"),
    ("bridge", "2028-02-29", {"board": 7, "vulnerable": "All"}, "TS 3C JS 3H 5C 8H 4H 5H 7H"),
    ("cuadrado", "2026-12-31", {"first": 1}, "8D 3D 3C 3H 9C JC 2D 5H 7D 6S 7S AS 8C"),
    ("cuadrado", "2028-02-29", {"first": 2}, "7S JS TC JD QC 6C 4D 7H AD 9D 4C 2H KS"),
]


def lines_of(match):
    return [json.loads(line) for line in match.record().splitlines()]


def by_the_docs(cards, name):
    copies = [(card, cards[:place].count(card)) for place, card in enumerate(cards)]
    copies.sort(key=lambda one: sha256(f"{name}/{one[0]}/{one[1]}".encode()).hexdigest())
    return [card for card, _ in copies]


@pytest.mark.parametrize(("game", "day", "options", "top"), PINNED)
def test_a_days_deal_never_changes(game, day, options, top):
    header, dealt = lines_of(tapete.daily(game, day))
    assert header["options"].items() >= {**options, "deals": 1, "seats": 4}.items()
    assert dealt["shuffle"][: len(top.split())] == top.split()
    jokers = ["JK"] * 2 * (game == "cuadrado")
    assert dealt["shuffle"] == by_the_docs([*PACK, *jokers], f"tapete/{game}/{day}")


def test_cuadrados_reshuffles_are_fixed_too():
    match = tapete.daily("cuadrado", "2026-12-31")
    while match.waiting:
        seat = match.waiting[0]
        legal = match.legal(seat)
        match.play(seat, next(m for m in ("ready", "draw", "discard", "skip") if m in legal))
    # The stock is empty, so each miss is paid from the discards.
    for seat in range(3):
        match.play(seat, "snap 1.0")
    pack, *reshuffles = [line["shuffle"] for line in lines_of(match) if "shuffle" in line]
    assert len(reshuffles) == 3
    for place, cards in enumerate(reshuffles, start=1):
        assert cards == by_the_docs(sorted(cards), f"{' '.join(pack)}/{place}")


def test_the_day_is_utcs_however_it_is_given():
    late_in_lima = datetime(2026, 12, 31, 19, 0, tzinfo=timezone(timedelta(hours=-5)))
    days = ("2027-01-01", date(2027, 1, 1), datetime(2027, 1, 1, 23, 59), late_in_lima)
    assert len({tapete.daily("hearts", day).record() for day in days}) == 1


@pytest.mark.parametrize("day", ["2027-02-29", "31/12/2026", "today", "", None, 20270101])
def test_a_bad_date_is_named(day):
    with pytest.raises(tapete.BadRules, match="is not a date") as raised:
        tapete.daily("hearts", day)
    assert repr(day) in str(raised.value)


@pytest.mark.parametrize("game", ["harts", None, ["hearts"]])
def test_a_bad_game_lists_the_good_ones(game):
    with pytest.raises(tapete.BadRules, match="hearts, cuadrado, bridge, spades"):
        tapete.daily(game, "2027-01-01")
