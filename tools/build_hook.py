"""Builds the page into the wheel. The bundle is never committed."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so its neighbour cannot be imported.
_node = run_path(str(Path(__file__).with_name("node.py")))


class PageBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if _node["system_node_will_do"]() else [_node["fallback"]()]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        _node["npm"]("ci")
        _node["npm"]("run", "build")
