"""A room and the app deal, bid and save boards alike, and a note comes back whole from PBN."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tapete.formats.board import Comment
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import random_board
from tapete.formats.reading import decode
from tapete.room.config import Limits
from tapete.room.prepared.boards import PreparedBoard, checked_boards
from tests.support.boards import clean
from tests.support.browser import Browser
from tests.support.solo import SoloApp

NOTE = (
    '  {1NT} "50%" <b>&amp;</b>\n\n% !S \\n ^-\n[Board "9"]\n}; md|1|\n%Exact a,b  \n' + "ñ" * 300
)
PIECES = [*'{}%;"\\ \n,|ñ\ufeff', "!S", "^-", "\\n", '[Deal "', "%After 1", "%Exact ", "a" * 240]

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("judged")]


def as_pbn(note):
    board = PreparedBoard.model_validate(random_board(1, 1), from_attributes=True)
    (checked,) = checked_boards([board.model_copy(update={"note": note})], 1)
    return checked.note, write_pbn([checked.as_board()] * 2)


@settings(deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=15).map("".join))
@example(NOTE)
@example("^-")
@example("\xa0{")
@example("\u2003a\n b")
def test_any_note_comes_back_whole_from_pbn(typed):
    note, text = as_pbn(typed)
    assert max(map(len, text.splitlines())) <= 253
    comments = [board.commentary for board in clean(decode(text.encode()))]
    assert comments == [(Comment(0, note),) if note else ()] * 2


def test_a_comment_that_another_program_has_edited_wins():
    text = as_pbn("Count {winners}")[1]
    assert "{Count (winners)}" in text
    assert clean(text.replace("(winners)", "losers"))[0].commentary[0].text == "Count losers"


async def prepare(browser):
    hands = [{}, {}, {"points": "10 – 12", "lengths": ["4+", "", "", ""]}, {}]
    asked = {"theme": "stayman", "count": 3, "dealer": 0, "hands": hands, "seed": 1}
    boards = await browser.post("themes/deal", **asked)
    boards[1] |= {"calls": ["P"], "note": NOTE}
    boards[2] |= {"contract": {"level": 4, "strain": "S", "doubled": 0, "declarer": 1}}
    return {
        "themes": await browser.get("themes"),
        "boards": boards,
        "auctions": await browser.post("themes/auctions", boards=boards),
        "legal": await browser.post("themes/calls", calls=["7S"]),
        "refusals": [
            (await browser.post("themes/deal", **wrong))["code"]
            for wrong in ({"count": 49}, {"theme": "staymann"}, {"options": {"ns_system": "x"}})
        ],
    }


async def test_the_room_and_the_app_prepare_boards_alike(home):
    browser, app = Browser(home), SoloApp()
    found = await prepare(browser)
    assert found == await prepare(app)
    own, started, fixed = found["auctions"]
    assert (own[:3], started[0], fixed) == (["1NT", "P", "2C"], "P", ["P", "4S", "P", "P", "P"])
    assert found["legal"] == ["P", "X", "7NT"]
    assert found["refusals"] == ["prepared-count", "unknown-theme", "bad-option"]

    body = json.dumps({"boards": found["boards"], "title": 'Clase "1"'}).encode()
    text = (await browser.http.post("themes/pbn", content=body)).content
    assert text == (await app.ask("POST", "themes/pbn", body)).body
    _, noted, played = clean(text.decode())
    assert (noted.event, noted.calls, noted.commentary[0].text) == ('Clase "1"', ("P",), NOTE)
    assert (played.outcome.contract, played.outcome.declarer, played.calls) == ("4S", 1, ())


async def test_dealing_is_limited_like_files(build):
    browser = Browser(build(limits=Limits(uploads_per_minute=2)))
    answers = [await browser.http.post("themes/deal", json={}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
