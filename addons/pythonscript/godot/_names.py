"""Find what `from godot import NAME` asks for."""

import builtins
import sys
from typing import Any

from godot import _api, _classes, _members
from godot._backend import backend

# godot-python's enum classes: the engine's name for each, and the prefix that its members lose.
_ENUMS = {
    "Error": ("Error", ""),
    "PropertyHint": ("PropertyHint", "PROPERTY_HINT_"),
    "PropertyUsageFlag": ("PropertyUsageFlags", "PROPERTY_USAGE_"),
    "VariantType": ("Variant.Type", "TYPE_"),
    "VariantOperator": ("Variant.Operator", "OP_"),
}


def lookup(name: str) -> Any:
    known = vars(sys.modules["godot"])
    return known[name] if name in known else known.setdefault(name, _make(name))


def _make(name: str) -> Any:
    if name == "__all__":
        return all_names()
    if not name.startswith("_") and name not in ("bindings", "builtins", "globals"):
        if name in _api.section("constants"):
            return _api.constant(name)
        if name in _api.section("singletons"):
            return backend().singleton(_classes.engine_class(name))
        if name in _api.section("classes"):
            return _classes.engine_class(name)
        if _api.is_value_type(name):
            return _classes.value_class(name)
        if name in _functions():
            return _members.function("", _api.spec("functions", name))
        if name in _ENUMS:
            engine_name, prefix = _ENUMS[name]
            return _members.enumeration(_api.spec("enums", engine_name), prefix)
    raise AttributeError(f"module 'godot' has no attribute {name!r}")


def _functions() -> set[str]:
    return _api.section("functions").keys() - vars(builtins).keys()


def all_names() -> list[str]:
    written = [
        name
        for name, value in vars(sys.modules["godot"]).items()
        if callable(value) and not name.startswith("_")
    ]
    sections = [name for each in ("constants", "classes", "values") for name in _api.section(each)]
    return sorted({*written, *sections, *_functions(), *_ENUMS})
