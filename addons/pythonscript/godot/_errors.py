"""Errors of the binding's own."""

import re
from contextlib import suppress

from godot import _api


class EngineNotRunningError(RuntimeError):
    """The engine was called from a Python that Godot is not running, such as plain pytest's."""

    def __init__(self, feature: str) -> None:
        advice = "" if _api.ENGINE_IS_RUNNING else f". To test it, run: {_test_command()} FILE"
        super().__init__(
            f"{feature} needs the engine, and Godot is not running this Python{advice}"
        )


def _test_command() -> str:
    """The setting `python_script/test_command`, which no engine is here to read."""
    with suppress(OSError):
        settings = (_api.ADDON.parents[1] / "project.godot").read_text("utf-8", "replace")
        if found := re.search(r'^test_command="(.+)"$', settings, re.MULTILINE):
            return found[1]
    return "pytest -p godot.testing --engine"
