"""A stopped frame's variables, in forms that the engine's debugger can show."""

import reprlib
from collections.abc import Mapping
from enum import Enum
from itertools import islice
from types import FrameType, FunctionType, ModuleType
from typing import Any

import godot
from godot import _native
from godot._runtime import reporting
from godot._runtime.script import PythonScript

_MOST_ITEMS, _MOST_DEPTH, _MOST_LETTERS = 200, 4, 2000

_texts = reprlib.Repr()
_texts.maxother = _texts.maxlong = _MOST_LETTERS


def locals_of(frame: FrameType) -> dict[str, Any]:
    if frame.f_locals is frame.f_globals:
        return {}
    names = dict(frame.f_locals)
    if instance_pointer(frame):  # The engine lists that among the members.
        del names["self"]
    return _shown(names)


def members_of(frame: FrameType) -> dict[str, Any]:
    owner = frame.f_locals.get("self")
    instance = _instance_of(owner)
    exports = {} if instance is None else instance.declared.exports
    slots = [name for cls in type(owner).__mro__ for name in vars(cls).get("__slots__", ())]
    names = [*exports, *getattr(owner, "__dict__", ()), *slots, *getattr(owner, "_fields", ())]
    return _shown({name: _member(owner, name) for name in names if not name.startswith("__")})


def globals_of(frame: FrameType) -> dict[str, Any]:
    """The module's variables, without its code and what it has imported from `godot`."""
    code = type | ModuleType | FunctionType
    return _shown(
        {
            name: value
            for name, value in frame.f_globals.items()
            if not (name.startswith("__") or isinstance(value, code) or name in vars(godot))
        }
    )


def instance_pointer(frame: FrameType) -> int:
    instance = _instance_of(frame.f_locals.get("self"))
    return 0 if instance is None else instance.pointer


def evaluate(frame: FrameType, expression: str) -> str:
    try:
        return repr(eval(expression, frame.f_globals | dict(frame.f_locals)))
    except Exception as error:
        return reporting.describe(error)


def _instance_of(owner: Any) -> Any:
    script = PythonScript.of(owner.get_script()) if _native.is_alive(owner) else None
    instances = script.instances.copy() if script else ()
    return next((each for each in instances if each.target() is owner), None)


def _member(owner: object, name: str) -> object:
    try:
        return getattr(owner, name)
    except Exception as error:  # An exported property is the script's own code.
        return f"<{reporting.describe(error)}>"


def _shown(variables: dict[str, Any]) -> dict[str, Any]:
    return {name: _as_variant(value, _MOST_DEPTH) for name, value in variables.items()}


def _as_variant(value: Any, depth: int) -> Any:
    """What the engine has no type for is shown as its repr. Converting it could even run it."""
    if isinstance(value, str) and not isinstance(value, Enum):
        return value.encode(errors="backslashreplace").decode()
    is_int = type(value) is int and -(2**63) <= value < 2**63
    if is_int or value is None or type(value) in (bool, float, bytes):
        return value
    if isinstance(value, _native.Value) or _native.is_alive(value):
        return value
    if depth and isinstance(value, Mapping):
        items = islice(value.items(), _MOST_ITEMS)
        return {_as_variant(key, 0): _as_variant(item, depth - 1) for key, item in items}
    if depth and (isinstance(value, list) or type(value) is tuple):
        rest = [f"... and {len(value) - _MOST_ITEMS} more"] * (len(value) > _MOST_ITEMS)
        return [*(_as_variant(item, depth - 1) for item in value[:_MOST_ITEMS]), *rest]
    return _as_variant(_texts.repr(value), 0)
