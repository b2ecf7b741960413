"""The language of whoever is at the terminal."""

import ctypes
import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache

from tapete.locales import LANGUAGES

# The low ten bits of a Windows language id name the language, and the others its country.
_WINDOWS_LANGUAGE, _WINDOWS_SPANISH = 0x3FF, 0x0A


def terminal_language() -> str:
    """The locale's or, where none is set, as on Windows, the desktop's. English by default."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # C.UTF-8 chooses an encoding, and no language.
    wanted = [chosen] if chosen and not chosen.startswith("C.") else _desktop_languages()
    codes = (re.split("[-_.@]", name)[0] for name in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & _WINDOWS_LANGUAGE
        return ["es"] if language == _WINDOWS_SPANISH else []
    if sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            asked = ["defaults", "read", "-g", "AppleLanguages"]
            listed = subprocess.run(asked, capture_output=True, text=True, check=True, timeout=5)
            return re.findall(r"[\w-]+", listed.stdout)
    return []
