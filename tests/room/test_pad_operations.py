"""A pad that several phones write on, over a network that loses answers."""

import asyncio
import json

import pytest

from tapete.room.pads import decide
from tapete.room.pads.state import replay
from tests.support.browser import Browser

pytestmark = pytest.mark.anyio

NEW_PAD = {"rules": {"game": "cuadrado", "options": {"deals": 8}}, "names": list("abcd")}


def figures(first):
    return {"points": [first, 0, 0, 0]}


def firsts(pad):
    return [deal["points"][0] for deal in pad["deals"]]


class Phone:
    def __init__(self, home, pad):
        self.home, self.path = home, f"pads/{pad['id']}"

    async def send(self, kind, operation, first=None, **more):
        more |= {} if first is None else {"figures": figures(first)}
        return await Browser(self.home).post(
            f"{self.path}/operations", type=kind, id=operation, **more
        )

    async def read(self):
        return await Browser(self.home).get(self.path)

    async def write_whole(self, *deals):
        pad = await self.read()
        whole = {"version": pad["version"], "names": pad["names"], "deals": [*map(figures, deals)]}
        return await Browser(self.home).post(self.path, **whole)


async def phone_at(home, deals):
    """At a pad whose deal n has the id `dn` and the figure n. Its version is `deals` + 1."""
    phone = Phone(home, await Browser(home).post("pads", **NEW_PAD))
    for number in range(1, deals + 1):
        await phone.send("add", f"d{number}", number, seen=number)
    return phone


async def test_a_correction_finds_its_deal_after_an_earlier_one_is_deleted(home):
    phone = await phone_at(home, 4)
    await phone.send("delete", "ben", deal="d1", seen=5)
    assert firsts(await phone.send("correct", "ana", 30, deal="d3", seen=5)) == [2, 30, 4]
    restored = await phone.send("restore", "undo", deal="d1")
    assert (firsts(restored), restored["deleted"]) == ([1, 2, 30, 4], [])


async def test_a_resend_has_no_effect_even_after_a_restart_and_later_changes(build, database):
    home = build(database=database)
    phone = await phone_at(home, 2)
    operations = [
        ("add", "a", {"first": 3, "seen": 3}),
        ("correct", "b", {"first": 30, "deal": "a", "seen": 4}),
        ("delete", "c", {"deal": "d1", "seen": 5}),
        ("restore", "d", {"deal": "d1"}),
        ("delete", "e", {"deal": "d1", "seen": 7}),
        ("rename", "f", {"names": ["Ana", None, None, None]}),
        ("rename", "g", {"names": ["Eva", "", None, None]}),
    ]
    for kind, operation, more in operations:
        pad, again = await asyncio.gather(*(phone.send(kind, operation, **more) for _ in "12"))
        assert pad == again
    assert (firsts(pad), pad["names"]) == ([2, 30], ["Eva", "", "c", "d"])
    assert pad["deleted"] == [{"id": "d1", "number": 1, "figures": figures(1)}]
    await home.restart()
    for kind, operation, more in operations:
        assert await phone.send(kind, operation, **more) == pad


async def test_figures_that_are_altered_after_a_lost_answer_replace_the_first(home):
    phone = await phone_at(home, 1)
    await phone.send("add", "a", 2, seen=2)
    assert firsts(await phone.send("add", "a", 20, seen=2, attempt=2)) == [1, 20]
    assert firsts(await phone.send("add", "a", 9, seen=2, attempt=1)) == [1, 20]
    await phone.send("correct", "b", 5, deal="d1", seen=4)
    assert firsts(await phone.send("correct", "b", 6, deal="d1", seen=4, attempt=1)) == [6, 20]


async def test_a_deal_that_may_be_on_the_pad_already_is_added_only_when_confirmed(home):
    phone = await phone_at(home, 3)
    for seen, first, code, number in (
        (2, 9, "pad-deal-entered", 2),
        (2, 3, "pad-deal-entered", 3),
        (4, 3, "pad-deal-repeated", 3),
    ):
        refusal = await phone.send("add", "a", first, seen=seen)
        assert refusal["code"] == code
        assert refusal["details"] == {"deal": f"d{number}", "number": number}
    assert firsts(await phone.send("add", "a", 3, seen=4, repeat=True)) == [1, 2, 3, 3]


