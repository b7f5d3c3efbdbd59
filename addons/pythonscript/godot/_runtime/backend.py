"""The running engine, as godot/_backend.py asks for it."""

from collections.abc import Callable, Coroutine
from typing import Any

from godot import _api, _native
from godot._runtime import calls, objects, tasks, values
from godot._runtime.interface import gd, name_address, object_variant
from godot._runtime.object_base import ObjectBase as ObjectBase
from godot._runtime.values import CallableBase as CallableBase
from godot._runtime.values import ValueBase as ValueBase
from godot._signatures import Signature

# The engine's own would be refused a freed object, or give one back as a bare pointer.
_OWN_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "is_instance_valid": _native.is_alive,
    "instance_from_id": objects.from_id,
}


def bind(signature: Signature) -> Callable[..., Any]:
    return _OWN_FUNCTIONS.get(str(signature)) or calls.bind(signature)


def shorten(function: Any, call: Callable[..., Any]) -> Callable[..., Any]:
    if call in _OWN_FUNCTIONS.values():
        return function  # type: ignore[no-any-return]
    _native.spell_out(call, function, function.__defaults__)
    return call


def value_class(name: str, members: dict[str, Any]) -> type[Any]:
    made = values.untracked_class(name, ValueBase, members)
    for index, axis in enumerate({"Vector2": "xy", "Vector3": "xyz"}.get(name, "")):
        setattr(made, axis, _native.component(made, index))
    return made


def parse(text: str) -> Any:
    return calls.utility("str_to_var")(text)


def start(coroutine: Coroutine[Any, Any, Any]) -> None:
    tasks.Task(coroutine).resume()


def singleton(cls: type) -> Any:
    """One that is absent, as the editor's are in a game, can be imported but not called."""
    if not _has_singleton(cls.__name__):
        return _native.hold(cls, None)
    found = _find_singleton(cls.__name__)
    return objects.lasting.setdefault(_native.instance_id(found), _native.hold(cls, found))


def _find_singleton(name: str) -> _native.Variant:
    return object_variant(gd.global_get_singleton(name_address(name)))


def _has_singleton(name: str) -> bool:
    engine = _find_singleton("Engine")
    is_editors = _api.spec("classes", name)["api_type"] == "editor"
    if is_editors and not calls.raw_method("Engine", "is_editor_hint")(engine):
        return False
    return bool(calls.raw_method("Engine", "has_singleton")(engine, name))
