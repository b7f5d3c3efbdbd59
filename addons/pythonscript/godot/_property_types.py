"""How a Python type of an export or of a signal's argument looks to the engine."""

import copy
import typing
from enum import Enum
from typing import Any

from godot import _api, _containers, _names

_ENGINE_NAMES: dict[Any, str] = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "String",
    bytes: "PackedByteArray",
    list: "Array",
    dict: "Dictionary",
    _containers.StringName: "StringName",
    _containers.NodePath: "NodePath",
    _containers.Dictionary: "Dictionary",
    _containers.PackedByteArray: "PackedByteArray",
    **{cls: cls.__name__ for cls in _containers.LISTS},
}


def _global_name(cls: type) -> str:
    """Its own, or that of the nearest base that has one."""
    names = (vars(each).get("__godot_global_name__") for each in cls.__mro__)
    return next(filter(None, names), "")


class PropertyType:
    """Converts one declared type's values in both directions, and describes it to the editor."""

    def __init__(self, declared: Any) -> None:
        self.cls: Any = typing.get_origin(declared) or declared
        self.is_enum = isinstance(self.cls, type) and issubclass(self.cls, Enum)
        self.class_name: str = getattr(self.cls, "__godot_class__", "")
        self.global_name = _global_name(self.cls) if self.class_name else ""
        arguments = typing.get_args(declared)
        self.item = PropertyType(arguments[0]) if self.cls is list and arguments else None
        self.engine_name: str = (
            ("int" if self.is_enum else self.class_name)
            or getattr(self.cls, "__godot_value__", "")
            or _ENGINE_NAMES.get(self.cls, "Variant")
        )

    def describe(self, name: str) -> dict[str, Any]:
        """A property's description, as `Object.get_property_list` gives it."""
        hint, hint_string = self._hint()
        usage = "NIL_IS_VARIANT" if self.engine_name == "Variant" else "NONE"
        return {
            "name": name,
            "type": _api.variant_type(self.engine_name),
            "class_name": self.global_name or self.class_name,
            "hint": _api.constant(f"PROPERTY_HINT_{hint}"),
            "hint_string": hint_string,
            "usage": _api.constant(f"PROPERTY_USAGE_{usage}"),
        }

    def zero(self) -> Any:
        if self.is_enum:
            return next(iter(self.cls))
        return None if self.class_name or self.engine_name == "Variant" else self.cls()

    def fresh(self, value: Any) -> Any:
        """A copy of a default, for one instance to keep and change."""
        return value if self.class_name else copy.deepcopy(value)

    def from_engine(self, value: Any) -> Any:
        """Raise TypeError or ValueError if the value does not suit the type."""
        if self.engine_name == "Variant":
            return value
        if value is None:
            return self.zero()
        if self.is_enum:
            return value if isinstance(value, self.cls) else self._member(value)
        if self.item is not None and isinstance(value, list):
            return [self.item.from_engine(each) for each in value]
        if type(value) is self.cls or (self.class_name and self._is_instance(value)):
            return value
        if self.class_name or not self._is_convertible(value):
            raise TypeError(f"expected {self.cls.__name__}, not {value!r}")
        return self.cls(value)

    def to_engine(self, value: Any) -> Any:
        if self.is_enum and isinstance(value, self.cls):
            return self._numbers()[value]
        if self.item is not None and isinstance(value, list):
            return [self.item.to_engine(each) for each in value]
        # Python lets an int stand for a float and a str for a NodePath. The editor does not.
        if type(value) is not self.cls and self._is_convertible(value):
            return self.cls(value)
        return value

    def _is_instance(self, value: Any) -> bool:
        """In the editor, an object whose script is not a tool has only its engine class."""
        if isinstance(value, self.cls):
            return True
        is_editor = _api.ENGINE_IS_RUNNING and _names.lookup("Engine").is_editor_hint()
        return is_editor and hasattr(value, "is_class") and bool(value.is_class(self.class_name))

    def _is_convertible(self, value: Any) -> bool:
        families = ((int, float), str, (list, tuple), dict, (bytes, bytearray))
        return self.cls in _ENGINE_NAMES and any(
            issubclass(self.cls, family) and isinstance(value, family) for family in families
        )

    def _numbers(self) -> dict[Any, int]:
        """What a scene stores for each member: its value if that is an int, else its place."""
        return {
            member: member.value if isinstance(member.value, int) else place
            for place, member in enumerate(self.cls)
        }

    def _member(self, number: Any) -> Any:
        for member, each in self._numbers().items():
            if each == number:
                return member
        raise ValueError(f"{number!r} is not a valid {self.cls.__name__}")

    def _hint(self) -> tuple[str, str]:
        if self.is_enum:
            labels = [f"{each.name.title()}:{n}" for each, n in self._numbers().items()]
            return "ENUM", ",".join(labels).replace("_", " ")
        if self.item is not None:
            return "TYPE_STRING", "{type}/{hint}:{hint_string}".format(**self.item.describe(""))
        for base in getattr(self.cls, "__mro__", ()):
            if vars(base).get("__godot_class__") in ("Node", "Resource"):
                return f"{base.__name__.upper()}_TYPE", self.global_name or self.class_name
        return "NONE", ""
