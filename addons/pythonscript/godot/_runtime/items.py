"""What the items of a typed or packed container may be."""

from functools import cache
from typing import Any, NamedTuple

from godot import _api, _native, _signatures
from godot._runtime.interface import gd

_PACKED = {"Byte": "int", "Int32": "int", "Int64": "int", "Float32": "float", "Float64": "float"}
_INT, _OBJECT = _api.variant_type("int"), _api.variant_type("Object")


class Item(NamedTuple):
    """The first three are what the engine's typed containers keep. Nil stands for any type."""

    variant_type: int = 0
    class_name: str = ""
    script: Any = None
    width: str = ""

    def check(self, value: Any, subject: str) -> None:
        if not self._has_type(value):
            raise TypeError(f"{subject} must be {self._name()}, not {value!r}")
        if self.variant_type == _INT:
            limits = _signatures.limits(self.width)
            if not limits[0] <= value <= limits[-1]:
                raise OverflowError(
                    f"{subject} must be from {limits[0]} to {limits[-1]}, not {value!r}"
                )

    def _has_type(self, value: Any) -> bool:
        if not self.variant_type:
            return True
        if self.variant_type != _OBJECT:
            given = _native.type_of(_native.hold(_native.Variant, value))
            return bool(gd.variant_can_convert_strict(given, self.variant_type))
        if not _native.is_alive(value):
            return value is None or hasattr(value, "__godot_class__")
        script = value.get_script()
        while script is not None and script != self.script:
            script = script.get_base_script()
        return bool(value.is_class(self.class_name) and script == self.script)

    def _name(self) -> str:
        if self.script is not None:
            return str(self.script.get_global_name() or f"an instance of {self.script!r}")
        names = {number: name for name, number in _api.section("variant_types").items()}
        return self.class_name or names[self.variant_type]


@cache
def item_of(container: str) -> Item | None:
    """For a type of the API's description, if it limits its items."""
    if container.startswith("Packed"):
        name = container.removeprefix("Packed").removesuffix("Array")
        width = _signatures.ITEM_WIDTHS.get(container, "")
        return Item(_api.variant_type(_PACKED.get(name, name)), width=width)
    if container.startswith("typedarray::"):
        name = container.rpartition(":")[2]
        return Item(_api.variant_type(name), name if name in _api.section("classes") else "")
    return None
