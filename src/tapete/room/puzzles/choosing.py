"""Which puzzles a player has due, and which of the stock they have yet to try."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest

from tapete.coach.puzzles.stock import Difficulty, StockPuzzle, stock
from tapete.room.puzzles import wire
from tapete.room.puzzles.names import in_stock, own_mistake
from tapete.room.puzzles.schedule import Practice

# A match can leave thirty mistakes, and a list that never shrinks is given up.
NEW_MISTAKES_A_DAY = 10

_FILTERS = ("habit", "difficulty")

Practised = Mapping[str, Practice]


def due(practised: Practised, mistakes: Iterable[Sequence[str]], today: int) -> wire.Due:
    """The longest overdue, and then new `mistakes`, which are by game, from each game in turn."""
    days = {
        puzzle: practice.due
        for puzzle, practice in practised.items()
        if practice.due is not None and (own_mistake(puzzle) or in_stock(puzzle))
    }
    again = sorted((puzzle for puzzle in days if days[puzzle] <= today), key=days.__getitem__)
    waits = [day - today for day in days.values() if day > today]
    untried = ([puzzle for puzzle in ids if puzzle not in practised] for ids in mistakes)
    new = list(filter(None, chain(*zip_longest(*untried))))
    begun = sum(one.first == today and bool(own_mistake(id_)) for id_, one in practised.items())
    room = max(0, NEW_MISTAKES_A_DAY - begun)
    waits += [1] * len(new[room:])
    return wire.Due(again + new[:room], len(waits), min(waits, default=None))


def kinds(game: str, practised: Practised) -> list[wire.Kind]:
    found: dict[tuple[str, Difficulty], list[Practice | None]] = defaultdict(list)
    for puzzle in stock(game).values():
        found[puzzle.habit, puzzle.difficulty].append(practised.get(puzzle.id))
    return [
        wire.Kind(
            game,
            habit,
            difficulty,
            count=len(each),
            tried=sum(one is not None for one in each),
            solved=sum(one is not None and one.streak > 0 for one in each),
        )
        for (habit, difficulty), each in found.items()
    ]


def untried(
    game: str, wanted: Mapping[str, str], practised: Practised, after: str | None
) -> str | None:
    """The next in the stock's order, of any `habit` and `difficulty` that are wanted."""

    def will_do(puzzle: StockPuzzle) -> bool:
        is_kind = all(wanted.get(name) in (None, getattr(puzzle, name)) for name in _FILTERS)
        return is_kind and puzzle.id not in practised

    puzzles = stock(game)
    return next((id_ for id_ in following(list(puzzles), after) if will_do(puzzles[id_])), None)


def following(ids: list[str], after: str | None) -> list[str]:
    """Going round from one that may have been skipped, and leaving that out."""
    if after not in ids:
        return ids
    place = ids.index(after)
    return ids[place + 1 :] + ids[:place]
