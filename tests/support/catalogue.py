import re
from functools import cache

from fluent.syntax import FluentParser, ast

from tapete import locales


@cache
def messages(language):
    """Each message and attribute, with the variables that it uses."""
    found = {}
    for entry in FluentParser(with_spans=False).parse(locales.source(language)).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            assert entry.id.name not in found
            parts = {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
            for name, pattern in {entry.id.name: entry.value, **parts}.items():
                tree = str(pattern and pattern.to_json())
                found[name] = set(re.findall(r"'name': '([a-z_]+)'", tree))
    return found
