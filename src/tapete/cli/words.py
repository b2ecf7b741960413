"""What the commands say, in the terminal's language."""

from tapete import locales
from tapete.core.errors import TapeteError, details_of
from tapete.locales.system import terminal_language


def text(message: str, /, **details: str | int) -> str:
    return locales.text(message, terminal_language(), **details)


def error_text(error: TapeteError) -> str:
    details = details_of(error)
    # An error that quotes another has it in English.
    if isinstance(inner := error.__cause__, TapeteError) and details.get("cause") == str(inner):
        details = details | {"cause": error_text(inner)}
    return text(f"error-{error.code}", **details)
