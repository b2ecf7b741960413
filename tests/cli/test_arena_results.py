import json
from dataclasses import replace
from shutil import copy

import pytest

from tapete.bots import ROSTERS
from tests.support.arena import arena, mistake, run
from tests.support.process import ROOT

CONTEST = ("spades", "club", "beginner")


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "run.jsonl"
    arena(*CONTEST, "--deals", "3", "--results", file)
    return file


def figures(deals, *more):
    result = arena(*CONTEST, "--deals", deals, *more)
    return [result[name] for name in ("deals", "margin", "ci95", "wins")]


def deals_in(file):
    lines = [line for line in file.read_text("utf-8-sig").splitlines() if line]
    return [json.loads(line)["deal"] for line in lines[1:]]


def test_a_run_is_extended_or_cut_without_playing_a_deal_twice(file):
    before = file.read_bytes()
    assert figures(5, "--results", file) == figures(5)
    assert figures(2, "--results", file) == figures(2)
    assert file.read_bytes().startswith(before)
    assert deals_in(file) == [1, 2, 3, 4, 5]


def test_a_file_of_the_first_format_still_opens(tmp_path):
    file = tmp_path / "old.jsonl"
    file.write_text(
        '{"arena": 1, "game": "spades", "A": "club", "B": "beginner", "preset": "classic", '
        '"rules_version": 1, "options": {"seats": 4, "first": 0, "deals": null, "target": 500, '
        '"overtricks": "bags"}, "seed": 0, "alone": false, "work": 1.0, "bidding_only": false}\n'
        '{"deal":1,"margin":7.25,"wins":1.0,"times":[{"bid":{"ms":[2.0],"cpu_ms":[1.0]}},{}]}\n'
    )
    assert figures(1, "--results", file) == [1, 7.25, None, 1]


def test_a_file_cut_anywhere_resumes(file):
    whole, expected = file.read_bytes(), figures(3)
    header = whole.index(b"\n")
    for size in (0, 5, header - 1, header, header + 1, header + 4, len(whole) - 9, len(whole) - 1):
        file.write_bytes(whole[:size])
        assert figures(3, "--results", file) == expected
        assert deals_in(file) == [1, 2, 3]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_gaps_are_filled_and_repeats_count_once(file, ending):
    header, first, _, third = file.read_text().splitlines()
    file.write_bytes(ending.join(("\ufeff" + header, third, "", first, third, "")).encode())
    assert figures(3, "--results", file) == figures(3)
    assert deals_in(file) == [3, 1, 3, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("hearts", "club", "beginner"), 'game is "spades", not "hearts"'),
        (("spades", "beginner", "club"), 'A is "club", not "beginner"'),
        ((*CONTEST, "--seed", "1"), "seed is 0, not 1"),
        ((*CONTEST, "--matches", "1"), "matches is false, not true"),
        ((*CONTEST, "--work", "2"), "work is 1.0, not 2.0"),
        ((*CONTEST, "--option", "target=200"), "target is 500, not 200"),
    ],
)
def test_another_contests_file_is_refused(file, arguments, cause):
    before = file.read_bytes()[:-9]
    file.write_bytes(before)
    assert f"belongs to another contest: its {cause}" in mistake(*arguments, "--results", file)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda _: b"my notes", "not a results file"),
        (lambda text: text.decode().encode("utf-16"), "not a results file"),
        (lambda text: text.replace(b'"arena": 1', b'"arena": 2'), "newer Tapete"),
        (lambda text: text.replace(b'{"deal":2', b'{"deal":"two"'), "damaged at line 3"),
        (lambda text: text.replace(b"\n", b" "), "not a results file"),
        (lambda text: text.replace(b"]}\n", b"]} "), "damaged at line 2"),
        (lambda text: text + b"my notes", "damaged at line 5"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone(file, damage, cause):
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert cause in mistake(*CONTEST, "--results", file)
    assert file.read_bytes() == damaged


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    assert "run.jsonl cannot be used" in mistake(*CONTEST, "--results", tmp_path / "no/run.jsonl")


# Written by the release that came before bots had versions.
@pytest.mark.parametrize(
    ("name", "contest", "margin"),
    [
        ("hearts", "club beginner", -2.166667),
        ("cuadrado", "expert baseline --option seats=2", 4.833333),
        ("bridge", "club beginner --bidding-only", 0),
    ],
)
def test_a_file_from_before_versions_is_reported_as_the_first(tmp_path, name, contest, margin):
    file = copy(ROOT / f"tests/fixtures/arena/{name}.jsonl", tmp_path)
    result = arena(name, *contest.split(), "--deals", "3", "--results", file)
    assert (result["margin"], result["versions"]) == (pytest.approx(margin), {"A": 1, "B": 1})


def test_an_option_that_a_file_lacks_has_its_default(tmp_path):
    file = copy(ROOT / "tests/fixtures/arena/bridge.jsonl", tmp_path)
    contest = ("bridge", "club", "beginner", "--bidding-only", "--deals", "3", "--results", file)
    assert arena(*contest, "--option", "ew_system=sayc", "--option", "goal=imps")["deals"] == 3
    refused = mistake(*contest, "--option", "goal=matchpoints")
    assert 'its goal is "imps", not "matchpoints"' in refused
    refused = mistake(*contest, "--option", "ns_system=two-over-one")
    assert 'its ns_system is "sayc", not "two-over-one"' in refused


def test_deals_of_two_versions_are_never_mixed(file, monkeypatch):
    before, was = file.read_bytes(), figures(3)
    old = arena(*CONTEST, "--deals", "1")["versions"]
    newer = replace(ROSTERS["spades"], version=99, unchanged_since={"beginner": old["B"]})
    monkeypatch.setitem(ROSTERS, "spades", newer)
    assert figures(3, "--results", file) == was
    ran = run(*CONTEST, "--deals", "4", "--results", file)
    assert (ran.status, file.read_bytes()) == (2, before)
    assert f"bot versions: A {old['A']}, B {old['B']}" in ran.out
    assert f"version {old['A']} of club, and this is version 99" in ran.err
    file.write_bytes(before.splitlines(keepends=True)[0])
    assert arena(*CONTEST, "--deals", "1", "--results", file)["versions"] == old | {"A": 99}
    assert json.loads(file.read_text().splitlines()[0])["versions"] == old | {"A": 99}
