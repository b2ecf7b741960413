"""The Fluent catalogues, which the browser reads too.

Long texts go in a subfolder, which the page fetches only when it needs them.
"""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

    from fluent.runtime import FluentBundle

LANGUAGES = ("es", "en")


def source(language: str) -> str:
    """Every catalogue file of a language, as one text."""
    return _read(files(__name__) / language)


def _read(entry: "Traversable") -> str:
    if entry.is_dir():
        return "\n".join(map(_read, sorted(entry.iterdir(), key=lambda part: part.name)))
    return entry.read_text("utf-8") if entry.name.endswith(".ftl") else ""


@cache
def _bundle(language: str) -> "FluentBundle":
    # Fluent brings Babel, which is too slow a load for `import tapete`.
    from fluent.runtime import FluentBundle, FluentResource

    functions = {
        "CARD": str,
        "CALL": str,
        "TEXT": lambda kind, name: text(f"{kind}-{name}", language),
    }
    bundle = FluentBundle([language], functions=functions, use_isolating=False)  # type: ignore[arg-type]
    bundle.add_resource(FluentResource(source(language)))
    return bundle


def text(message: str, language: str, /, **arguments: str | int) -> str:
    """A message, or with `name.attribute` a part of it. Anything missing is a bug, and raises."""
    bundle = _bundle(language)
    name, _, attribute = message.partition(".")
    found = bundle.get_message(name)
    pattern = found.attributes[attribute] if attribute else found.value
    assert pattern is not None
    result, problems = bundle.format_pattern(pattern, arguments)
    if problems:
        raise problems[0]
    return str(result)
