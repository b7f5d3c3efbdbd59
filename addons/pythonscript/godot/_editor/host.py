"""What the run time does differently in the editor."""

from typing import Any

from godot import _native
from godot._editor import manual, reloading
from godot._editor.instance import EditorInstance
from godot._editor.keeper import Keeper
from godot._editor.placeholders import Placeholder
from godot._runtime.host import Host
from godot._runtime.instance import ScriptInstance
from godot._runtime.reflection import Description, ScriptClass


class EditorHost(Host):
    def instance(
        self, script: Any, declared: ScriptClass, owner: _native.Variant
    ) -> ScriptInstance:
        return EditorInstance(script, declared, owner)

    def stand_in(self, script: Any, owner: Any) -> ScriptInstance:
        if not script._is_valid():
            return Keeper(script, owner)
        return Placeholder(script, script.declared, owner)

    def notice_changes(self) -> None:
        reloading.reload_changed()

    def documentation(self, script: Any) -> list[Description]:
        return [manual.page(script)] if script.path and script.declared else []
