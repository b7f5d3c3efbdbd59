"""Python callables as the engine's Callables."""

from collections.abc import Callable
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

import godot
from godot import _native
from godot._runtime import interface
from godot._runtime.arguments import restoring
from godot._runtime.interface import ffi, gd, pointer

_INFO = "GDExtensionCallableCustomInfo2"


class Lent:
    """A Python callable as one custom Callable, and all the copies of that, hold it."""

    __slots__ = ("_record", "kept", "owner_id")

    def __init__(self, function: Callable[..., Any], owner_id: int) -> None:
        called = restoring(function)
        self.kept: object = (function, called)  # The record knows both only by their addresses.
        self.owner_id = owner_id
        # The `Lent` of native/callbacks.c.
        numbers = (id(called), owner_id, *_identity(function))
        self._record = ffi.new("uint64_t[]", [each % 2**64 for each in numbers])

    @property
    def address(self) -> int:
        return interface.address_of(self._record)

    def invalidate(self) -> None:
        self._record[0] = 0
        self.kept = None


lent: dict[int, Lent] = {}


def to_engine(function: Callable[..., Any]) -> Any:
    owner = _owner(function)
    if isinstance(function, MethodType) and _is_known_to_engine(function):
        return godot.Callable(owner, function.__name__)
    return custom(function, owner)


def custom(function: Callable[..., Any], owner: Any) -> _native.Variant:
    """A Callable that is disconnected, and no longer called, once `owner` is freed."""
    entry = Lent(function, 0 if owner is None else _native.instance_id(owner))
    lent[entry.address] = entry
    info = ffi.new(f"{_INFO} *", _FUNCTIONS)
    info.callable_userdata = pointer(entry.address)
    info.object_id = entry.owner_id % 2**64
    variant = interface.construct("Callable")
    gd.callable_custom_create2(_native.contents(variant), info)
    return variant


def _identity(function: Callable[..., Any]) -> tuple[int, int]:
    """The same for those that are equal in Python."""
    if isinstance(function, MethodType):
        held = function.__self__
        is_signal = isinstance(held, godot.Signal)  # Each reading of a signal makes a new object.
        return hash(held) if is_signal else id(held), id(function.__func__)
    if isinstance(function, BuiltinMethodType):
        return id(function.__self__), hash(function)
    return id(function), 0


def _is_known_to_engine(method: MethodType) -> bool:
    """If so, it equals the same method connected in a scene or by GDScript."""
    instance: Any = method.__self__
    return (
        _native.is_alive(instance)
        and getattr(type(instance), method.__name__, None) is method.__func__
        and instance.has_method(method.__name__)
    )


def _owner(function: Any) -> Any:
    """The engine object that a method is bound to, or that a lambda knows as `self`."""
    while isinstance(function, partial):
        function = function.func
    owner = getattr(function, "__self__", None)
    if isinstance(function, FunctionType) and "self" in function.__code__.co_freevars:
        cells = function.__closure__ or ()
        owner = cells[function.__code__.co_freevars.index("self")].cell_contents
    if isinstance(owner, godot.Signal):
        owner = owner.get_object()
    return owner if hasattr(owner, "__godot_class__") else None


def _free(address: int) -> None:
    del lent[address]


def _to_string(address: int, is_valid: Any, text: int) -> None:
    kept: Any = lent[address].kept
    is_valid[0] = kept is not None
    if kept is not None:
        interface.assign_bare("String", text, getattr(kept[0], "__qualname__", repr(kept[0])))


_FUNCTIONS = {
    "token": pointer(_native.LIBRARY),
    "call_func": ffi.cast("GDExtensionCallableCustomCall", _native.CALL_CALLABLE),
    "is_valid_func": ffi.cast("GDExtensionCallableCustomIsValid", _native.CALLABLE_IS_VALID),
    "equal_func": ffi.cast("GDExtensionCallableCustomEqual", _native.CALLABLES_ARE_EQUAL),
    "hash_func": ffi.cast("GDExtensionCallableCustomHash", _native.HASH_CALLABLE),
    "free_func": interface.callback(_INFO, "free_func", _free),
    "to_string_func": interface.callback(_INFO, "to_string_func", _to_string),
}
