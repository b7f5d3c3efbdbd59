"""GDScript's typed containers, such as `Array[int]`, which no plain one can stand for."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import godot
from godot import _api, _native
from godot._runtime.calls import raw_method
from godot._runtime.interface import construct
from godot._runtime.items import Item

Types = tuple[Item, ...]
"""That of an array's items, or those of a dictionary's keys and values. Empty if it is plain."""

_PARTS = {"Array": ("typed",), "Dictionary": ("typed_key", "typed_value")}
_OBJECT = _api.variant_type("Object")


def types_of(kind: str, container: _native.Variant) -> Types:
    if not raw_method(kind, "is_typed")(container):
        return ()
    facts = ("builtin", "class_name", "script")
    return tuple(
        Item(*(raw_method(kind, f"get_{part}_{fact}")(container) for fact in facts))
        for part in _PARTS[kind]
    )


def as_it_came(container: Any, plain: _native.Variant) -> _native.Variant:
    """One that the engine gave goes back with its type, unless other things have been put in."""
    if types := getattr(container, "_types", ()):
        with suppress(TypeError, OverflowError):
            return _typed(container, plain, types, "")
    return plain


def is_container(value: object) -> bool:
    if isinstance(value, str | bytes | bytearray | memoryview):
        return False
    return isinstance(value, Sequence | Mapping)


def for_member(current: object, value: Any, name: str) -> Any:
    """What to assign to a member that now holds `current`."""
    return _given_as(getattr(current, "_types", ()), value, name)


def for_call(described: list[Any], name: str, arguments: Sequence[Any]) -> list[Any]:
    """The arguments for the method or signal of this name, among those `described`."""
    given = list(arguments)
    parameters: list[Any] = next((each["args"] for each in described if each["name"] == name), [])
    for place, (value, parameter) in enumerate(zip(arguments, parameters, strict=False)):
        if is_container(value):
            types = _declared_types(parameter, value)
            given[place] = _given_as(types, value, f"{name}: {parameter['name']}")
    return given


def _declared_types(parameter: dict[str, Any], value: Any) -> Types:
    hints = godot.PROPERTY_HINT_ARRAY_TYPE, godot.PROPERTY_HINT_DICTIONARY_TYPE
    if parameter["hint"] not in hints:
        return ()
    declared = tuple(map(_item_named, parameter["hint_string"].split(";")))
    # A script with no global name is described as its engine class. The value may know better.
    own: Types = getattr(value, "_types", ())
    is_same = [each[:2] for each in own] == [each[:2] for each in declared]
    is_unnamed = any(each.script and not each.script.get_global_name() for each in own)
    return own if is_same and is_unnamed else declared


def _item_named(name: str) -> Item:
    if godot.ClassDB.class_exists(name):
        return Item(_OBJECT, name)
    if name == "Variant" or name in _api.section("variant_types"):
        return Item(_api.variant_type(name))
    for each in godot.ProjectSettings.get_global_class_list():
        if each["class"] == name:
            script = godot.load(each["path"])
            return Item(_OBJECT, script.get_instance_base_type(), script)
    return Item(_api.variant_type("int"))  # An enum.


def _given_as(types: Types, value: Any, name: str) -> Any:
    if not is_container(value) or len(types) != 1 + isinstance(value, Mapping):
        return value
    plain = _native.hold(_native.Variant, dict(value) if len(types) == 2 else list(value))
    return _typed(value, plain, types, name)


def _typed(container: Any, plain: _native.Variant, types: Types, name: str) -> _native.Variant:
    is_array = len(types) == 1
    parts = {"item": container} if is_array else {"key": container, "value": container.values()}
    for item, (part, values) in zip(types, parts.items(), strict=True):
        for each in values:
            item.check(each, f"{name}: each {part}")
    facts = [
        fact
        for item in types
        for fact in (item.variant_type, godot.StringName(item.class_name), item.script)
    ]
    return construct("Array" if is_array else "Dictionary", plain, *facts)
