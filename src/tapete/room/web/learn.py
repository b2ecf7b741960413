"""The routes of the lessons, and the links of the pages that teach."""

from fastapi import APIRouter, Request, Response

from tapete.coach.lessons.script import lessons
from tapete.games import GAMES
from tapete.room.errors import Refusal
from tapete.room.lessons import ANSWERS, LessonInfo, stage
from tapete.room.lobby import Room
from tapete.room.rates import BucketsByAddress
from tapete.room.web.intake import Intake, address, json_response

# Enough for a classroom behind one address.
_STEPS_PER_MINUTE = 600


def router(room: Room, intake: Intake) -> APIRouter:
    api = APIRouter(prefix="/api/lessons")
    steps = BucketsByAddress(_STEPS_PER_MINUTE, room.clock.now)

    @api.get("")
    async def list_lessons() -> Response:
        return json_response([LessonInfo(x.game, x.name, len(x.steps)) for x in lessons().values()])

    @api.post("/{game}/{name}")
    async def take_step(request: Request, game: str, name: str) -> Response:
        given, lesson = await intake.body(request, ANSWERS), lessons().get(f"{game}/{name}")
        if lesson is None:
            raise Refusal("no-such-lesson")
        if not steps.of(address(request)).take():
            raise Refusal("too-fast")
        thinker, pace = room.services.thinker, room.config.pace
        return json_response(await thinker.on_thread(lambda: stage(lesson, given.answers, pace)))

    return api


def is_page(path: str) -> bool:
    match path.split("/"):
        case ["learn" | "rules", game]:
            return game in GAMES
        case ["learn", game, name]:
            return f"{game}/{name}" in lessons()
        case ["rules", game, preset]:
            return game in GAMES and preset in GAMES[game].presets
    return False
