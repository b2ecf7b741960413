"""A group, as one of its members is shown it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from tapete.room import words
from tapete.room.groups import wire
from tapete.room.groups.nights.summary import NightSummary
from tapete.room.groups.state import GroupState, Member
from tapete.room.groups.store import OpenTable
from tapete.room.players import Player
from tapete.room.replies import Summary

# Those in which the same cards make a fair comparison, deal by deal. Bridge has its events.
DUPLICATE_GAMES = ("hearts", "spades")


@dataclass(frozen=True, slots=True)
class Activity:
    """What is going on in a group, which its log does not hold."""

    tables: Sequence[OpenTable] = ()
    nights: Mapping[str, NightSummary] = field(default_factory=dict)
    # By the id of the group, a night or a table, who has it open.
    present: Mapping[str, frozenset[Player]] = field(default_factory=dict)
    classes: Mapping[str, Summary] = field(default_factory=dict)


def group_info(
    group_id: str, state: GroupState, activity: Activity, reader: Member
) -> wire.GroupInfo:
    everyone = {reader.player}.union(*activity.present.values())
    known = partial(_resolved, state)
    return wire.GroupInfo(
        id=group_id,
        version=state.seq,
        name=state.name,
        call=state.call,
        you=reader.number,
        members=members(state),
        here=tuple(one.number for one in state.current.values() if one.player in everyone),
        rules=tuple(wire.GroupRules(r.game, r.preset, r.options) for r in state.rules.values()),
        tables=tuple(
            _table(one, reader.player, len(activity.present.get(one.id, ())))
            for one in activity.tables
            if one.id not in state.hidden_tables
        ),
        nights=listed_nights(activity.nights, state),
        seasons=tuple(wire.SeasonName(one.name, one.at) for one in state.seasons),
        news=tuple(replace(n, member=known(n.member), by=known(n.by)) for n in state.news[::-1]),
        duplicate_games=DUPLICATE_GAMES,
        classes=tuple(wire.ListedClass(*one) for one in sorted(activity.classes.items())),
    )


def members(state: GroupState) -> tuple[wire.MemberInfo, ...]:
    first_called: dict[str, int] = {}
    found = []
    for number, name in state.names.items():
        one = state.members[number]
        first = number
        if one.status in ("member", "left"):
            first = first_called.setdefault(words.bare(one.name), number)
        namesake = None if first == number else first
        found.append(wire.MemberInfo(number, name, one.status, one.organiser, namesake))
    return tuple(found)


def listed_nights(
    nights: Mapping[str, NightSummary], state: GroupState
) -> tuple[wire.ListedNight, ...]:
    """The soonest first."""

    def today(numbers: Sequence[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(state.resolve(number).number for number in numbers))

    return tuple(
        wire.ListedNight(night, replace(one, people=today(one.people), winners=today(one.winners)))
        for night, one in sorted(nights.items(), key=lambda item: (item[1].starts, item[0]))
    )


def _resolved(state: GroupState, number: int | None) -> int | None:
    return None if number is None else state.resolve(number).number


def _table(table: OpenTable, reader: Player, here: int) -> wire.GroupTable:
    seats = {seat for seat, player in table.players.items() if player == reader}
    your_turn = not seats.isdisjoint(table.turn)
    return wire.GroupTable(table.id, table.updated, table.summary, bool(seats), your_turn, here)
