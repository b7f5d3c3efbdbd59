"""Lets any Python object pass through the engine: as metadata, or a deferred call's argument."""

import threading

from godot import _native
from godot._runtime import objects
from godot._runtime.extension import Extension

_by_identity: dict[int, "PythonObject"] = {}
_table = threading.RLock()  # A box that is in the table has not been deleted yet.


class PythonObject(Extension, base="RefCounted"):
    """To GDScript it is an opaque object."""

    value: object = None

    def freed(self) -> None:
        objects.forget(self.instance_id)
        with _table:
            if _by_identity.get(id(self.value)) is self:
                del _by_identity[id(self.value)]


def pack(value: object) -> _native.Variant:
    """One object gets one box, so that the engine can compare it and use it as a key."""
    with _table:
        box = _by_identity.get(id(value))
        # One that another thread is freeing gives a null.
        if box is not None and _native.is_alive(variant := box.variant()):
            return variant
        box = PythonObject.create()
        box.value = objects.lasting[box.instance_id] = value  # Reading the box gives the value.
        _by_identity[id(value)] = box
        return box.variant()
