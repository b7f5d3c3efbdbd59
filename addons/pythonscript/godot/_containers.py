"""The engine's strings and containers, as subclasses of Python's own.

Plain `str`, `list` and `dict` convert by themselves. These name one exact engine type, for the
places where the engine takes any Variant and the type matters, such as the arrays of a mesh.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from godot._engine import Color, Vector2, Vector3, Vector4

GDString = str
PackedByteArray = bytes


class StringName(str):
    __slots__ = ()


class NodePath(str):
    __slots__ = ()


class Array(list[Any]):
    __slots__ = ()


class Dictionary(dict[Any, Any]):
    __slots__ = ()


class PackedInt32Array(list[int]):
    __slots__ = ()


class PackedInt64Array(list[int]):
    __slots__ = ()


class PackedFloat32Array(list[float]):
    __slots__ = ()


class PackedFloat64Array(list[float]):
    __slots__ = ()


class PackedStringArray(list[str]):
    __slots__ = ()


class PackedVector2Array(list["Vector2"]):
    __slots__ = ()


class PackedVector3Array(list["Vector3"]):
    __slots__ = ()


class PackedVector4Array(list["Vector4"]):
    __slots__ = ()


class PackedColorArray(list["Color"]):
    __slots__ = ()
