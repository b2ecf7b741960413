"""The Fluent catalogues, which the browser reads too.

Long texts go in a subfolder, which the page fetches only when it needs them. A message
reaches one in another file by `TEXT`.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

    from fluent.runtime import FluentBundle

LANGUAGES = ("es", "en")


def known_or_english(language: str | None) -> str:
    return language if language in LANGUAGES else "en"


def source(language: str) -> str:
    """Every catalogue file of a language, as one text."""
    return "\n".join(_read(files(__name__) / language))


def _read(entry: "Traversable") -> Iterator[str]:
    if entry.is_dir():
        for part in sorted(entry.iterdir(), key=lambda part: part.name):
            yield from _read(part)
    elif entry.name.endswith(".ftl"):
        yield entry.read_text("utf-8")


@cache
def file_of_each_message(language: str) -> dict[str, str]:
    """Only that file is parsed, since all of them take seconds in a browser."""
    texts = _read(files(__name__) / language)
    return {name: text for text in texts for name in re.findall(r"(?m)^([\w-]+) *=", text)}


@cache
def _bundle(language: str, file: str) -> "FluentBundle":
    # Fluent brings Babel, which is too slow a load for `import tapete`.
    from fluent.runtime import FluentBundle, FluentResource

    functions = {
        "CARD": str,
        "CALL": str,
        "TEXT": lambda kind, name: text(f"{kind}-{name}", language),
    }
    bundle = FluentBundle([language], functions=functions, use_isolating=False)  # type: ignore[arg-type]
    bundle.add_resource(FluentResource(file))
    return bundle


def text(message: str, language: str, /, **arguments: str | int) -> str:
    """A message, or with `name.attribute` a part of it. Anything missing is a bug, and raises."""
    name, _, attribute = message.partition(".")
    bundle = _bundle(language, file_of_each_message(language)[name])
    found = bundle.get_message(name)
    pattern = found.attributes[attribute] if attribute else found.value
    assert pattern is not None
    result, problems = bundle.format_pattern(pattern, arguments)
    if problems:
        raise problems[0]
    return str(result)
