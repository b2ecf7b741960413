"""Prints the JSON Schemas of all that crosses the wire, for web/build/wire-types.js."""

import json
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from tapete.bots import roster
from tapete.bots.bridge.card import WrittenCard
from tapete.coach.boards.double_dummy import Potential
from tapete.coach.lessons.replay import Correction
from tapete.coach.phrases import Phrase
from tapete.games import GAMES
from tapete.room import lessons, replies, requests
from tapete.room.classes import requests as class_requests
from tapete.room.classes.wire import ClassInfo
from tapete.room.daily import wire as daily
from tapete.room.files import wire as files
from tapete.room.groups import requests as group_requests
from tapete.room.groups import wire as groups
from tapete.room.groups.nights import requests as night_requests
from tapete.room.groups.nights.wire import NightInfo
from tapete.room.logs.news import Changes
from tapete.room.notices.wire import NoticesStatus
from tapete.room.pads.wire import PadOperation
from tapete.room.players import wire as players
from tapete.room.prepared.boards import PreparedBoard
from tapete.room.prepared.wire import DealRequest, ThemeInfo
from tapete.room.puzzles import wire as puzzles
from tapete.room.reviews import wire as review
from tapete.room.sharing.wire import TunnelStatus
from tapete.room.tournaments.bridge import replies as event_replies
from tapete.room.tournaments.bridge import requests as event_requests
from tapete.room.tournaments.news import EventChanges
from tapete.room.transfer.wire import ImportReport


class _Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        # The server sends every field, whether or not it has a default, unless it says otherwise.
        is_sent = self.mode == "serialization" and not field.get("serialization_exclude_if")
        return is_sent or super().field_is_required(field, total)


def _module(mode: Any, **types: Any) -> dict[str, Any]:
    named = [(name, mode, TypeAdapter(shape)) for name, shape in types.items()]
    schemas, shared = TypeAdapter.json_schemas(named, schema_generator=_Schema)
    definitions = {name: schema for (name, _), schema in schemas.items()} | shared["$defs"]
    return {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in types], "$defs": definitions}


def main() -> None:
    modules = {
        "requests": _module(
            "validation", ClientMessage=requests.ClientMessage, NewTable=requests.NewTable
        ),
        "replies": _module(
            "serialization",
            ServerMessage=replies.ServerMessage,
            RoomInfo=replies.RoomInfo,
            Listing=replies.Listing,
            PadNews=replies.PadNews,
            Changes=Changes,
            Invitation=replies.Invitation,
            LanAddress=replies.LanAddress,
        ),
        "pad-requests": _module("validation", PadOperation=PadOperation),
        "event-requests": _module(
            "validation", NewEvent=event_requests.NewEvent, Action=event_requests.Action
        ),
        "lessons": _module(
            "serialization",
            LessonInfo=lessons.LessonInfo,
            Stage=lessons.Stage,
            Correction=Correction,
        ),
        "events": _module(
            "serialization", EventNews=event_replies.EventNews, EventChanges=EventChanges
        ),
        "classes": _module("serialization", ClassInfo=ClassInfo),
        "class-requests": _module(
            "validation", NewClass=class_requests.NewClass, ClassAction=class_requests.ClassAction
        ),
        "groups": _module(
            "serialization",
            GroupInfo=groups.GroupInfo,
            ListedGroup=groups.ListedGroup,
            GroupPreview=groups.GroupPreview,
            SeasonInfo=groups.SeasonInfo,
            HeadToHead=groups.HeadToHead,
            NightInfo=NightInfo,
        ),
        "group-requests": _module(
            "validation",
            GroupAction=group_requests.GroupAction,
            NewNight=night_requests.NewNight,
            NightAction=night_requests.NightAction,
        ),
        "players": _module("serialization", Me=players.Me, LinkPreview=players.LinkPreview),
        "player-requests": _module(
            "validation", PlayerChange=players.PlayerChange, Carry=players.Carry
        ),
        "file-requests": _module(
            "validation", DealQuestion=files.DealQuestion, PlayQuestion=files.PlayQuestion
        ),
        "files": _module(
            "serialization",
            Abilities=files.Abilities,
            Opened=files.Opened,
            Potential=Potential,
            PlayAnswer=files.PlayAnswer,
        ),
        "daily": _module(
            "serialization",
            Today=daily.Today,
            Begun=daily.Begun,
            DealResult=daily.DealResult,
            ExpertScore=daily.ExpertScore,
            ChallengeInfo=daily.ChallengeInfo,
        ),
        "puzzles": _module(
            "serialization",
            Overview=puzzles.Overview,
            Next=puzzles.Next,
            Puzzle=puzzles.Puzzle,
            Outcome=puzzles.Outcome,
            Phrase=Phrase,
        ),
        "prepared": _module(
            "serialization",
            PreparedBoard=PreparedBoard,
            DealRequest=DealRequest,
            ThemeInfo=ThemeInfo,
        ),
        "convention-card": _module("serialization", WrittenCard=WrittenCard),
        "sharing": _module("serialization", TunnelStatus=TunnelStatus),
        "notices": _module("serialization", NoticesStatus=NoticesStatus),
        "transfer": _module("serialization", ImportReport=ImportReport),
        "review": _module("serialization", Review=review.Review, GameProgress=review.GameProgress),
    }
    for game in GAMES.values():
        facts: Any = game.fact_types[0]
        for fact in game.fact_types[1:]:
            facts |= fact
        explain = roster(game.name).explain
        more = {"PadDeal": game.pad_type} if game.pad_type else {}
        more |= {"Explained": get_type_hints(explain)["return"]} if explain else {}
        modules[game.name] = _module("serialization", View=game.view_type, Fact=facts, **more)
    print(json.dumps(modules))


if __name__ == "__main__":
    main()
