import pytest

from tapete.core.errors import TapeteError
from tapete.room import requests

pytestmark = pytest.mark.anyio


async def write(home, game, deals, preset=None, seats=4, **options):
    rules = requests.HouseRules(game=game, preset=preset, options=options)
    pad = await home.room.pads.open(requests.NewPad(rules=rules, names=["Ana"] * seats))
    return await change(home, pad, deals)


async def change(home, pad, deals):
    wanted = requests.PadChange(version=pad.version, names=list(pad.names), deals=deals)
    return await home.room.pads.change(pad.id, wanted)


def bridge(level, strain, tricks, **more):
    contract = {"level": level, "strain": strain, "doubled": 0, "declarer": 0}
    return {"contract": contract, "tricks": tricks, **more}


@pytest.mark.parametrize(
    ("game", "preset", "deal", "scores"),
    [
        ("hearts", None, {"points": [14, 5, 7, 0]}, (14, 5, 7, 0)),
        ("hearts", None, {"points": [0, 26, 0, 0]}, (26, 0, 26, 26)),
        ("hearts", "omnibus", {"points": [0, 26, 0, 0], "bonus": [0]}, (-10, 26, 0, 0)),
        ("hearts", "two", {"points": [3, 4]}, (3, 4)),
        ("hearts", "spot", {"points": [25, 2, 102, 0]}, (25, 2, 102, 0)),
        ("hearts", "cancellation", {"points": [13, 13, 8, 8, 8, 2]}, (13, 13, 8, 8, 8, 2)),
        ("spades", None, {"bids": [4, 3, 0, 3], "tricks": [5, 4, 0, 4]}, (141, 62) * 2),
        ("cuadrado", None, {"points": [-6, 5, 12, 0]}, (-6, 5, 12, 0)),
        ("bridge", None, bridge(4, "S", 11, honours={"side": 1, "points": 100}), (150, 100) * 2),
        ("bridge", None, bridge(3, "NT", 9, last=True), (400, 0) * 2),
        ("bridge", None, {"contract": None}, (0,) * 4),
    ],
)
async def test_the_games_own_scoring(home, game, preset, deal, scores):
    assert (await write(home, game, [deal], preset, len(scores))).view.scores == scores


@pytest.mark.parametrize(
    ("game", "preset", "deal", "message"),
    [
        ("hearts", None, {"points": [13, 5, 5, 0]}, "Points missing: 3"),
        ("hearts", None, {"points": [13, 5, 5, 5]}, "Points too many: 2"),
        ("hearts", None, {"points": [7, 7, 6, 6]}, "Who took the queen"),
        ("hearts", "spot", {"points": [1, 128, 0, 0]}, "No share of the cards"),
        ("hearts", None, {"points": [27, -1, 0, 0]}, "from 0 to 26"),
        ("hearts", None, {"points": [26]}, "each of the 4 players"),
        ("hearts", None, {"points": "many"}, "points"),
        ("hearts", "jack", {"points": [26, 0, 0, 0]}, "bonus card"),
        ("hearts", "jack", {"points": [26, 0, 0, 0], "bonus": [7]}, "bonus card"),
        ("spades", None, {"bids": [3] * 4, "tricks": [3] * 4}, "Tricks missing: 1"),
        ("cuadrado", None, {"points": [-10, -10, 0, 0]}, "add up to only -12"),
        ("bridge", None, bridge(8, "S", 13), "not a contract"),
        ("bridge", None, bridge(4, "S", 14), "from 0 to 13"),
        ("bridge", None, bridge(3, "NT", 9, honours={"side": 0, "points": 100}), "four aces"),
    ],
)
async def test_figures_that_cannot_be_right_are_refused(home, game, preset, deal, message):
    with pytest.raises(TapeteError, match=message):
        await write(home, game, [deal], preset)


async def test_a_pad_is_corrected_kept_and_never_overwritten_unseen(build, database):
    home = build(database=database)
    mild, heavy = {"points": [13, 13, 0, 0]}, {"points": [25, 0, 1, 0]}
    pad = await write(home, "hearts", [mild, mild], target=25 + 2)
    with pytest.raises(TapeteError, match="end the match at deal 2"):
        await change(home, pad, [mild, heavy, mild])
    corrected = await change(home, pad, [mild, heavy])
    with pytest.raises(TapeteError, match="Someone else"):
        await change(home, pad, [])
    await home.restart()
    assert await home.room.pads.read(pad.id) == corrected
    assert corrected.winners == (3,)
