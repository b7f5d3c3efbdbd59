"""The language of a game, which takes up saved changes as it runs."""

import time
from pathlib import Path
from typing import Any

import godot
from godot._runtime import modules
from godot._runtime.language import PythonLanguage

LIVE_RELOAD_SETTING = "python_script/live_reload"
_SECONDS_BETWEEN_LOOKS = 0.25


class PythonGameLanguage(PythonLanguage):
    def __init__(self, pointer: int) -> None:
        super().__init__(pointer)
        self._is_live = bool(godot.ProjectSettings.get_setting(LIVE_RELOAD_SETTING, True))
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        self._changed: dict[Path, object] = {}

    def _frame(self) -> None:
        super()._frame()
        if self._is_live and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
            # The same twice running, or a file might be read while it is being written.
            earlier = self._changed
            self._changed = {file: modules.stamp(file) for file in modules.changed_files()}
            if earlier and self._changed == earlier:
                self._reload_all_scripts()

    def _reload_scripts(self, scripts: list[Any], soft_reload: bool) -> None:
        self._reload_all_scripts()

    def _reload_all_scripts(self) -> None:
        if self._is_live and (changed := modules.changed_files()):
            from godot._debugging import reloading  # Most games never need it.

            reloading.reload(changed)
            self._changed = {}
