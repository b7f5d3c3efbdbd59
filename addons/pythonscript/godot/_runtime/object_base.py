"""What every engine object has in Python besides its engine class's members."""

import sys
from contextlib import suppress
from types import FrameType
from typing import Any, Self

import godot
from godot import _api, _native
from godot._members import New
from godot._runtime import calls, construction, objects
from godot._runtime.by_name import ByName
from godot._runtime.script import script_for


class ObjectBase(_native.Variant, ByName):
    __slots__ = ("__godot_kept__", "__weakref__")  # For the first, see cycles.py.
    __godot_class__: str

    new = New()

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        name = cls.__godot_class__
        if not _api.spec("classes", name)["is_instantiable"]:
            raise TypeError(f"{name} is abstract, or is made only by the engine")
        if (args or keywords) and cls.__init__ is object.__init__:
            raise TypeError(f"{cls.__name__}() takes no arguments")
        if "__godot_class__" in vars(cls):
            return construction.instantiate(name)  # type: ignore[no-any-return]
        made: Self = script_for(cls).create_instance()
        construction.guard(made)
        return made

    def free(self) -> None:
        """Destroy the object now. A node is safer with `queue_free()`."""
        if objects.is_counted(_native.instance_id(self)):
            raise TypeError(f"{self!r} is reference-counted: it is freed when nothing holds it")
        if not _is_in_callback(self, sys._getframe().f_back):
            # The engine refuses, as it would a missing method, while it has the object locked.
            with suppress(AttributeError):
                construction.free(self)
                return
        raise RuntimeError(f"the engine is still using {self!r}; call queue_free() instead")

    def set_script(self, script: Any) -> None:
        calls.raw_method("Object", "set_script")(self, script)
        objects.make_foreign(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ObjectBase):
            return NotImplemented
        return _native.instance_id(self) == _native.instance_id(other)

    def __hash__(self) -> int:
        return _native.instance_id(self)

    def __str__(self) -> str:
        cls = type(self)
        has_own_text = cls.__repr__ is not ObjectBase.__repr__ and not hasattr(cls, "_to_string")
        if has_own_text or not _native.is_alive(self):
            return repr(self)
        return str(calls.utility("str")(self))

    def __repr__(self) -> str:
        state = "" if _native.is_alive(self) else "freed "
        return f"<{state}{type(self).__name__}#{_native.instance_id(self)}>"

    def __reduce__(self) -> str:
        raise TypeError(f"{self!r} cannot be copied or pickled; see duplicate()")


def _is_in_callback(doomed: Any, frame: FrameType | None) -> bool:
    """Whether this or a node below it is in `_process` or the like: the engine would crash."""
    while frame is not None:
        name = frame.f_code.co_name
        running = frame.f_locals.get("self") if name.startswith("_") else None
        if _native.is_alive(running) and _is_callback(running, name):
            are_nodes = isinstance(doomed, godot.Node) and isinstance(running, godot.Node)
            if running == doomed or (are_nodes and doomed.is_ancestor_of(running)):
                return True
        frame = frame.f_back
    return False


def _is_callback(instance: Any, name: str) -> bool:
    return name in ("__init__", "_notification") or bool(
        _api.find_method(instance.__godot_class__, name)
    )
