import contextlib
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tapete
from tests.support.scripts import random_step


def sample():
    match, random = tapete.new("hearts", seed=1, target=50), Random(1)
    for _ in range(12):
        random_step(match, random)
    return match.record()


RECORD = sample()
LINES = RECORD.splitlines()


def with_line(number, text):
    return "\n".join([*LINES[: number - 1], text, *LINES[number:]])


def with_header(**changes):
    return with_line(1, json.dumps(json.loads(LINES[0]) | changes))


def test_the_header_has_every_option_and_the_record_has_no_seed():
    header = json.loads(LINES[0])
    assert (header["format"], header["game"], header["rules_version"]) == (1, "hearts", 1)
    assert (header["options"]["target"], header["options"]["moon"]) == (50, "old")
    assert "seed" not in RECORD
    assert len(json.loads(LINES[1])["shuffle"]) == 52


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + RECORD,
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        RECORD.replace("\n", " \n\n"),
        RECORD.rstrip(),
    ],
)
def test_an_editor_does_no_harm(text):
    assert tapete.load(text).record() == RECORD


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (with_line(4, LINES[3][:-9]), 4, "not JSON"),
        (with_line(4, "[" * 100_000), 4, "not JSON"),
        (with_line(4, LINES[2]), 4, "already passed"),
        (with_line(3, '{"seat": 9, "move": "play 2C"}'), 3, "no seat 9"),
        (with_line(3, '{"seat": 0, "move": "play 1X"}'), 3, "not a card"),
        (with_line(3, '{"seat": 0}'), 3, "not a move"),
        (with_line(3, '{"timeout": true}'), 3, "No timer"),
        (with_line(3, LINES[1]), 3, "No shuffle"),
        (with_line(2, LINES[1].replace("AS", "KS")), 2, "KS twice"),
        (with_line(2, ""), 3, "not been dealt"),
        (with_line(1, '{"hello": 1}'), 1, "header"),
        (with_header(format="1"), 1, "format cannot be"),
        (with_header(game="poker"), 1, "no game"),
        (with_header(options={"target": 0}), 1, "target"),
        ("games/match.jsonl", 1, "a file’s name"),
    ],
    ids=range(15),
)
def test_damage_is_reported_with_its_line(text, line, cause):
    with pytest.raises(tapete.BadFile, match=f"line {line}\\. .*{cause}") as caught:
        tapete.load(text)
    assert caught.value.code == "damaged-record"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"format": 2}', "newer-format"),
        (with_header(rules_version=99), "newer-rules"),
        (" \n", "empty-record"),
        (RECORD.encode(), "record-not-text"),
    ],
    ids=range(4),
)
def test_what_is_not_a_record_of_ours(text, code):
    with pytest.raises(tapete.BadFile) as caught:
        tapete.load(text)
    assert caught.value.code == code
    assert ("Upgrade" in str(caught.value)) == code.startswith("newer")


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, len(RECORD)), st.integers(0, 12), st.text('{}[]":,019 aSnul\n-.', max_size=5))
def test_any_damage_gives_a_match_that_replays_or_bad_file(at, cut, inserted):
    match = None
    with contextlib.suppress(tapete.BadFile):
        match = tapete.load(RECORD[:at] + inserted + RECORD[at + cut :])
    assert match is None or tapete.load(match.record()).record() == match.record()
