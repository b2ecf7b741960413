"""Names, titles and chat must be visible, in whatever script."""

import pytest

from tapete.room import words
from tapete.room.errors import Refusal
from tests.support.browser import Browser

pytestmark = pytest.mark.anyio

FILLER = "\u3164"
INVISIBLE = [
    *"\u3164\u2800\uffa0\u115f\u1160\u00ad\u034f\u061c\u17b4\u180e\u200b\u200d\u200f\u202e\u2065",
    *"\ufe0f\ufeff\ufffc\u0301\u20e3\u093e\U0001d159\U000e0041\U000e0100\U000e0fff",
    "\u3164 \u2800\u0301\u200d",
]
VISIBLE = [
    *("Ñu", "李", "김민준", "अर्जुन", "สมชาย", "Ζωή", "7", "♠", "⠁⠝⠁⠀⠃", "ᠮᠣᠩ\u180bᠭᠣᠯ"),
    *("علی\u200cرضا", "שרה\u200f", "ශ්\u200dරී", "葛\U000e0100", "\u115f\u1161ᄀ"),
    *("👩🏽\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3", "🇲🇽", "🏴\U000e0067\U000e0062\U000e007f"),
    # An emoji that is newer than Python's tables.
    "\U0001fae9",
]


@pytest.mark.parametrize("text", INVISIBLE, ids=ascii)
def test_what_draws_nothing_is_refused(text):
    with pytest.raises(Refusal, match="only invisible characters"):
        words.clean(text, "name", 24)


@pytest.mark.parametrize("text", VISIBLE, ids=ascii)
def test_real_names_pass_unchanged(text):
    assert words.clean(text, "name", 24) == text


def test_blanks_do_not_tell_namesakes_apart():
    names = ["Ana", f"Ana {FILLER}", "A\u200bna\u2800", "Ben"]
    assert [name[-3:] for name in words.numbered(names)] == ["(1)", "(2)", "(3)", "Ben"]


async def test_every_way_in_refuses_them(home):
    (guest,), ana = await home.table(game="bridge"), Browser(home)
    hearts, names = {"game": "hearts"}, [FILLER, "", "", ""]
    pad = (await ana.post("pads", rules=hearts, names=[""] * 4))["id"]
    event = await ana.post("events", format="fixed", boards=1)
    answers = [
        await ana.post("tables", rules=hearts, name=FILLER),
        await ana.change("rename", name=FILLER),
        await ana.change("save-rules", name=FILLER, preset="classic", options={}, **hearts),
        await ana.post("pads", rules=hearts, names=names),
        await ana.post(f"pads/{pad}", version=1, names=names, deals=[]),
        await ana.post(f"pads/{pad}/operations", type="rename", id="r", names=names),
        await ana.post("events", format="fixed", boards=1, name=FILLER),
        await ana.post("events", format="fixed", boards=1, title=FILLER),
        await ana.post(f"events/{event}", type="enter", name=FILLER, slot=1),
    ]
    assert {(one["code"], one["details"]["typed"]) for one in answers} == {
        ("empty-name", "invisible")
    }
    assert await guest.send("sit", name=FILLER) == "empty-name"
    assert await guest.send("say", text=FILLER) == "empty-chat"


async def test_those_that_an_earlier_release_took_still_open(home, monkeypatch):
    ana, hearts, names = Browser(home), {"game": "hearts"}, [FILLER, "B", "C", "D"]
    with monkeypatch.context() as earlier:
        earlier.setattr(words, "is_visible", bool)
        table = await ana.post("tables", rules=hearts, name=FILLER)
        pad = (await ana.post("pads", rules=hearts, names=names))["id"]
        await ana.change("rename", name=FILLER)
        await ana.change("save-rules", name=FILLER, preset="classic", options={}, **hearts)
    await home.restart()
    ana, deals = Browser(home, ana.token), [{"points": [26, 0, 0, 0]}]
    assert (await home.join(table, ana.token)).table["seats"][0]["name"] == FILLER
    assert (await ana.post(f"pads/{pad}", version=1, names=names, deals=deals))["version"] == 2
    me = await ana.change("drop-rules", name=FILLER, **hearts)
    # The page sends a player's name with each new table, so this one must be asked for again.
    assert (me["saved_rules"], me["person"]["name"]) == ([], "")
