"""A file is untrusted: whatever is wrong with it is named, and costs no game."""

import asyncio
import gzip
import json
from copy import deepcopy
from random import Random

import pytest

from tapete import locales
from tapete.room.config import Limits
from tapete.room.errors import Refusal
from tapete.room.transfer import reading
from tapete.room.transfer.format import VERSION
from tapete.room.transfer.importing import Import
from tapete.room.transfer.origins import MOST_COPIES
from tests.support.process import ROOT
from tests.support.transfer import (
    FIXTURE,
    InApp,
    Someone,
    counted,
    file_of,
    fixture_items,
    items_of,
    matches_of,
    outcomes,
)

pytestmark = pytest.mark.anyio

PLAIN = FIXTURE.read_bytes()
PACKED = gzip.compress(PLAIN)
LINES = PLAIN.splitlines(keepends=True)
ITEMS = fixture_items()
MATCH = next(item for item in ITEMS if item.get("reviews") and "0" in item["ended"])
PAD = next(item for item in ITEMS if item["kind"] == "pad")
FIRST_MOVE = next(n for n, e in enumerate(MATCH["entries"]) if "move" in e.get("line", {}))
SEATING = next(n for n, entry in enumerate(MATCH["entries"]) if entry["kind"] == "seating")


def altered(item, path, value):
    copy = place = deepcopy(item)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        place = place[step]
    place[last] = value
    return copy


def worded(refused):
    return all(
        locales.text(f"error-{refused['code']}", language, **refused["details"])
        for language in locales.LANGUAGES
    )


