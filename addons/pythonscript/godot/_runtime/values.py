"""What Vector3, Color and the other value types have besides native/values.c."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, TypeVar, cast

from godot import _api, _native
from godot._runtime import foreign, typed
from godot._runtime.calls import raw_method, utility
from godot._runtime.interface import ffi, gd
from godot._runtime.items import Item
from godot._signatures import component_width

_Class = TypeVar("_Class", bound=type)
_INT_COMPONENT = Item(_api.variant_type("int"), width="int32")


def untracked_class(name: str, base: type, members: Mapping[str, Any]) -> type[Any]:
    """A class whose instances the collector leaves alone: they hold no Python object."""
    made = _native.subclass(base)
    made.__name__ = made.__qualname__ = name
    for key, member in members.items():
        setattr(made, key, member)
        if hasattr(type(member), "__set_name__"):
            member.__set_name__(made, key)
    return made


def _untracked(cls: _Class) -> _Class:
    return cast(_Class, untracked_class(cls.__name__, cls.__mro__[1], vars(cls)))


@_untracked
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
        if component_width(type(self).__name__):
            _INT_COMPONENT.check(value, f"a component of a {type(self).__name__}")
        self._index(gd.variant_set_indexed, index, _native.hold(_native.Variant, value))

    def _index(self, access: Callable[..., None], index: int, item: _native.Variant) -> None:
        valid, out_of_range = ffi.new("GDExtensionBool *"), ffi.new("GDExtensionBool *")
        access(_native.address(self), index, _native.address(item), valid, out_of_range)
        if out_of_range[0]:
            raise IndexError(f"{type(self).__name__} index out of range")
        if not valid[0]:
            raise TypeError(f"{type(self).__name__} cannot be indexed so")


class CallableBase(ValueBase):
    __slots__ = ("__godot_kept__", "__weakref__", "_receiver")  # For the first, see cycles.py.

    def call(self, *args: Any) -> Any:
        return raw_method("Callable", "call")(self, *self._typed(args))

    __call__ = call

    def __eq__(self, other: object) -> bool:
        """It equals the Python function that it was made of."""
        is_function = callable(other) and not isinstance(other, CallableBase | type)
        return super().__eq__(type(self)(other) if is_function else other)  # type: ignore[call-arg]

    __hash__ = ValueBase.__hash__

    def call_deferred(self, *args: Any) -> None:
        raw_method("Callable", "call_deferred")(self, *self._typed(args))

    def callv(self, arguments: Sequence[Any]) -> Any:
        return raw_method("Callable", "callv")(self, self._typed(arguments))

    def _typed(self: Any, arguments: Sequence[Any]) -> Sequence[Any]:
        if not any(map(typed.is_container, arguments)) or not self.is_valid():
            return arguments
        return foreign.for_method(self.get_object(), self.get_method(), arguments)


def _unpickle(data: bytes) -> Any:
    return utility("bytes_to_var")(data)
