"""In the editor, a placeholder keeps an object's exported values in place of a running script."""

from typing import TYPE_CHECKING, Any

import godot
from godot import _native
from godot._runtime import interface, objects
from godot._runtime.interface import gd

if TYPE_CHECKING:
    from godot._runtime.script import PythonScript


class Placeholders:
    """Those of one script."""

    def __init__(self) -> None:
        self._owner_ids: dict[int, int] = {}

    def create(self, script: "PythonScript", owner: Any) -> int:
        placeholder: int = gd.placeholder_script_instance_create(
            script.language.pointer, script.pointer, interface.object_pointer(owner)
        )
        self._owner_ids[placeholder] = _native.instance_id(owner)
        objects.make_foreign(owner)
        _update(script, placeholder)
        return placeholder

    def forget(self, placeholder: int) -> None:
        self._owner_ids.pop(placeholder, None)

    def owners(self) -> list[Any]:
        return [objects.from_id(each) for each in self._owner_ids.copy().values()]

    def update(self, script: "PythonScript") -> None:
        for placeholder in self._owner_ids.copy():
            _update(script, placeholder)


def _update(script: "PythonScript", placeholder: int) -> None:
    assert script.declared is not None
    heading = {
        "name": script.path.rpartition("/")[2],
        "type": godot.TYPE_NIL,
        "hint_string": script.path,
        "usage": godot.PROPERTY_USAGE_CATEGORY,
    }
    properties = _native.hold(_native.Variant, [heading, *script.declared.properties()])
    defaults = _native.hold(_native.Variant, script.declared.defaults())
    gd.placeholder_script_instance_update(
        placeholder, _native.contents(properties), _native.contents(defaults)
    )
