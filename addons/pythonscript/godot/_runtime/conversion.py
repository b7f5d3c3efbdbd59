"""The conversions that native/variants.c leaves to Python."""

import operator
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import partial
from types import MethodType
from typing import Any

from godot import _api, _classes, _constructors, _containers, _native
from godot._runtime import boxes, callables, objects, tasks, typed
from godot._runtime.calls import raw_method, utility
from godot._runtime.interface import construct, ffi, gd, method_bind
from godot._signals import Signal


def install() -> None:
    value_classes: list[type | None] = [None] * _api.constant("TYPE_MAX")
    for name in _api.section("values"):
        value_classes[_api.variant_type(name)] = _classes.value_class(name)
    _native.configure(
        value_classes,
        objects.lasting,
        objects.counted,
        objects.given_callables,
        to_variant,
        from_variant,
        _constructors.order_keywords,
        MethodType,
        method_bind("RefCounted", "get_reference_count"),
    )


def to_variant(value: Any) -> Any:
    """Something that C can convert. What the engine has no type for travels in a box."""
    for kind, write in _WRITERS:
        if isinstance(value, kind):
            return write(value)
    if callable(value) and not isinstance(value, type):
        return callables.to_engine(value)
    if hasattr(value, "tolist") and not isinstance(value, type):  # NumPy's arrays and scalars.
        return value.tolist()
    return boxes.pack(value)


def from_variant(variant: _native.Variant) -> Any:
    return _READERS[_native.type_of(variant)](variant)


def _write_text(text: str) -> Any:
    plain = str.__str__(text)
    is_named = isinstance(text, (_containers.StringName, _containers.NodePath))
    return construct(type(text).__name__, plain) if is_named else plain


def _write_list(values: Sequence[Any]) -> _native.Variant:
    name = type(values).__name__ if type(values) in _containers.LISTS else "Array"
    array = construct(name)
    append = raw_method(name, "push_back")
    for each in values:
        append(array, _storable(each))
    return typed.as_it_came(values, array) if type(values) is _containers.Array else array


def _write_dictionary(mapping: Mapping[Any, Any]) -> _native.Variant:
    dictionary = construct("Dictionary")
    put = raw_method("Dictionary", "set")
    for key, value in mapping.items():
        put(dictionary, _storable(key), _storable(value))
    is_engines = type(mapping) is _containers.Dictionary
    return typed.as_it_came(mapping, dictionary) if is_engines else dictionary


def _storable(item: object) -> object:
    """A container may outlive the nodes in it."""
    return None if hasattr(item, "__godot_class__") and not _native.is_alive(item) else item


def _write_bytes(data: bytes | bytearray | memoryview) -> _native.Variant:
    array = construct("PackedByteArray")
    if data := bytes(data):
        raw_method("PackedByteArray", "resize")(array, len(data))
        ffi.memmove(
            gd.packed_byte_array_operator_index(_native.contents(array), 0), data, len(data)
        )
    return array


def _write_signal(signal: Signal) -> _native.Variant:
    if not _native.is_alive(signal.get_object()):
        return construct("Signal")
    return construct("Signal", signal.get_object(), signal.get_name())


def _read_list(cls: type[list[Any]], array: _native.Variant) -> list[Any]:
    size = raw_method(cls.__name__, "size")(array)
    return cls(map(partial(raw_method(cls.__name__, "get"), array), range(size)))


def _read_array(array: _native.Variant) -> list[Any]:
    read: Any = _read_list(_containers.Array, array)
    read._types = typed.types_of("Array", array)
    return read  # type: ignore[no-any-return]


def _read_dictionary(dictionary: _native.Variant) -> dict[Any, Any]:
    keys = map(_hashable, raw_method("Dictionary", "keys")(dictionary))
    values = raw_method("Dictionary", "values")(dictionary)
    read: Any = _containers.Dictionary(zip(keys, values, strict=True))
    read._types = typed.types_of("Dictionary", dictionary)
    return read  # type: ignore[no-any-return]


def _hashable(key: Any) -> Any:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key


def _read_bytes(array: _native.Variant) -> bytes:
    size = raw_method("PackedByteArray", "size")(array)
    if not size:
        return _containers.EngineBytes()
    first = gd.packed_byte_array_operator_index_const(_native.contents(array), 0)
    return _containers.EngineBytes(ffi.buffer(first, size))


def _read_signal(signal: _native.Variant) -> Signal:
    return Signal(*(raw_method("Signal", name)(signal) for name in ("get_object", "get_name")))


_WRITERS: tuple[tuple[Any, Callable[[Any], Any]], ...] = (
    (Coroutine, tasks.run_for_engine),
    (int, operator.index),
    (float, float),
    (str, _write_text),
    ((bytes, bytearray, memoryview), _write_bytes),
    (Sequence, _write_list),
    (Mapping, _write_dictionary),
    (Signal, _write_signal),
)
_READERS: dict[int, Callable[[_native.Variant], Any]] = {
    _api.variant_type("Object"): objects.wrap,
    _api.variant_type("NodePath"): lambda path: _containers.NodePath(utility("str")(path)),
    _api.variant_type("Signal"): _read_signal,
    _api.variant_type("Dictionary"): _read_dictionary,
    _api.variant_type("PackedByteArray"): _read_bytes,
    **{_api.variant_type(cls.__name__): partial(_read_list, cls) for cls in _containers.LISTS},
    _api.variant_type("Array"): _read_array,
}
