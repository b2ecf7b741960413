"""What a group's page is sent. The page's types are generated from these."""

from dataclasses import dataclass

from tapete.core.options import Value
from tapete.room.groups.nights.summary import NightSummary
from tapete.room.groups.standings import Standings
from tapete.room.groups.state import News, Status
from tapete.room.replies import Summary


@dataclass(frozen=True, slots=True)
class MemberInfo:
    """Whoever has ever been one. All else names a member by their `number`."""

    number: int
    name: str
    status: Status
    organiser: bool
    # An earlier member of the same name, whom this may be on another device.
    namesake: int | None


@dataclass(frozen=True, slots=True)
class GroupRules:
    game: str
    preset: str
    options: dict[str, Value]


@dataclass(frozen=True, slots=True)
class GroupTable:
    id: str
    updated: int
    summary: Summary
    yours: bool
    your_turn: bool
    # How many people have it open.
    here: int


@dataclass(frozen=True, slots=True)
class ListedNight:
    id: str
    summary: NightSummary


@dataclass(frozen=True, slots=True)
class ListedClass:
    id: str
    summary: Summary


@dataclass(frozen=True, slots=True)
class SeasonName:
    # Empty for one that goes by its number.
    name: str
    began: int


@dataclass(frozen=True, slots=True)
class GroupInfo:
    id: str
    version: int
    name: str
    call: str | None
    you: int
    members: tuple[MemberInfo, ...]
    here: tuple[int, ...]
    rules: tuple[GroupRules, ...]
    tables: tuple[GroupTable, ...]
    # Those that are to come or under way, the soonest first.
    nights: tuple[ListedNight, ...]
    seasons: tuple[SeasonName, ...]
    # The latest first.
    news: tuple[News, ...]
    duplicate_games: tuple[str, ...]
    # The classes and the homework that have not ended.
    classes: tuple[ListedClass, ...]


@dataclass(frozen=True, slots=True)
class ListedGroup:
    id: str
    name: str
    members: int
    you: int
    nights: tuple[ListedNight, ...]


@dataclass(frozen=True, slots=True)
class GroupPreview:
    """What its link shows to someone who has yet to join."""

    name: str
    members: int
    you_belong: bool


@dataclass(frozen=True, slots=True)
class GameStandings:
    game: str
    standings: Standings


@dataclass(frozen=True, slots=True)
class CountedPad:
    id: str
    game: str
    at: int
    members: tuple[int | None, ...]
    # Whether the reader may take it out of the season, or say again who played.
    yours: bool


@dataclass(frozen=True, slots=True)
class SeasonInfo:
    number: int
    games: tuple[GameStandings, ...]
    # Both have the latest first.
    nights: tuple[ListedNight, ...]
    pads: tuple[CountedPad, ...]


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """How a member has done at one game, at tables with another."""

    game: str
    other: int
    ahead: int
    level: int
    behind: int
    # As partners.
    together: int
    won_together: int
