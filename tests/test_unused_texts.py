"""Every text in the catalogues is asked for somewhere.

Many names are put together as the code runs, so this goes by words: it finds a text that nothing
could ask for, and may miss one whose name is also an ordinary word of the code.
"""

import re

from tapete import locales
from tapete.games import GAMES
from tests.support.catalogue import messages
from tests.support.process import ROOT

SUFFIXES = (".py", ".toml", ".txt", ".ts", ".svelte")
CODE = "\n".join(
    path.read_text("utf-8")
    for folder in ("src/tapete", "web/src", "web/app/src")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in SUFFIXES
)
PLACEABLES = " ".join(re.findall(r"\{[^{}\n]*\}", locales.source("en")))
WORDS = set(re.findall(r"[\w-]+", f"{CODE} {PLACEABLES}"))
DOTTED = set(re.findall(r"[\w-]+\.[\w-]+", f"{CODE} {PLACEABLES}"))
OPEN_ENDED = set(re.findall(r"""["`]([\w-]+)(?=["`]|\.\$?\{)""", CODE))
# The page goes through all the attributes of these.
READ_WHOLE = ("glossary-", "questions-", "disputes-", "typed-")
READ_WHOLE += tuple(re.findall(r'partsOf\("([\w-]+)"', CODE))
# The fixed end of a name such as `${game}-goal`.
ENDS = set(re.findall(r"\}-([a-z][\w-]*)", CODE))
# The fixed start of a name such as f"error-{code}", or of a catalogue's TEXT("a-card-of", $suit).
STEMS = {
    *re.findall(r"""[`"}]-?([a-z][\w-]*)-\$?\{""", CODE),
    *re.findall(r'TEXT\("([\w-]+)"', PLACEABLES),
}


def is_asked_for(name):
    """Whether it is a word of the code, with or without a game, or a stem and then such words."""
    one_a_game = any(
        name.removesuffix(f"-{game}") in WORDS or name.removeprefix(f"{game}-") in ENDS
        for game in GAMES
    )
    return one_a_game or any(
        is_spelt(name.removeprefix(f"{stem}-"))
        for stem in (*STEMS, *(f"{game}-{stem}" for game in GAMES for stem in STEMS))
        if name.startswith(f"{stem}-")
    )


def is_spelt(rest):
    """A word, or two of them, as in an option and its value."""
    splits = [(rest[: dash.start()], rest[dash.end() :]) for dash in re.finditer("-", rest)]
    return rest in WORDS or any(
        (one in WORDS or one in STEMS) and other in WORDS for one, other in splits
    )


def is_part_asked_for(name, attribute):
    if f"{name}.{attribute}" in DOTTED or name.startswith(READ_WHOLE):
        return True
    # With a name or an attribute that is put together, only the word can be looked for.
    put_together = name in OPEN_ENDED or name.startswith(tuple(STEMS)) or name not in WORDS
    return put_together and is_spelt(attribute)


def test_no_text_is_left_unused():
    # In the app, `in-app-X` stands in for `X`.
    parts = [text.removeprefix("in-app-").partition(".") for text in messages("en")]
    unused = [
        name + dot + attribute
        for name, dot, attribute in parts
        if not (is_part_asked_for(name, attribute) if attribute else is_asked_for(name))
    ]
    assert not unused, " ".join(unused)
