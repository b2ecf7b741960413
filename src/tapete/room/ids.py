"""The ids in links. They are for people and proxies: the room never reads a meaning from one."""

import hashlib
import secrets

# No letters that are mistaken for each other, in case a link is typed.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12


def new_id(length: int = _LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def derived_id(secret: str) -> str:
    """Always the same for one secret, and as hard to guess."""
    digest = hashlib.sha256(secret.encode()).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:_LENGTH])


def new_tournament_id() -> str:
    return f"ev-{new_id()}"


def class_id(secret: str) -> str:
    return f"cl-{derived_id(secret)}"


def board_table_id(tournament_id: str, table: int, board: int) -> str:
    """It starts with its tournament's id, which is what a proxy hashes on."""
    return f"{tournament_id}.{table + 1}-{board}"


def child_id(group_id: str, secret: str | None = None) -> str:
    """For a group's table or night. It starts with the group's id, which a proxy hashes on."""
    return f"{group_id}.{new_id() if secret is None else derived_id(secret)}"


def round_table_id(night_id: str, round_number: int, table: int) -> str:
    return f"{night_id}.{round_number}-{table + 1}"
