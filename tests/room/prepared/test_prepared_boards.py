"""A teacher's boards: what is refused, and a table that starts from fixed calls."""

import pytest

from tapete.core.cards import PACK
from tapete.core.errors import TapeteError
from tapete.games.bridge.auction import Contract, contract_of
from tapete.room import requests
from tapete.room.players.tokens import hashed, new_token
from tapete.room.prepared.boards import NOTE_LENGTH, PreparedBoard, checked_boards

pytestmark = pytest.mark.anyio

NORTH, EAST, SOUTH, WEST = HANDS = [list(PACK[seat::4]) for seat in range(4)]


def checked(**changes):
    plain = {"number": 3, "dealer": 1, "vulnerable": "EW", "hands": HANDS}
    return checked_boards([PreparedBoard(**plain | changes)], most=1)[0]


def test_a_fourth_hand_is_implied_and_a_note_is_tidied():
    board = checked(hands=[NORTH[::-1], [], SOUTH, WEST], note="\n <b>{a}\r\n\x1b\n50%\t \n")
    assert (board.hands, board.note) == (HANDS, " <b>{a}\n\n50%")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"hands": [NORTH, ["AS", *EAST[1:]], SOUTH, WEST]}, "AS is there twice, with North and"),
        ({"hands": [NORTH, EAST[1:], SOUTH, WEST]}, "Board 3: nobody has KS"),
        ({"hands": [NORTH, EAST[1:], SOUTH, []]}, "East has 12 cards"),
        ({"hands": [NORTH, EAST, [], []]}, "nobody has QS"),
        ({"hands": [NORTH, EAST, SOUTH, ["JK"]]}, "JK"),
        ({"hands": [NORTH, EAST, SOUTH]}, "hands"),
        ({"calls": ["1S", "1H"]}, "South cannot call 1H"),
        ({"calls": ["1S", "P", "P", "P", "P"]}, "East cannot call P"),
        ({"calls": ["P"] * 4}, "nothing to play"),
        ({"calls": ["P"], "contract": Contract(3, "NT", 0, 0)}, "not both"),
        ({"contract": Contract(8, "NT", 0, 0)}, "contract"),
        ({"note": "a" * (NOTE_LENGTH + 1)}, "4,000 characters"),
    ],
)
def test_a_wrong_board_is_refused_with_the_cause(changes, words):
    with pytest.raises(TapeteError, match=words):
        checked(**changes)


@pytest.mark.parametrize("doubled", range(3))
@pytest.mark.parametrize("declarer", range(4))
def test_a_fixed_contract_is_reached_from_any_dealer(declarer, doubled):
    contract = Contract(4, "H", doubled, declarer)
    assert contract_of([move.args[0] for move in checked(contract=contract).moves], 1) == contract


async def test_a_table_starts_after_its_fixed_calls_and_so_does_its_rematch(home):
    board, token = checked(calls=["1NT", "P", "3NT", "P", "P", "P"]), new_token()
    options = {"deals": 1, "first": board.dealer}
    wanted = requests.NewTable(
        rules=requests.HouseRules(game="bridge", preset="duplicate", options=options),
        settings={"level": "beginner"},
        seat=2,
        pack=board.pack,
        moves=list(map(str, board.moves)),
    )
    first = await home.join(await home.room.open_table(wanted, hashed(token)), token)
    assert (first.view["calls"], first.play["waiting"]) == (list(board.calls), [2])
    assert await first.send("take-back") == "nothing-to-take-back"
    await home.play_deal([first])
    await first.send("rematch")
    again = await home.join(first.table["rematch"], token)
    assert (again.view["calls"], again.view["hand"]) == (list(board.calls), SOUTH)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"pack": " ".join(PACK), "moves": ["call P"] * 4}, "moves"),
        ({"pack": " ".join(PACK), "moves": ["call 1S", "call 1H"]}, "insufficient"),
        ({"start": True, "moves": ["call P"]}, "pack"),
    ],
)
async def test_fixed_moves_need_a_pack_and_must_leave_something_to_play(home, given, words):
    wanted = requests.NewTable(rules=requests.HouseRules(game="bridge"), **given)
    with pytest.raises(TapeteError, match=words):
        await home.room.open_table(wanted, hashed(new_token()))
