"""A challenge, as the code in its link. The code holds all of it, so it opens with no room too.

Links outlast releases, so `_Fields` may only grow, at its end and with defaults.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any

import msgspec

from tapete import games
from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.core import record
from tapete.core.cards import JOKER, PACK
from tapete.core.errors import BadRules, TapeteError
from tapete.core.plain import plain
from tapete.core.snapshot import Snapshot
from tapete.room import words
from tapete.room.daily.deal import SingleDeal
from tapete.room.errors import Refusal

_CARDS = (*PACK, JOKER)
# Two packs, every option changed and a long name come to about 700.
_LONGEST_CODE = 1500
_LONGEST_NAME = 40
_NEWER = ("newer-rules", "unknown-game", "unknown-preset", "unknown-option")


class _Fields(msgspec.Struct, array_like=True):
    secret: str
    game: str
    rules_version: int
    preset: str
    options: dict[str, Any]
    pack: bytes
    seat: int
    level: Level
    name: str
    score: Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]
    helped: bool


@dataclass(frozen=True, slots=True)
class Challenge:
    deal: SingleDeal
    # The sender's name and result.
    name: str
    score: int
    helped: bool
    # Keeps the link from being guessed, even for a daily deal, since it invites to a shared room.
    secret: str

    @staticmethod
    def read(code: str) -> "Challenge":
        try:
            return _decoded(code)
        except (ValueError, LookupError, RecursionError, msgspec.DecodeError) as error:
            is_newer = isinstance(error, TapeteError) and error.code in _NEWER
            raise Refusal("challenge-newer" if is_newer else "bad-challenge") from None

    @property
    def code(self) -> str:
        deal, opening = self.deal, self.deal.opening
        fields = _Fields(
            secret=self.secret,
            game=deal.game,
            rules_version=opening.game.rules_version,
            preset=opening.preset,
            options=_fewest_options(opening),
            pack=bytes(map(_CARDS.index, deal.pack)),
            seat=deal.seat,
            level=deal.level,
            name=self.name[:_LONGEST_NAME],
            score=self.score,
            helped=self.helped,
        )
        return urlsafe_b64encode(msgspec.msgpack.encode(fields)).decode().rstrip("=")


def id_of(code: str) -> str:
    """What its sender, and those who accept it, keep a challenge under."""
    return sha256(code.encode()).hexdigest()[:24]


def _decoded(code: str) -> Challenge:
    if len(code) > _LONGEST_CODE:
        raise ValueError("too long")
    given = msgspec.msgpack.decode(urlsafe_b64decode(f"{code}=="), type=_Fields)
    header = {**msgspec.structs.asdict(given), "format": record.FORMAT}
    opening = record.open_header(header, games.find)
    opening.check_seat(given.seat)
    deal = SingleDeal(opening, tuple(_CARDS[n] for n in given.pack), given.seat, given.level)
    if deal.dealt().rules.deals != 1 or deal.level not in roster(deal.game).levels:
        raise ValueError("not a single deal against bots")
    name = words.tidy(given.name)[:_LONGEST_NAME]
    shown = name if words.is_visible(name) else ""
    return Challenge(deal, shown, given.score, given.helped, given.secret)


def _fewest_options(opening: Snapshot) -> dict[str, Any]:
    """Those that the preset does not imply, which keeps a link short."""
    options: dict[str, Any] = plain(opening.rules)
    for name in list(options):
        fewer = {other: value for other, value in options.items() if other != name}
        with suppress(BadRules):
            if Snapshot.reopen(opening.game, opening.preset, fewer).rules == opening.rules:
                options = fewer
    return options
