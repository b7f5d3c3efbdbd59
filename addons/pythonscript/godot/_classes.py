"""Python classes for the engine's classes and value types, made when first asked for."""

from typing import Any

from godot import _api, _legacy, _members
from godot._api import Spec
from godot._backend import backend
from godot._members import Lazy
from godot._signals import SignalAttribute

_made: dict[str, type[Any]] = {}


def engine_class(name: str) -> type[Any]:
    return _made.get(name) or _make_engine_class(_api.spec("classes", name))


def value_class(name: str) -> type[Any]:
    return _made.get(name) or _make_value_class(_api.spec("builtins", name))


def _make_engine_class(spec: Spec) -> type[Any]:
    name = spec["name"]
    base = engine_class(spec["inherits"]) if "inherits" in spec else backend().ObjectBase
    members: dict[str, Any] = {"__godot_class__": name}
    for signal in spec.get("signals", []):
        members[signal["name"]] = Lazy(SignalAttribute, signal["name"])
    for each in spec.get("properties", []):
        members[_members.identifier(each["name"])] = Lazy(_members.engine_property, name, each)
    members |= _shared_members(spec)
    # Those that the binding has to do itself.
    for own in members.keys() & dir(backend().ObjectBase):
        del members[own]
    return _make(name, base, members)


def _make_value_class(spec: Spec) -> type[Any]:
    name = spec["name"]
    members: dict[str, Any] = {"__godot_value__": name, **_legacy.value_members(name, value_class)}
    members |= _shared_members(spec)
    for each in spec.get("members", []):
        members[each["name"]] = Lazy(_members.component, name, each)
    base = backend().CallableBase if name == "Callable" else backend().ValueBase
    for own in members.keys() & vars(base).keys():
        del members[own]
    return _make(name, base, members)


def _shared_members(spec: Spec) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for each in spec.get("constants", []):
        is_value = "type" in each
        members[each["name"]] = (
            Lazy(_members.ValueConstant, each["value"]) if is_value else each["value"]
        )
    for enum in spec.get("enums", []):
        members[enum["name"]] = Lazy(_members.enumeration, enum)
        members |= {each["name"]: each["value"] for each in enum["values"]}
    for each in spec.get("methods", []):
        members[_members.identifier(each["name"])] = Lazy(_members.method, spec["name"], each)
    return members


def _make(name: str, base: type, members: dict[str, Any]) -> type[Any]:
    """With no `__dict__`, a misspelt property is an error. Of two threads, the first one wins."""
    members = {**members, "__slots__": (), "__module__": "godot"}
    is_value = base is backend().ValueBase
    made = backend().value_class(name, members) if is_value else type(name, (base,), members)
    return _made.setdefault(name, made)
