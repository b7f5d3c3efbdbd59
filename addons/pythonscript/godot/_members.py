"""The methods, properties and signals of engine classes, each bound at its first use."""

import keyword
from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import Any

from godot import _api, _signatures
from godot._api import Spec
from godot._backend import backend

GENERATED_FILE = "<godot>"


class Lazy:
    """Stands in a class for a member, and replaces itself with it when first touched."""

    __slots__ = ("_arguments", "_build", "_name", "_owner")

    def __init__(self, build: Callable[..., Any], *arguments: Any) -> None:
        self._build = build
        self._arguments = arguments

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        member = self._resolve()
        return member.__get__(instance, owner) if hasattr(type(member), "__get__") else member

    def __set__(self, instance: object, value: object) -> None:
        self._resolve()
        setattr(instance, self._name, value)

    def _resolve(self) -> Any:
        member = self._build(*self._arguments)
        setattr(self._owner, self._name, member)
        return member


class ValueConstant:
    """Such as `Vector3.UP`. Each read gives a copy, because components can be assigned."""

    def __init__(self, text: str) -> None:
        self._value = backend().parse(text)

    def __get__(self, instance: object, owner: type) -> Any:
        return owner(self._value)


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def function(owner: str, spec: Spec) -> Callable[..., Any]:
    """A real function with the engine's parameters, so that Python checks and orders a call."""
    signature = _signatures.of_function(owner, spec)
    name = identifier(spec["name"])
    names = [identifier(each) for each, _ in signature.parameters]
    parameters = ", ".join([*names, "*args"] if signature.is_vararg else names)
    call = backend().bind(signature)
    scope: dict[str, Any] = {"__name__": "godot", "_call": call}
    source = f"def {name}({parameters}): return _call({parameters})"
    exec(compile(source, GENERATED_FILE, "exec"), scope)
    made = scope[name]
    made.__qualname__ = str(signature)
    made.__defaults__ = tuple(
        backend().parse(argument["default_value"])
        for argument in spec.get("arguments", [])
        if "default_value" in argument
    )
    return backend().shorten(made, call)


def method(owner: str, spec: Spec) -> Any:
    if spec.get("is_virtual"):
        return _virtual
    return staticmethod(function(owner, spec)) if spec["is_static"] else function(owner, spec)


def _virtual(self: object, *arguments: object) -> None:
    """A callback for scripts to override. It is here so that `super()._ready()` works."""


def component(owner: str, spec: Spec) -> property:
    getter = _signatures.of_getter(owner, spec["name"], spec["type"])
    setter = _signatures.of_setter(owner, spec["name"], spec["type"])
    return property(backend().bind(getter), backend().bind(setter))


def engine_property(owner: str, spec: Spec) -> property:
    """Call the accessors directly, or go by name if the engine keeps them to itself."""
    getter = _accessor(owner, spec.get("getter", ""), spec.get("index"))
    getter = getter or backend().bind(_signatures.of_getter(owner, spec["name"]))
    if "setter" not in spec:
        return property(getter)
    setter = _accessor(owner, spec["setter"], spec.get("index"))
    by_name = _signatures.of_setter(owner, spec["name"], spec["type"])
    return property(getter, setter or backend().bind(by_name))


def _accessor(owner: str, name: str, index: int | None) -> Callable[..., Any] | None:
    found = _api.find_method(owner, name)
    if found is None or found[1]["is_virtual"]:
        return None
    call = backend().bind(_signatures.of_function(*found))
    return call if index is None else lambda self, *value: call(self, index, *value)


def enumeration(spec: Spec, prefix: str = "") -> Any:
    """An enum as a class, which is how godot-python offers it."""
    values = {each["name"].removeprefix(prefix): each["value"] for each in spec["values"]}
    return IntEnum(spec["name"], values)


class New:
    """`Label.new()` makes a label, and `script.new()` makes an instance of a loaded script."""

    def __get__(self, instance: Any, owner: type) -> Any:
        return owner if instance is None else partial(instance.call, "new")
