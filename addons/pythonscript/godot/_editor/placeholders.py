"""In the editor, a placeholder keeps an object's exported values in place of a running script.

The engine has placeholders of its own, but a node with one of those cannot show a warning.
"""

from typing import Any

import godot
from godot import _native
from godot._editor.instance import WARNINGS, EditorInstance
from godot._runtime import objects
from godot._runtime.instance import MISSING
from godot._runtime.reflection import Description, ScriptClass
from godot._scene_check.nodes import animations_in


class Placeholder(EditorInstance):
    is_placeholder = True

    def __init__(self, script: Any, declared: ScriptClass, owner: Any) -> None:
        self._join(script, declared, owner)
        self._values: dict[str, _native.Variant] = {}
        self.target = lambda: objects.from_id(self.instance_id)
        objects.make_foreign(owner)

    def detach(self) -> None:
        self._values.clear()
        del self.finder, self._script_reference

    def keep(self) -> None:
        """It holds no reference to its object."""

    def keep_only_if_shared(self) -> None:
        """It holds no reference to its object."""

    def find_method(self, name: str) -> Any:
        return self._scene_warnings if name == WARNINGS else None

    def has_method(self, name: str) -> bool:
        return name in self.declared.methods or name == WARNINGS

    def get(self, name: str) -> Any:
        if name not in self.declared.exports:
            return MISSING
        export = self.declared.exports[name]
        return self._values.get(name, export.type.to_engine(export.default))

    def set(self, name: str, value_address: int) -> bool:
        if name not in self.declared.exports:
            return False
        export, value = self.declared.exports[name], _native.read(value_address)
        if value == export.type.to_engine(export.default):  # Then it follows a new default.
            self._values.pop(name, None)
        else:
            self._values[name] = _native.hold(_native.Variant, value)
        return True

    def properties(self) -> list[Description]:
        properties = self.declared.properties()
        for each in properties:
            export = self.declared.exports.get(each["name"])
            if export is not None and export.needs.animation_in:
                holder = self.target().get_node_or_null(export.needs.animation_in)
                each["hint"] = godot.PROPERTY_HINT_ENUM_SUGGESTION
                each["hint_string"] = ",".join(animations_in(holder))
        return properties

    def notify(self, what: int, is_reversed: bool) -> None:
        """None of the script runs."""
