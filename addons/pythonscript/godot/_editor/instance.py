"""A script's instance in the editor, where its node also shows what the scene check finds."""

from typing import Any

import godot
from godot._editor.scene_warnings import warnings_on
from godot._runtime.instance import ScriptInstance

WARNINGS = "_get_configuration_warnings"


class EditorInstance(ScriptInstance):
    def _method(self, name: str) -> Any:
        return self._all_warnings if name == WARNINGS else super()._method(name)

    def _scene_warnings(self) -> list[str]:
        node = self.target()
        return warnings_on(node) if isinstance(node, godot.Node) else []

    def _all_warnings(self) -> list[str]:
        own = getattr(self.target(), WARNINGS)() if WARNINGS in self.declared.methods else None
        return [*(own or []), *self._scene_warnings()]
