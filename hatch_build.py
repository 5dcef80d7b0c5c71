"""Builds the browser app into the wheel, so that an installed Chalkmark needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))

from tools import web_app


class WebAppHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if web_app.machine_has_node() else [web_app.NODE_WHEEL]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":  # In a checkout, ./dev builds it whenever it changes.
            web_app.build()
