"""Who is in a class, and in which place. Each function gives entries, or refuses."""

from collections.abc import Sequence

from tapete.room import words
from tapete.room.classes import log, requests
from tapete.room.classes.state import SEATS, ClassState
from tapete.room.config import Limits
from tapete.room.errors import Refusal
from tapete.room.groups.state import GroupState
from tapete.room.players import FORMER, Player
from tapete.room.tables.log import Forgotten

# South, and then South's partner.
_SEATS_IN_ORDER = (2, 0, 1, 3)


def enter(
    state: ClassState, players: Sequence[Player], wanted: requests.Enter, limits: Limits
) -> list[log.Entry]:
    name, known = words.clean(wanted.name, "name", limits.name_length), state.person_of(players)
    if known is None and len(state.people) > limits.class_pupils:
        raise Refusal("class-full", most=limits.class_pupils)
    person = len(state.people) if known is None else known
    player = players[0] if known is None else state.people[known].player
    entries: list[log.Entry] = [log.Enrolled(person=person, player=player, name=name)]
    own, last = state.place_of(known), None if known is None else state.people[known].place
    if state.is_homework and last is None:
        entries.append(log.Resized(tables=state.tables + 1))
        place: int | None = len(state.places)
    elif wanted.place not in (None, own):
        place = _chosen(state, wanted)
    elif last is None or state.phase == "gathering":
        place = _first_free(state) if own is None else None
    else:
        # Any other place would show them a second hand, which is for the teacher to decide.
        place = last if state.places[last : last + 1] == (None,) else None
    return entries if place is None else [*entries, log.Placed(place=place, person=person)]


def place(state: ClassState, wanted: requests.Place) -> list[log.Entry]:
    person, old = wanted.person, state.place_of(wanted.person)
    holder = _holder(state, wanted.place)
    if person is not None and (person not in range(len(state.people)) or state.people[person].left):
        raise Refusal("spectator-gone")
    if holder == person:
        return []
    swap = [] if old is None or holder is None else [log.Placed(place=old, person=holder)]
    return [log.Placed(place=wanted.place, person=person), *swap]


def resize(state: ClassState, tables: int, limits: Limits) -> log.Resized:
    if not 1 <= tables <= limits.event_tables:
        raise Refusal("class-tables", most=limits.event_tables)
    for table in range(tables, state.tables):
        if state.has_people(table) or table in state.dealt:
            raise Refusal("class-table-in-use", table=table + 1)
    return log.Resized(tables=tables)


def forget(state: ClassState, player: Player) -> list[log.Entry]:
    own = (number for number, one in enumerate(state.people) if one.player == player)
    return [*(entry for n in own for entry in _losing(state, n)), Forgotten(player=player)]


def follow_group(state: ClassState, group: GroupState) -> list[log.Entry]:
    """Whoever is out of the group is out of its class, unless their membership has moved."""
    entries: list[log.Entry] = []
    for number, one in enumerate(state.people):
        if one.player in group.current or one.player == FORMER:
            continue
        member = group.resolve(group.numbers[one.player]) if one.player in group.numbers else None
        # A newcomer may have joined the class before taking a membership over. The earlier stays.
        twin = state.person_of([member.player]) if member else None
        if member and member.status == "member" and (twin is None or twin > number):
            entries.append(log.Enrolled(person=number, player=member.player, name=one.name))
            entries += [] if twin is None else [log.Left(person=twin)]
        elif not one.left:
            entries += _losing(state, number)
    return entries


def _losing(state: ClassState, person: int) -> list[log.Entry]:
    """A class ends with its teacher, as its pupils agreed to nobody else seeing their cards."""
    ends = person == log.TEACHER and not state.closed
    return [log.Left(person=person), *([log.Closed()] if ends else [])]


def _chosen(state: ClassState, wanted: requests.Enter) -> int:
    assert wanted.place is not None
    if state.phase != "gathering":
        raise Refusal("class-begun")
    if _holder(state, wanted.place) is not None:
        raise Refusal("seat-taken")
    return wanted.place


def _first_free(state: ClassState) -> int | None:
    places = (SEATS * table + seat for table in range(state.tables) for seat in _SEATS_IN_ORDER)
    return next((place for place in places if state.places[place] is None), None)


def _holder(state: ClassState, place: int) -> int | None:
    if place not in range(len(state.places)):
        raise Refusal("class-no-such-place")
    return state.places[place]
