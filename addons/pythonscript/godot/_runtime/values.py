"""What Vector3, Color and the other value types have besides native/values.c."""

from collections.abc import Callable
from typing import Any, Self

from godot import _native
from godot._runtime.calls import utility
from godot._runtime.interface import ffi, gd


class ValueBase(_native.Value):
    __slots__ = ()

    def __str__(self) -> str:
        return str(utility("str")(self))

    def __repr__(self) -> str:
        return str(utility("var_to_str")(self))

    def __copy__(self) -> Self:
        return _native.hold(type(self), self)

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __reduce__(self) -> tuple[Callable[[bytes], Any], tuple[bytes]]:
        return _unpickle, (utility("var_to_bytes")(self),)

    def __getitem__(self, index: int) -> Any:
        item = _native.Variant()
        self._index(gd.variant_get_indexed, index, item)
        return _native.read(_native.address(item))

    def __setitem__(self, index: int, value: object) -> None:
        self._index(gd.variant_set_indexed, index, _native.hold(_native.Variant, value))

    def _index(self, access: Callable[..., None], index: int, item: _native.Variant) -> None:
        valid, out_of_range = ffi.new("GDExtensionBool *"), ffi.new("GDExtensionBool *")
        access(_native.address(self), index, _native.address(item), valid, out_of_range)
        if out_of_range[0]:
            raise IndexError(f"{type(self).__name__} index out of range")
        if not valid[0]:
            raise TypeError(f"{type(self).__name__} cannot be indexed so")


def _unpickle(data: bytes) -> Any:
    return utility("bytes_to_var")(data)
