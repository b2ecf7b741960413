"""Names and chat: text in any script, on one line."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator

from tapete.room.errors import Refusal

# Direction overrides would let a name reorder the text around it.
_DROPPED = dict.fromkeys(map(ord, "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"))


def clean(text: str, kind: str, longest: int) -> str:
    """A `name` or a `chat` line, tidied, or a refusal that says what is wrong with it."""
    words = unicodedata.normalize("NFC", text).translate(_DROPPED).split()
    line = "".join(c for c in " ".join(words) if unicodedata.category(c) not in ("Cc", "Cs"))
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in line):
        raise Refusal(f"empty-{kind}")
    if len(line) > longest:
        raise Refusal(f"long-{kind}", longest=longest)
    return line


def numbered(names: Collection[str]) -> Iterator[str]:
    """The names, with a number after those that differ only in case or accents, or not at all."""
    sharing, seen = Counter(map(_bare, names)), Counter[str]()
    for name in names:
        bare = _bare(name)
        seen[bare] += 1
        yield f"{name} ({seen[bare]})" if name and sharing[bare] > 1 else name


def _bare(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
