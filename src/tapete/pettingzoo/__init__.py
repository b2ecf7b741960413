"""Every game as a PettingZoo environment. Only `env` is public: see docs/pettingzoo.md."""

from typing import Any as _Any

from tapete import locales as _locales

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper as _InOrder
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(_locales.text("no-pettingzoo", "en"), name=_error.name) from _error

from tapete.pettingzoo.environment import Environment as _Environment

__all__ = ["env"]


def env(
    game: str,
    preset: str | None = None,
    *,
    claims: bool = False,
    render_mode: str | None = None,
    **options: object,
) -> _Any:
    """An `AECEnv` whose episode is the match that `tapete.new` would start.

    `claims` lets bridge players claim on their turn.
    """
    return _InOrder(_Environment(game, preset, options, claims, render_mode))
