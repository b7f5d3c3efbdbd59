"""What one engine function takes and gives."""

from enum import IntEnum
from typing import NamedTuple

from godot import _api


class Kind(IntEnum):
    """The ways to reach an engine function, in the order of native/calls.c."""

    METHOD = 0
    STATIC_METHOD = 1
    VALUE_METHOD = 2
    STATIC_VALUE_METHOD = 3
    GET = 4
    SET = 5
    UTILITY = 6


class Signature(NamedTuple):
    kind: Kind
    owner: str
    name: str
    parameters: tuple[tuple[str, str], ...]  # Names and engine types, `self` included.
    result: str = "Variant"
    hash: int = 0
    is_vararg: bool = False

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


def of_function(owner: str, spec: _api.Spec) -> Signature:
    """The signature of a method of `owner`, or of a utility function if that is empty."""
    parameters = tuple((each["name"], each["type"]) for each in spec.get("arguments", []))
    is_class = owner in _api.section("classes")
    if not owner:
        kind = Kind.UTILITY
    elif spec["is_static"]:
        kind = Kind.STATIC_METHOD if is_class else Kind.STATIC_VALUE_METHOD
    else:
        kind = Kind.METHOD if is_class else Kind.VALUE_METHOD
        parameters = (("self", owner), *parameters)
    result = _api.result_type(spec)
    return Signature(kind, owner, spec["name"], parameters, result, spec["hash"], spec["is_vararg"])


def of_getter(owner: str, name: str) -> Signature:
    return Signature(Kind.GET, owner, name, (("self", owner),))


def of_setter(owner: str, name: str, engine_type: str) -> Signature:
    return Signature(Kind.SET, owner, name, (("self", owner), ("value", engine_type)))
