"""Carries what a player has solved and has due. In a file, a match is named by its origin."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.players.belongings import Belongings
from tapete.room.puzzles.names import in_stock, own_mistake
from tapete.room.puzzles.schedule import Practice
from tapete.room.transfer.format import PuzzleItem
from tapete.room.transfer.wire import Outcome


def exported(practised: Mapping[str, Practice], origins: Mapping[str, str]) -> Iterator[PuzzleItem]:
    """`origins` are those of the matches in the file, by their tables."""
    for puzzle_id, practice in practised.items():
        if name := _renamed(puzzle_id, origins):
            yield PuzzleItem(puzzle=name, practice=practice)


async def take(
    belongings: Belongings,
    players: Sequence[Player],
    item: PuzzleItem,
    tables: Mapping[str, str],
) -> Outcome:
    """The later answer stands. `tables` are those of the matches imported, by their origins."""
    if (puzzle_id := _renamed(item.puzzle, tables)) is None:
        raise Refusal("puzzle-without-match" if own_mistake(item.puzzle) else "no-such-puzzle")
    here = await belongings.puzzle(players, puzzle_id)
    if here and here.last >= item.practice.last:
        return "unchanged"
    await belongings.keep_puzzle(players, puzzle_id, item.practice)
    return "updated" if here else "added"


def _renamed(puzzle_id: str, matches: Mapping[str, str]) -> str | None:
    if not (mistake := own_mistake(puzzle_id)):
        return puzzle_id if in_stock(puzzle_id) else None
    match = matches.get(mistake.deal.table)
    return match and replace(mistake, deal=replace(mistake.deal, table=match)).id
