"""Stands in for the engine under plain pytest, as godot/_backend.py asks.

Scripts import, their classes can be made, and vectors and colours do their everyday arithmetic.
Anything else raises EngineNotRunningError: it is never imitated.
"""

import re
from collections.abc import Callable, Coroutine
from typing import Any, NoReturn

from godot import _api, _classes
from godot._errors import EngineNotRunningError
from godot._members import New
from godot._offline import arithmetic
from godot._offline.values import ValueBase as ValueBase
from godot._signatures import Kind, Signature


class ObjectBase:
    __slots__ = ("__weakref__",)

    new = New()

    def free(self) -> None:
        raise EngineNotRunningError("Object.free")


class CallableBase(ValueBase):
    __slots__ = ()

    def __call__(self, *args: Any) -> Any:
        raise EngineNotRunningError("Callable.call")


def bind(signature: Signature) -> Callable[..., Any]:
    def refuse(*arguments: Any) -> NoReturn:
        raise EngineNotRunningError(str(signature))

    if signature.kind is Kind.UTILITY:
        return arithmetic.FUNCTIONS.get(signature.name, refuse)
    if signature.kind is Kind.GET and _api.is_value_type(signature.owner):
        return lambda value: value._component(signature.name)
    if signature.kind is Kind.SET and _api.is_value_type(signature.owner):
        return lambda value, number: value._assign(signature.name, number)
    if signature.kind is Kind.VALUE_METHOD and signature.owner.startswith("Vector"):
        return arithmetic.VECTOR_METHODS.get(signature.name, refuse)
    return refuse


def shorten(function: Callable[..., Any], call: object) -> Callable[..., Any]:
    return function


def value_class(name: str, members: dict[str, Any]) -> type[Any]:
    return type(name, (ValueBase,), members)


def parse(text: str) -> Any:
    """Only constants such as `Vector3(0, 1, 0)` are ever used here."""
    found = re.fullmatch(r"(\w+)\((.+)\)", text)
    if not found or not _api.is_value_type(found[1]):
        return None
    return _classes.value_class(found[1])(*map(float, found[2].split(",")))


def singleton(cls: type) -> Any:
    return cls()


def start(coroutine: Coroutine[Any, Any, Any]) -> None:
    coroutine.close()
    raise EngineNotRunningError("start()")
