"""Quicker ways to make dataclasses with slots, for the values that every move rebuilds.

Calling a class packs its keywords into a dict, and a frozen one then goes round the freeze once
for each field.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import cache
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

__all__ = ["builder", "replace"]

P = ParamSpec("P")
T = TypeVar("T")

_KEPT = object()


def builder(kind: Callable[P, T]) -> Callable[P, T]:
    """A function that is called like the class. A field may have a default, but no factory."""
    members = fields(cast("Any", kind))
    defaults = {f"_{each.name}": each.default for each in members if each.default is not MISSING}
    parameters = [f"{f.name}=_{f.name}" if f"_{f.name}" in defaults else f.name for f in members]
    return _compiled(kind, parameters, "{0}", defaults)


@cache
def _copier(kind: Any) -> Callable[..., Any]:
    parameters = ["_old", "*", *(f"{each.name}=_kept" for each in fields(kind))]
    return _compiled(kind, parameters, "_old.{0} if {0} is _kept else {0}", {"_kept": _KEPT})


def _compiled(
    kind: Any, parameters: list[str], value: str, known: dict[str, Any]
) -> Callable[..., Any]:
    """Written out as `dataclasses` writes its own. It fills a twin, which then changes class."""
    names = [each.name for each in fields(kind)]
    lines = [f"def build({', '.join(parameters)}):", "_new = _twin()"]
    lines += [f"_new.{name} = {value.format(name)}" for name in names]
    lines += ["_new.__class__ = _kind", "return _new"]
    scope = known | {"_kind": kind, "_twin": type(kind.__name__, (), {"__slots__": names})}
    exec("\n ".join(lines), scope)  # noqa: S102
    return cast("Callable[..., Any]", scope["build"])


if TYPE_CHECKING:
    # It is used in the same way, and the checker knows its fields.
    from dataclasses import replace
else:

    def replace(value: T, /, **changes: object) -> T:
        return _copier(type(value))(value, **changes)