FILES = {
    "empty": (b"", "file-empty"),
    "one byte": (PACKED[:1], "export-cut-short"),
    "half": (PACKED[: len(PACKED) // 2], "export-cut-short"),
    "no checksum": (PACKED[:-4], "export-cut-short"),
    "unpacked, in its first line": (PLAIN[:30], "export-cut-short"),
    "unpacked, at a line's end": (b"".join(LINES[:-1]), "export-cut-short"),
    "a line lost": (b"".join(LINES[:2] + LINES[3:]), "export-damaged"),
    "a bit flipped": (PACKED[:900] + bytes([PACKED[900] ^ 1]) + PACKED[901:], "export-damaged"),
    "two joined": (PLAIN + PLAIN, "export-damaged"),
    "newer": (file_of({"kind": "trophy"}, version=VERSION + 1), "export-newer"),
    "no version": (file_of(version="one"), "export-damaged"),
    "a record": ((ROOT / "tests/fixtures/hearts.jsonl").read_bytes(), "export-is-record"),
    "PBN": (b'% PBN 2.1\n[Event "Club"]\n', "export-is-bridge-file"),
    "LIN": (b"pn|a,b,c,d|md|1S2|", "export-is-bridge-file"),
    "a picture": ((ROOT / "docs/screenshot.jpg").read_bytes(), "not-an-export"),
    "nested": (b"[" * 100_000, "not-an-export"),
    "many lines": (b"text\n" * 30_000, "not-an-export"),
    "many items": (gzip.compress(LINES[0] + b"{}\n" * 30_000), "export-too-many"),
}


async def test_a_file_that_is_not_a_whole_export_is_refused_and_changes_nothing(elsewhere):
    refusals = {name: await elsewhere.take(data) for name, (data, _) in FILES.items()}
    codes = {name: refused.get("code") for name, refused in refusals.items()}
    assert codes == {name: code for name, (_, code) in FILES.items()}
    assert all(map(worded, refusals.values()))
    assert (await elsewhere.get("me"))["person"]["new"]


@pytest.mark.parametrize(
    ("limits", "code"),
    [
        (Limits(upload_bytes=len(PACKED) - 1), "file-too-large"),
        (Limits(import_bytes=len(PLAIN) - 1), "export-too-large"),
        (Limits(import_items=len(ITEMS) - 1), "export-too-many"),
        (Limits(upload_bytes=len(PACKED), import_bytes=len(PLAIN), import_items=len(ITEMS)), None),
    ],
)
async def test_each_limit_is_where_it_is_stated(build, limits, code):
    answer = await Someone(build(limits=limits)).http.post("import", content=PACKED)
    assert (answer.status_code, answer.json().get("code")) == (413 if code else 200, code)


async def test_a_file_counts_against_its_address_until_its_import_has_ended(build, monkeypatch):
    home, go_on, run = build(limits=Limits(upload_bytes=len(PACKED))), asyncio.Event(), Import.run

    async def held_up(running):
        await go_on.wait()
        await run(running)

    monkeypatch.setattr(Import, "run", held_up)
    answers = [await Someone(home).post("import?wait=0", PACKED) for _ in range(3)]
    go_on.set()
    assert [answer.get("code") for answer in answers] == [None, None, "files-busy"]
    await home.clock.drain()
    assert outcomes(await Someone(home).take(PACKED)) == {"added"}


async def test_a_file_that_was_unpacked_and_saved_by_an_editor_is_the_same(ana):
    await ana.take(PACKED)
    text = PLAIN.decode().replace("\n", "\r\n") + "\r\n"
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert outcomes(await ana.take(text.encode(encoding))) == {"unchanged"}


def with_entry(entry):
    entries = MATCH["entries"]
    return MATCH | {"entries": [*entries[: FIRST_MOVE + 1], entry, *entries[FIRST_MOVE + 1 :]]}


YOU, BOT = {"player": "you"}, {"bot": "club"}
BAD_ITEMS = [
    (altered(MATCH, f"entries.{FIRST_MOVE}.line.move", "play 2C"), "import-damaged"),
    (altered(MATCH, f"entries.{FIRST_MOVE - 1}.line.shuffle.0", "ZZ"), "import-damaged"),
    (altered(MATCH, f"entries.{SEATING}.seats", [YOU, BOT]), "import-damaged"),
    (altered(MATCH, f"entries.{SEATING}.seats", [YOU, YOU, BOT, BOT]), "import-damaged"),
    (altered(MATCH, f"entries.{SEATING}.seats", [BOT] * 4), "import-damaged"),
    (with_entry({"kind": "take-back", "seat": 0, "inputs_kept": 0}), "import-damaged"),
    (with_entry({"kind": "from the future"}), "import-damaged"),
    (altered(MATCH, "entries", []), "import-damaged"),
    (altered(MATCH, "origin", "../x"), "import-damaged"),
    (altered(MATCH, "reviews.0.mistakes.0.habit", "<b>"), "import-damaged"),
    (altered(MATCH, "reviews.0.accuracy", 101), "import-damaged"),
    (altered(MATCH, "reviews.0.variant", "<b>"), "import-damaged"),
    (altered(MATCH, "reviews.0.mistakes.0.cost", 1e308), "import-damaged"),
    (altered(MATCH, "entries.0.header.rules_version", 99), "import-newer"),
    (altered(MATCH, "entries.0.header.game", "tute"), "import-newer"),
    (altered(MATCH, "origin", "x" * reading.LONGEST_LINE), "import-too-long"),
    (altered(PAD, "entries.1.figures", {"points": [1, 1, 1, 1]}), "import-damaged"),
    (altered(PAD, "entries.0.names", ["Ana"]), "import-damaged"),
    (altered(PAD, "entries.0.header.rules_version", 99), "import-newer"),
    ({"kind": "lesson", "lesson": "tute/first", "answers": [], "done": True}, "import-newer"),
    (
        {"kind": "rules", "game": "hearts", "name": "x", "preset": "?", "options": {}},
        "import-damaged",
    ),
    ({"kind": "name", "name": "\u200b"}, "import-damaged"),
    ([1, 2], "import-damaged"),
]


async def test_an_item_that_is_wrong_is_named_and_left_out_and_the_rest_arrives(elsewhere):
    good = {"kind": "lesson", "lesson": "hearts/first", "answers": [], "done": True}
    found = []
    for item, _ in BAD_ITEMS:
        report = await elsewhere.take(file_of(item, good))
        assert (report["done"], sum(report["lessons"].values())) == (2, 1)
        assert all(worded(one) and one["details"]["line"] == "2" for one in report["problems"])
        found.append([problem["code"] for problem in report["problems"]])
    assert found == [[code] for _, code in BAD_ITEMS]
    assert [item["kind"] for item in items_of(await elsewhere.export())] == ["lesson"]


async def test_texts_are_cleaned_and_what_a_file_claims_is_not_believed(ana):
    name = "\u202e A\x00na\n" + "x" * 40
    match = altered(MATCH, f"entries.{SEATING}.seats.0.name", name)
    match |= {"updated": 2**80, "ended": {"0": 2**80, "9": 1}}
    match["reviews"] += [{"deal": 9, "seat": 0, "mistakes": []}]
    match["reviews"] += [{"deal": 1, "seat": 1, "mistakes": []}]
    pad = altered(PAD, "entries.0.names.0", name)
    assert outcomes(await ana.take(file_of(match, pad, {"kind": "name", "name": name}))) == {
        "added"
    }
    me, (listed,) = await ana.get("me"), await ana.get("tables")
    names = {me["person"]["name"], me["pads"][0]["names"][0], listed["summary"]["names"][0]}
    assert names == {"Ana " + "x" * 20}
    assert listed["updated"] == int(ana.home.clock.wall())
    assert ana.home.sql("SELECT deal, seat FROM reviews") == [(1, 0)]


async def test_one_origin_can_have_only_so_many_copies():
    pads = [altered(PAD, "entries.1.operation", f"o{n}") for n in range(MOST_COPIES + 1)]
    report = await InApp().take(file_of(*pads))
    assert (report["pads"]["added"], report["pads"]["kept_both"]) == (1, MOST_COPIES - 1)
    assert [one["code"] for one in report["problems"]] == ["import-too-many-copies"]


async def test_whatever_is_taken_from_a_mangled_file_opens_and_is_taken_once():
    random, taken = Random(1), 0
    junk = [None, -1, 0, 3, 2**70, "", "you", "expert", [], {}, True, 1.5]
    for _ in range(150):
        item, app = deepcopy(random.choice([one for one in ITEMS if "entries" in one])), InApp()
        place = item["entries"] = item["entries"][: random.choice([6, 12, 30])]
        while True:
            key = random.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not (place[key] and isinstance(place[key], dict | list)) or random.random() < 0.1:
                break
            place = place[key]
        place[key] = random.choice(
            [*junk, *item["entries"][:4]] if place is item["entries"] else junk
        )
        data = file_of(item)
        if (await app.take(data))["left_out"]:
            assert app.home.storage.values == {}
            continue
        taken += 1
        assert outcomes(await app.take(data)) == {"unchanged"}, json.dumps(item)
        await app.everything()
        for table_id in await app.games():
            await (await app.sit(table_id)).leave()
    assert taken > 10


async def test_a_damaged_stored_log_costs_an_export_only_itself_and_an_import_restores_it(ana):
    await ana.take(file_of(MATCH, PAD))
    (table_id,) = await ana.games()
    ana.home.sql(f"UPDATE entries SET entry = '?' WHERE table_id = '{table_id}' AND seq = 9")
    assert [item["kind"] for item in items_of(await ana.export())] == ["pad"]
    assert counted(await ana.take(file_of(MATCH))) == {"matches added": 1}
    assert len(matches_of(await ana.export())) == 1


async def test_an_export_that_fails_half_way_is_not_ended_as_if_whole(ana, monkeypatch):
    async def failing(_log_id):
        raise Refusal("store-failed")

    await ana.take(file_of(MATCH))
    monkeypatch.setattr(ana.home.room.store, "entries", failing)
    # The test's transport insists that an answer be ended. A server breaks the connection.
    with pytest.raises(AssertionError, match=r"^$"):
        await ana.http.get("export")
