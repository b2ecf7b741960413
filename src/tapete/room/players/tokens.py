"""The secrets that browsers hold. The room stores only their hashes."""

import re
import secrets
from collections.abc import Iterable
from hashlib import sha256

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")
_COOKIE_LENGTH = 4096
# So many fit in a cookie.
MOST_TOKENS = 96

# The tokens that a browser uses together. There is one, except where a private link of the
# first releases added its tokens to the browser's own.
Profile = tuple[str, ...]
# A profile for each person who plays in a browser. The first is in use.
Keyring = tuple[Profile, ...]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    # A secret is random and too long to search for, so a fast hash is enough.
    return sha256(secret.encode()).hexdigest()


def read_profile(text: str) -> Profile:
    return tuple(dict.fromkeys(filter(_TOKEN.fullmatch, text.split(".", MOST_TOKENS))))


def read_keyring(text: str) -> Keyring:
    return tuple(filter(None, map(read_profile, text[:_COOKIE_LENGTH].split("~"))))


def write_keyring(keyring: Iterable[Profile]) -> str:
    return "~".join(".".join(profile) for profile in keyring)
