"""The engine's strings and containers, as subclasses of Python's own.

Plain `str`, `list` and `dict` convert by themselves. These name one exact engine type, for the
places where the engine takes any Variant and the type matters, such as the arrays of a mesh.
"""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cache, partial
from types import MethodType
from typing import TYPE_CHECKING, Any

from godot import _api, _members

if TYPE_CHECKING:
    from godot._engine import Color, Vector2, Vector3, Vector4

GDString = str


class _EngineMethods:
    """Adds the engine's own methods, such as `size()`, which godot-python's scripts call."""

    __slots__ = ()

    # Hidden from mypy, which would otherwise accept any misspelling.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            return MethodType(_engine_method(_engine_name(self), name), self)


class _Packed(_EngineMethods):
    __slots__ = ()

    # These are godot-python's own, and no export could call them.
    if not TYPE_CHECKING:

        @classmethod
        def with_size(cls, size):
            array = cls()
            array.resize(size)
            return array

        def raw_access(self):
            return nullcontext(self)


def _without_types(container: Any, protocol: object) -> tuple[Any, ...]:
    """A type may name a script, which can be neither copied nor pickled."""
    is_dictionary = isinstance(container, dict)
    items = (None, iter(container.items())) if is_dictionary else (iter(container),)
    return type(container), (), None, *items


def _engine_name(container: object) -> str:
    return "PackedByteArray" if isinstance(container, EngineBytes) else type(container).__name__


@cache
def _engine_method(owner: str, name: str) -> Callable[..., Any]:
    is_known = not name.startswith("_") and owner in _api.section("builtins")
    for spec in _api.spec("builtins", owner)["methods"] if is_known else []:
        if spec["name"] == name:
            call = _members.function(owner, spec)
            return call if spec["is_const"] else partial(_change, call)
    raise AttributeError(f"{owner!r} object has no attribute {name!r}")


def _change(call: Callable[..., Any], container: Any, *args: Any) -> Any:
    """Let the engine change a copy of the container, and take the change over."""
    from godot import _native

    if isinstance(container, EngineBytes):
        raise TypeError("bytes cannot be changed; make a PackedByteArray(...) of them first")
    copy = _native.hold(_native.Variant, container)
    result = call(copy, *args)
    changed = _native.read(_native.address(copy))
    container.clear()
    (container.update if isinstance(container, dict) else container.extend)(changed)
    return result


class StringName(str):
    __slots__ = ()


class NodePath(_EngineMethods, str):
    __slots__ = ()


class Array(_EngineMethods, list[Any]):
    __slots__ = ("_types",)  # Those of its items, if the engine gave it as a typed array.
    __reduce_ex__ = _without_types


class Dictionary(_EngineMethods, dict[Any, Any]):
    __slots__ = ("_types",)  # Those of its keys and its values.
    __reduce_ex__ = _without_types


class EngineBytes(_Packed, bytes):
    """A PackedByteArray as the engine hands it over: `bytes`, as in a compiled build."""

    __slots__ = ()


class PackedByteArray(_Packed, bytearray):
    __slots__ = ()


class PackedInt32Array(_Packed, list[int]):
    __slots__ = ()


class PackedInt64Array(_Packed, list[int]):
    __slots__ = ()


class PackedFloat32Array(_Packed, list[float]):
    __slots__ = ()


class PackedFloat64Array(_Packed, list[float]):
    __slots__ = ()


class PackedStringArray(_Packed, list[str]):
    __slots__ = ()


class PackedVector2Array(_Packed, list["Vector2"]):
    __slots__ = ()


class PackedVector3Array(_Packed, list["Vector3"]):
    __slots__ = ()


class PackedVector4Array(_Packed, list["Vector4"]):
    __slots__ = ()


class PackedColorArray(_Packed, list["Color"]):
    __slots__ = ()


LISTS: tuple[type[list[Any]], ...] = (
    Array,
    PackedInt32Array,
    PackedInt64Array,
    PackedFloat32Array,
    PackedFloat64Array,
    PackedStringArray,
    PackedVector2Array,
    PackedVector3Array,
    PackedVector4Array,
    PackedColorArray,
)
