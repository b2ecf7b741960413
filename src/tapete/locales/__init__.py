"""The Fluent catalogues, which the browser reads too."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("es", "en")


def source(language: str) -> str:
    """Every catalogue file of a language, as one text."""
    parts = sorted((files(__name__) / language).iterdir(), key=lambda part: part.name)
    return "\n".join(part.read_text("utf-8") for part in parts if part.name.endswith(".ftl"))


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
