"""Gives each engine object one Python object, so that `is` works."""

import weakref
from functools import cache
from itertools import filterfalse
from typing import Any

import godot
from godot import _api, _classes, _native
from godot._runtime import calls
from godot._runtime.foreign import Foreign
from godot._runtime.interface import gd, object_variant

# Both are by instance id, and native/variants.c reads them without running Python. A
# reference-counted object lives as long as its Python object, so `counted` holds only a weak
# reference to that, and the class for the next. The others' are kept.
lasting: dict[int, Any] = {}
counted: dict[int, list[Any]] = {}
given_callables: set[int] = set()  # The counted objects that may keep one.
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
    """The Python object for an engine object that is seen for the first time."""
    _sweep()
    instance_id = _native.instance_id(variant)
    wrapper = _native.hold(_plain_class(variant), variant)
    if not is_counted(instance_id):
        return lasting.setdefault(instance_id, wrapper)
    counted.setdefault(instance_id, [weakref.ref(wrapper), type(wrapper)])
    return _native.read(_native.address(variant))  # Another thread may have been first.


def adopt(instance: Any) -> None:
    """Let a script's instance stand for its object. An older wrapper now forwards to it."""
    instance_id = _native.instance_id(instance)
    older = counted[instance_id][0]() if instance_id in counted else lasting.get(instance_id)
    if older is not None:
        make_foreign(older)
    if is_counted(instance_id):
        # While it is being destroyed, its object may be seen without it.
        counted[instance_id] = [weakref.ref(instance), _foreign_class(instance.__godot_class__)]
    else:
        lasting[instance_id] = instance


def make_foreign(wrapper: Any) -> None:
    """Let a wrapper reach the members of a script that its object has since been given."""
    if not hasattr(wrapper, "__dict__"):
        wrapper.__class__ = _foreign_class(wrapper.__godot_class__)
        if (instance_id := _native.instance_id(wrapper)) in counted:
            counted[instance_id][1] = type(wrapper)


def forget(instance_id: int) -> None:
    lasting.pop(instance_id, None)
    counted.pop(instance_id, None)
    given_callables.discard(instance_id)


def release_counted() -> None:
    """Let go of every resource, whatever Python variables still name it."""
    while counted:
        _, (known, _) = counted.popitem()
        if (wrapper := known()) is not None:
            _native.release(wrapper)


def _sweep() -> None:
    """Forget the freed objects each time the tables have doubled."""
    global _sweep_at
    if len(lasting) + len(counted) >= _sweep_at:
        is_valid = calls.utility("is_instance_id_valid")
        for instance_id in filterfalse(is_valid, [*lasting, *counted]):
            forget(instance_id)
        _sweep_at = max(64, 2 * (len(lasting) + len(counted)))


def _plain_class(variant: _native.Variant) -> type[Any]:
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
