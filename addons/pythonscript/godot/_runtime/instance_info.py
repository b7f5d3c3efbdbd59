"""The table of C functions through which the engine uses a script instance."""

from collections import deque
from contextlib import suppress
from typing import Any

from godot import _api, _native
from godot._runtime import interface, objects
from godot._runtime.instance import MISSING, ScriptInstance
from godot._runtime.interface import ffi, gd, pointer
from godot._runtime.reflection import Description

_INFO = "GDExtensionScriptInstanceInfo3"

_instances: dict[int, ScriptInstance] = {}
_lent_lists: dict[int, list[Any]] = {}  # What the lists that the engine is reading point into.
_unshared: deque[int] = deque()
_MAX_UNSHARED = 256


def attach(instance: ScriptInstance, owner: _native.Variant) -> None:
    """Make it the owner's script instance at once, so that `__init__` can use its signals."""
    if len(_unshared) > _MAX_UNSHARED:
        release_unshared()
    # Each node is notified every frame, so only a class that listens is told.
    info = _LISTENING if instance.declared.notification_handlers else _DEAF
    _instances[id(instance.finder)] = instance
    instance.pointer = gd.script_instance_create3(info, id(instance.finder))
    gd.object_set_script_instance(interface.object_pointer(owner), instance.pointer)
    if objects.is_counted(instance.instance_id):
        _unshared.append(id(instance.finder))


def release_unshared() -> None:
    """Not done as a count drops, because the engine is still using the object then."""
    with suppress(IndexError):  # Another thread may take the last one.
        while _unshared:
            if instance := _instances.get(_unshared.popleft()):
                instance.keep_only_if_shared()


def _free(data: int) -> None:
    instance = _instances.pop(data)
    instance.script.instances.discard(instance)
    instance.detach()


def _get(data: int, name: int, result: int) -> bool:
    value = _instances[data].get(_native.read_name(name))
    if value is not MISSING:
        interface.assign(result, value)
    return value is not MISSING


def _set(data: int, name: int, value: int) -> bool:
    return _instances[data].set(_native.read_name(name), value)


def _property_type(data: int, name: int, is_valid: Any) -> int:
    export = _instances[data].declared.exports.get(_native.read_name(name))
    is_valid[0] = export is not None
    return _api.variant_type(export.type.engine_name) if export else 0


def _property_fields(description: Description, kept: list[Any]) -> dict[str, Any]:
    def text(engine_type: str, key: str) -> Any:
        kept.append(interface.construct(engine_type, description.get(key, "")))
        return pointer(_native.contents(kept[-1]))

    return {
        "type": description.get("type", 0),
        "name": text("StringName", "name"),
        "class_name": text("StringName", "class_name"),
        "hint": description.get("hint", 0),
        "hint_string": text("String", "hint_string"),
        "usage": description.get("usage", _api.constant("PROPERTY_USAGE_DEFAULT")),
    }


def _property_array(descriptions: list[Description], kept: list[Any]) -> Any:
    fields = [_property_fields(each, kept) for each in descriptions]
    kept.append(ffi.new("GDExtensionPropertyInfo[]", fields))
    return kept[-1]


def _lend(array: Any, kept: list[Any], count: Any) -> Any:
    _lent_lists[interface.address_of(array)] = [array, *kept]
    count[0] = len(array)
    return array


def _property_list(data: int, count: Any) -> Any:
    count[0] = 0
    kept: list[Any] = []
    return _lend(_property_array(_instances[data].properties(), kept), kept, count)


def _method_list(data: int, count: Any) -> Any:
    count[0] = 0
    kept: list[Any] = []
    methods = [
        {
            "name": pointer(interface.name_address(each["name"])),
            "return_value": _property_fields(each["return"], kept),
            "flags": each["flags"],
            "argument_count": len(each["args"]),
            "arguments": _property_array(each["args"], kept),
        }
        for each in _instances[data].declared.method_list()
    ]
    return _lend(ffi.new("GDExtensionMethodInfo[]", methods), kept, count)


def _take_back_list(data: int, array: Any, count: int) -> None:
    _lent_lists.pop(interface.address_of(array), None)


def _to_string(data: int, is_valid: Any, text: int) -> None:
    is_valid[0] = False
    if method := _instances[data].find_method("_to_string"):
        interface.assign_bare("String", text, method())
        is_valid[0] = True


def _reference_dropped(data: int) -> bool:
    _unshared.append(data)
    return True  # The object may die if that was its last reference.


def _owner(data: int) -> int:
    return int(gd.object_get_instance_from_id(_instances[data].instance_id % 2**64))


_DEAF = interface.struct(
    _INFO,
    {
        "get_func": _get,
        "set_func": _set,
        # Without these two the engine reads an unset flag, and so at random loses properties
        # that a class makes up itself, such as theme overrides.
        "get_fallback_func": lambda data, name, result: False,
        "set_fallback_func": lambda data, name, value: False,
        "get_property_type_func": _property_type,
        "get_property_list_func": _property_list,
        "free_property_list_func": _take_back_list,
        "get_method_list_func": _method_list,
        "free_method_list_func": _take_back_list,
        "to_string_func": _to_string,
        "refcount_incremented_func": lambda data: _instances[data].keep(),
        "get_owner_func": _owner,
        "get_script_func": lambda data: _instances[data].script.pointer,
        "get_language_func": lambda data: _instances[data].script.language.pointer,
        "is_placeholder_func": lambda data: _instances[data].is_placeholder,
        "free_func": _free,
    },
    call_func=ffi.cast("GDExtensionScriptInstanceCall", _native.CALL_METHOD),
    has_method_func=ffi.cast("GDExtensionScriptInstanceHasMethod", _native.HAS_METHOD),
    refcount_decremented_func=interface.callback(
        _INFO, "refcount_decremented_func", _reference_dropped, default=True
    ),
)
_LISTENING = ffi.new(f"{_INFO} *", _DEAF[0])
_LISTENING.notification_func = interface.callback(
    _INFO, "notification_func", lambda data, *arguments: _instances[data].notify(*arguments)
)
