"""Keeps what a scene stores for an object whose script is broken, until that is mended.

The engine's own placeholder keeps the values, but drops every connection with bound arguments.
"""

from functools import cache
from typing import Any

import godot
from godot import _api, _classes, _native
from godot._editor.instance import EditorInstance
from godot._runtime.instance import MISSING
from godot._runtime.reflection import Description, ScriptClass


class Keeper(EditorInstance):
    def __init__(self, script: Any, owner: Any) -> None:
        self._engines = {each["name"] for each in owner.get_property_list()} | {"script"}
        self._values: dict[str, _native.Variant] = {}
        super().__init__(script, _empty_class(owner.__godot_class__), owner)

    def has_method(self, name: str) -> bool:
        """Any name may be a handler of the script's."""
        return _api.find_method(self.declared.base_type, name) is None

    def get(self, name: str) -> Any:
        return self._values.get(name, MISSING)

    def set(self, name: str, value_address: int) -> bool:
        if name in self._engines or not name.isidentifier():
            return False
        self._values[name] = _native.hold(_native.Variant, _native.read(value_address))
        return True

    def properties(self) -> list[Description]:
        return [_describe(name, value) for name, value in self._values.items()]


@cache
def _empty_class(engine_class: str) -> ScriptClass:
    return ScriptClass(type(engine_class, (_classes.engine_class(engine_class),), {}))


def _describe(name: str, held: _native.Variant) -> Description:
    """A scene saves a node as a path only if the property's hint says that it is one."""
    usage = godot.PROPERTY_USAGE_STORAGE | godot.PROPERTY_USAGE_SCRIPT_VARIABLE
    description = {"name": name, "type": _native.type_of(held), "usage": usage}
    value = _native.read(_native.address(held))
    if isinstance(value, godot.Node):
        description["hint"] = godot.PROPERTY_HINT_NODE_TYPE
    elif isinstance(value, list) and any(isinstance(each, godot.Node) for each in value):
        description["hint"] = godot.PROPERTY_HINT_TYPE_STRING
        description["hint_string"] = f"{godot.TYPE_OBJECT}/{godot.PROPERTY_HINT_NODE_TYPE}:Node"
    return description
