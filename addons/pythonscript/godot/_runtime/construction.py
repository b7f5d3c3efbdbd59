"""Makes engine objects, and frees one whose `__init__` raises: its maker never gets to hold it."""

import functools
from collections.abc import Callable
from typing import Any

import godot
from godot import _native
from godot._runtime import calls, objects
from godot._signatures import Kind, Signature

_unborn: set[int] = set()


def instantiate(name: str) -> Any:
    made = godot.ClassDB.instantiate(name)
    if made is None:
        raise TypeError(f"the engine would not make a {name} here")
    return made


def free(doomed: Any) -> None:
    _free()(doomed)


@functools.cache
def _free() -> Callable[..., Any]:
    return calls.bind(Signature(Kind.VALUE_METHOD, "Object", "free", (("self", "Object"),)))


def guard(made: Any) -> None:
    """Watch the call of `__init__` that follows.

    Only a metaclass could do so from outside, and that would clash with any other, such as ABC's.
    """
    cls = type(made)
    if cls.__init__ is object.__init__ or objects.is_counted(_native.instance_id(made)):
        return
    if not hasattr(vars(cls).get("__init__"), "__godot_guard__"):
        cls.__init__ = _guarded(cls, vars(cls).get("__init__"))
    _unborn.add(_native.instance_id(made))


def _guarded(cls: type[Any], own: Callable[..., None] | None) -> Callable[..., None]:
    @functools.wraps(cls.__init__)
    def initialise(self: Any, /, *args: Any, **keywords: Any) -> None:
        instance_id = _native.instance_id(self)
        is_outermost = instance_id in _unborn
        _unborn.discard(instance_id)
        try:
            if own is None:
                super(cls, self).__init__(*args, **keywords)
            else:
                own(self, *args, **keywords)
        except BaseException:
            if is_outermost and _native.is_alive(self):
                free(self)
            raise

    vars(initialise)["__godot_guard__"] = own
    return initialise
