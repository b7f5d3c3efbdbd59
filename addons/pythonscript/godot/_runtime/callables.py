"""Python callables as the engine's Callables."""

import threading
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


class _Lent:
    """A Python callable that the engine holds, `uses` times over."""

    def __init__(self, function: Callable[..., Any], owner: object) -> None:
        self.function = restoring(function)
        self._original = function  # Its key is its address.
        self.owner = owner
        self.key = _identity(function), id(owner)
        self.uses = 0


# The engine compares callables by address, so those that are equal in Python share one entry.
_by_key: dict[object, _Lent] = {}
_by_address: dict[int, _Lent] = {}
_tables = threading.RLock()


def to_engine(function: Callable[..., Any]) -> Any:
    owner = _owner(function)
    if isinstance(function, MethodType) and _is_known_to_engine(function):
        return godot.Callable(owner, function.__name__)
    return custom(function, owner)


def custom(function: Callable[..., Any], owner: Any) -> _native.Variant:
    """A Callable that is disconnected, and no longer called, once `owner` is freed."""
    candidate = _Lent(function, owner)
    with _tables:
        lent = _by_key.setdefault(candidate.key, candidate)
        lent.uses += 1
        _by_address[id(lent.function)] = lent
    info = ffi.new(f"{_INFO} *", _FUNCTIONS)
    info.callable_userdata = pointer(id(lent.function))
    if owner is not None:
        info.object_id = _native.instance_id(owner) % 2**64
        info.is_valid_func = _IS_VALID
    variant = interface.construct("Callable")
    gd.callable_custom_create2(_native.contents(variant), info)
    return variant


def _identity(function: Callable[..., Any]) -> object:
    if isinstance(function, MethodType):
        return id(function.__self__), id(function.__func__)
    return function if isinstance(function, BuiltinMethodType) else id(function)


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
    with _tables:
        lent = _by_address[address]
        lent.uses -= 1
        if not lent.uses:
            del _by_address[address], _by_key[lent.key]


def _to_string(address: int, is_valid: Any, text: int) -> None:
    function = _by_address[address].function
    interface.assign_bare("String", text, getattr(function, "__qualname__", repr(function)))
    is_valid[0] = True


_IS_VALID = interface.callback(
    _INFO, "is_valid_func", lambda address: _native.is_alive(_by_address[address].owner)
)
_FUNCTIONS = {
    "token": pointer(_native.LIBRARY),
    "call_func": ffi.cast("GDExtensionCallableCustomCall", _native.CALL_CALLABLE),
    "free_func": interface.callback(_INFO, "free_func", _free),
    "to_string_func": interface.callback(_INFO, "to_string_func", _to_string),
}
