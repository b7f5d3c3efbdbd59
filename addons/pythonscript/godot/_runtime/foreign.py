"""Objects with members that the API does not list: a GDScript's, or another extension's."""

from collections.abc import Generator, Sequence
from functools import cache
from typing import Any

import godot
from godot import _signatures
from godot._runtime import calls, typed
from godot._runtime.by_name import ByName


class Foreign(ByName):
    """Its lists and dicts are given the types that the script declares for them."""

    __slots__ = ()

    def __getattr__(self: Any, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if not self.has_method(name):
            return _getter(name)(self)
        method: Any = godot.Callable(self, name)
        method._receiver = self  # As a bound method does, or `script.new().run()` would lose it.
        return method

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(type(self), name):
            super().__setattr__(name, value)
        else:
            _setter(name)(self, _for_member(self, name, value))

    def __await__(self) -> Generator[Any, Any, Any]:
        """Wait for a GDScript coroutine, whose call gave this object."""
        return (yield from self.completed.__await__())

    def set(self, property: str, value: object) -> None:
        super().set(property, _for_member(self, property, value))

    def set_deferred(self, property: str, value: object) -> None:
        super().set_deferred(property, _for_member(self, property, value))

    def call(self, method: str, *args: Any) -> Any:
        return super().call(method, *for_method(self, method, args))

    def call_deferred(self, method: str, *args: Any) -> Any:
        return super().call_deferred(method, *for_method(self, method, args))

    def callv(self, method: str, arg_array: Sequence[Any]) -> Any:
        return super().callv(method, for_method(self, method, arg_array))

    def emit_signal(self: Any, signal: str, *args: Any) -> Any:
        if any(map(typed.is_container, args)) and (script := self.get_script()) is not None:
            args = (*typed.for_call(script.get_script_signal_list(), signal, args),)
        return calls.raw_method("Object", "emit_signal")(self, signal, *args)


def for_method(receiver: Any, name: str, arguments: Sequence[Any]) -> Sequence[Any]:
    if not (isinstance(receiver, Foreign) and any(map(typed.is_container, arguments))):
        return arguments
    owner: Any = receiver
    is_static = isinstance(owner, godot.Script)
    script = owner if is_static else owner.get_script()
    described = [] if script is None else script.get_script_method_list()
    return typed.for_call(described, "_init" if is_static and name == "new" else name, arguments)


def _for_member(owner: Any, name: str, value: object) -> object:
    return typed.for_member(owner.get(name), value, name) if typed.is_container(value) else value


@cache
def _getter(name: str) -> Any:
    return calls.bind(_signatures.of_getter("Object", name))


@cache
def _setter(name: str) -> Any:
    return calls.bind(_signatures.of_setter("Object", name, "Variant"))