async def test_corrections_and_new_names_do_not_hold_up_a_new_deal(home):
    phone = await phone_at(home, 2)
    await phone.send("correct", "a", 10, deal="d1", seen=3)
    await phone.send("rename", "b", names=["Ana", None, None, None])
    assert firsts(await phone.send("add", "c", 3, seen=3)) == [10, 2, 3]


async def test_a_change_that_was_not_seen_is_not_overwritten(home):
    phone = await phone_at(home, 2)
    await phone.send("correct", "a", 10, deal="d1", seen=3)
    await phone.send("delete", "b", deal="d2", seen=3)
    assert (await phone.send("correct", "c", 11, deal="d1", seen=3))["code"] == "pad-deal-changed"
    assert (await phone.send("delete", "c", deal="d1", seen=3))["code"] == "pad-deal-changed"
    assert (await phone.send("correct", "c", 22, deal="d2", seen=3))["code"] == "pad-deal-deleted"
    # Those who want what has happened already are not asked.
    assert firsts(await phone.send("correct", "d", 10, deal="d1", seen=3)) == [10]
    assert firsts(await phone.send("delete", "e", deal="d2", seen=3)) == [10]
    assert firsts(await phone.send("correct", "c", 22, deal="d2", seen=5)) == [10, 22]


async def test_what_cannot_be_done_is_refused_and_may_be_sent_again(home, monkeypatch):
    phone = await phone_at(home, 1)
    assert (await phone.send("restore", "a", deal="d9"))["code"] == "no-such-pad-deal"
    assert (await phone.send("rename", "a", names=[None]))["code"] == "one-name-each"
    assert (await phone.send("add", "a", 9999, seen=2))["code"] == "figure-out-of-range"
    assert firsts(await phone.send("add", "a", 2, seen=2)) == [1, 2]
    monkeypatch.setattr(decide, "MOST_DEALS", 2)
    assert (await phone.send("add", "b", 3, seen=3))["code"] == "pad-full"


async def test_writes_of_the_whole_pad_keep_the_identities_of_its_deals(home):
    phone = await phone_at(home, 3)
    assert (await phone.write_whole(1, 20, 3))["deal_ids"] == ["d1", "d2", "d3"]
    assert (await phone.send("correct", "a", 9, deal="d2", seen=4))["code"] == "pad-deal-changed"
    assert (await phone.write_whole(20, 3))["deal_ids"] == ["d2", "d3"]
    pad = await phone.write_whole(20, 7, 3)
    assert (firsts(pad), pad["deal_ids"][::2]) == ([20, 7, 3], ["d2", "d3"])
    await home.restart()
    assert await phone.read() == pad
    assert firsts(await phone.send("restore", "b", deal="d1")) == [1, 20, 7, 3]


async def test_an_upgraded_log_that_replaces_every_deal_each_time_gets_identities(home):
    await phone_at(home, 0)
    lines = [row.entry for row in home.sql("SELECT entry FROM entries")]
    for removed, deals in ((0, [1]), (1, [1, 2]), (2, [1, 2, 3]), (3, [1, 20, 3])):
        edit = {"kind": "edit", "names": list("abcd"), "start": 0, "removed": removed}
        lines.append(json.dumps({**edit, "added": [*map(figures, deals)]}))
    assert list(replay(lines).sheet.deals) == list(replay(lines[:-1]).sheet.deals)
    assert [deal.points[0] for deal in replay(lines).deals] == [1, 20, 3]


async def test_a_pad_is_opened_once_however_often_it_is_asked_for(build, database):
    home = build(database=database)
    wanted = {**NEW_PAD, "id": "k" * 16}
    pad, again = await asyncio.gather(*(Browser(home).post("pads", **wanted) for _ in "12"))
    assert pad == again
    written = await Phone(home, pad).send("add", "a", 1, seen=1)
    await home.restart()
    assert await Browser(home).post("pads", **wanted) == written
    assert len(home.sql("SELECT id FROM tables")) == 1
    for other in ({"id": "j" * 16}, {"names": list("wxyz")}):
        assert (await Browser(home).post("pads", **wanted | other))["id"] != pad["id"]
