"""Gives each engine object one Python object, so that `is` works."""

from collections.abc import Generator
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import godot
from godot import _api, _classes, _native, _signatures
from godot._runtime import calls
from godot._runtime.interface import gd, object_variant

# By instance id. A reference-counted object lives as long as its Python object, so that one must
# be held weakly. The others' are kept, for native/variants.c to find without running Python.
lasting: dict[int, Any] = {}
_counted: WeakValueDictionary[int, Any] = WeakValueDictionary()
_sweep_at = 0


def is_counted(instance_id: int) -> bool:
    """The engine marks the ids of reference-counted objects with the sign bit."""
    return instance_id < 0


def from_id(instance_id: int) -> Any:
    return from_pointer(gd.object_get_instance_from_id(instance_id % 2**64))


def from_pointer(pointer: int) -> Any:
    variant = object_variant(pointer)
    return _native.read(_native.address(variant))


def wrap(variant: _native.Variant) -> Any:
    instance_id = _native.instance_id(variant)
    known = _counted.get(instance_id)
    if known is not None:
        return known
    wrapper = _native.hold(plain_class(variant), variant)
    if is_counted(instance_id):
        return _counted.setdefault(instance_id, wrapper)
    _sweep()
    return lasting.setdefault(instance_id, wrapper)


def adopt(instance: _native.Variant) -> None:
    """Let a script's instance stand for its object. An older wrapper now forwards to it."""
    instance_id = _native.instance_id(instance)
    table = _counted if is_counted(instance_id) else lasting
    older = table.get(instance_id)
    if older is not None:
        make_foreign(older)
    table[instance_id] = instance


def make_foreign(wrapper: Any) -> None:
    """Let a wrapper reach the members of a script that its object has since been given."""
    if not hasattr(wrapper, "__dict__"):
        wrapper.__class__ = _foreign_class(wrapper.__godot_class__)


def forget(instance_id: int) -> None:
    (_counted if is_counted(instance_id) else lasting).pop(instance_id, None)


def release_counted() -> None:
    """Let go of every resource, whatever Python variables still name it."""
    while held := list(_counted.items()):
        for instance_id, wrapper in held:
            forget(instance_id)
            _native.release(wrapper)


def _sweep() -> None:
    """Drop the wrappers of freed objects each time the table has doubled."""
    global _sweep_at
    if len(lasting) >= _sweep_at:
        for instance_id, wrapper in lasting.copy().items():
            if not _native.is_alive(wrapper):
                forget(instance_id)
        _sweep_at = max(256, 2 * len(lasting))


def plain_class(variant: _native.Variant) -> type[Any]:
    """The class for an object that has no Python instance."""
    name = calls.raw_method("Object", "get_class")(variant)
    if name not in _api.section("classes"):
        return _foreign_class(name)
    has_script = calls.raw_method("Object", "get_script")(variant) is not None
    return _foreign_class(name) if has_script or name == "GDScript" else _classes.engine_class(name)


@cache
def _foreign_class(name: str) -> type[Any]:
    if name not in _api.section("classes"):
        return _foreign_class(godot.ClassDB.get_parent_class(name) or "Object")
    members = {"__slots__": (), "__module__": "godot"}
    return type(name, (Foreign, _classes.engine_class(name)), members)


class Foreign:
    """An object with members that the API does not list: a GDScript's, or another extension's."""

    __slots__ = ()

    def __getattr__(self: Any, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return godot.Callable(self, name) if self.has_method(name) else _getter(name)(self)

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(type(self), name):
            super().__setattr__(name, value)
        else:
            _setter(name)(self, value)

    def __await__(self) -> Generator[Any, Any, Any]:
        """Wait for a GDScript coroutine, whose call gave this object."""
        return (yield from self.completed.__await__())


@cache
def _getter(name: str) -> Any:
    return calls.bind(_signatures.of_getter("Object", name))


@cache
def _setter(name: str) -> Any:
    return calls.bind(_signatures.of_setter("Object", name, "Variant"))
