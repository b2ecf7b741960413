"""What an error of SQLite or PostgreSQL means for the room."""

import sqlite3
from typing import Literal

Cause = Literal["damaged", "read-only", "full", "failing"]

_BY_SQLITE_CODE: dict[int, Cause] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_FULL: "full",
}
_BY_SQLSTATE: dict[str, Cause] = {
    "XX001": "damaged",
    "XX002": "damaged",
    "25006": "read-only",
    # The user lacks a privilege.
    "42501": "read-only",
    "53100": "full",
}


def cause_of(error: Exception) -> Cause:
    """Of a driver's error, bare or as SQLAlchemy wraps it."""
    driver = getattr(error, "orig", error)
    # The low byte of an extended code is the primary one.
    code = getattr(driver, "sqlite_errorcode", 0) & 0xFF
    return _BY_SQLITE_CODE.get(code) or _BY_SQLSTATE.get(getattr(driver, "sqlstate", ""), "failing")


def words_of(error: Exception) -> str:
    """The first line only, as the rest can quote a statement's values."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(getattr(error, "orig", error)).partition("\n")[0]
