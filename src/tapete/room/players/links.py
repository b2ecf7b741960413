"""The secret of a private link, which is also a code that can be typed on another device."""

import re

from tapete.room.ids import LETTERS, new_id

# 79 random bits, which are out of reach of guessing even without a limit on wrong codes.
_LENGTH = 16
_CODE = re.compile(f"[{LETTERS}]{{{_LENGTH}}}")
# What a link held before it could be typed.
_UNTYPED = re.compile(r"1~[A-Za-z0-9_-]{32}")


def new_secret() -> str:
    return new_id(_LENGTH)


def one_use_secret(given: str) -> str | None:
    """The secret as it was made, however it was typed. None if no one-use link looks like that."""
    if _UNTYPED.fullmatch(given):
        return given
    code = re.sub(r"[\s-]", "", given).lower()
    return code if _CODE.fullmatch(code) else None
