"""Who someone is. A browser holds secret tokens; the room knows only their hashes."""

import re
import secrets
from hashlib import sha256

# A browser's own token, and those that private links have carried to it.
_MOST_TOKENS = 16
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")

Player = str


def new_token() -> str:
    return secrets.token_urlsafe(24)


def read_tokens(keyring: str) -> list[str]:
    tokens = (token for token in keyring.split(".") if _TOKEN.fullmatch(token))
    return list(dict.fromkeys(tokens))[:_MOST_TOKENS]


def write_tokens(tokens: list[str]) -> str:
    return ".".join(tokens)


def players(tokens: list[str]) -> tuple[Player, ...]:
    # A token is 192 random bits, so a fast hash is enough.
    return tuple(sha256(token.encode()).hexdigest() for token in tokens)
