"""Who someone is. A browser holds secret tokens; the room knows only their hashes."""

import re
import secrets
from hashlib import sha256

# A browser's own token, and those that private links have carried to it.
_MOST_TOKENS = 16
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")
# No letters that are mistaken for each other, in case a link is typed.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12

EVENT_PREFIX = "ev-"

Player = str


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_link_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_event(link_id: str) -> bool:
    return link_id.startswith(EVENT_PREFIX) and "." not in link_id


def board_table_id(event_id: str, table: int, board: int) -> str:
    """It starts with its event's id, which is what a proxy hashes on."""
    return f"{event_id}.{table + 1}-{board}"


def event_of(link_id: str) -> str | None:
    return link_id.partition(".")[0] if link_id.startswith(EVENT_PREFIX) else None


def read_tokens(keyring: str) -> list[str]:
    tokens = (token for token in keyring.split(".") if _TOKEN.fullmatch(token))
    return list(dict.fromkeys(tokens))[:_MOST_TOKENS]


def write_tokens(tokens: list[str]) -> str:
    return ".".join(tokens)


def players(tokens: list[str]) -> tuple[Player, ...]:
    # A token is 192 random bits, so a fast hash is enough.
    return tuple(sha256(token.encode()).hexdigest() for token in tokens)
