"""`set`, `call` and their like take any Variant, and the engine would cut a large number short."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from godot import _api, _signatures
from godot._runtime import calls

_ALWAYS_FITS = range(128)


class ByName:
    __slots__ = ()
    __godot_class__: str

    def set(self, property: str, value: object) -> None:
        _check_property(self, property, value)
        _own("set")(self, property, value)

    def set_deferred(self, property: str, value: object) -> None:
        _check_property(self, property, value)
        _own("set_deferred")(self, property, value)

    def call(self, method: str, *args: Any) -> Any:
        _check_call(self, method, args)
        return _own("call")(self, method, *args)

    def call_deferred(self, method: str, *args: Any) -> Any:
        _check_call(self, method, args)
        return _own("call_deferred")(self, method, *args)

    def callv(self, method: str, arg_array: Sequence[Any]) -> Any:
        if isinstance(arg_array, Sequence):
            _check_call(self, method, arg_array)
        return _own("callv")(self, method, arg_array)


def _own(name: str) -> Any:
    return calls.raw_method("Object", name)


def _check_property(owner: ByName, name: str, value: object) -> None:
    if type(value) is int and value not in _ALWAYS_FITS and isinstance(name, str):
        setter, index = _setter(owner.__godot_class__, name)
        _check_call(owner, setter, [value] if index is None else [index, value])


def _check_call(owner: ByName, name: str, arguments: Sequence[Any]) -> None:
    for place, value in enumerate(arguments, 1):
        if type(value) is int and value not in _ALWAYS_FITS and isinstance(name, str):
            signature = _signature(owner.__godot_class__, name)
            if signature is not None and place < len(signature.widths):
                parameter, engine_type = signature.parameters[place]
                limits = _signatures.limits(signature.widths[place])
                is_int = _api.variant_type(engine_type) == _api.variant_type("int")
                if is_int and value not in limits:
                    wanted = f"from {limits[0]} to {limits[-1]}"
                    raise OverflowError(f"{signature}: {parameter} must be {wanted}, not {value}")


@cache
def _signature(class_name: str, name: str) -> _signatures.Signature | None:
    found = _api.find_method(class_name, name)
    return _signatures.of_function(*found) if found and not found[1]["is_static"] else None


@cache
def _setter(class_name: str, name: str) -> tuple[str, int | None]:
    spec = _api.spec("classes", class_name)
    for each in spec.get("properties", []):
        if each["name"] == name:
            return each.get("setter", ""), each.get("index")
    return _setter(spec["inherits"], name) if "inherits" in spec else ("", None)
