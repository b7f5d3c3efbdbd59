"""What one engine function takes and gives."""

from enum import IntEnum
from typing import NamedTuple

from godot import _api

ITEM_WIDTHS = {"PackedByteArray": "uint8", "PackedInt32Array": "int32"}
_INT_VECTORS = ("Vector2i", "Vector3i", "Vector4i", "Rect2i")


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
    widths: tuple[str, ...] = ()  # Such as "uint8", for each parameter. The rest have 64 bits.
    is_const: bool = False

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


def of_function(owner: str, spec: _api.Spec) -> Signature:
    """The signature of a method of `owner`, or of a utility function if that is empty."""
    parameters = tuple((each["name"], each["type"]) for each in spec.get("arguments", []))
    widths = tuple(_width(owner, spec["name"], each) for each in spec.get("arguments", []))
    is_class = owner in _api.section("classes")
    if not owner:
        kind = Kind.UTILITY
    elif spec["is_static"]:
        kind = Kind.STATIC_METHOD if is_class else Kind.STATIC_VALUE_METHOD
    else:
        kind = Kind.METHOD if is_class else Kind.VALUE_METHOD
        parameters = (("self", owner), *parameters)
        widths = ("", *widths)
    result = _api.result_type(spec)
    facts = spec["hash"], spec["is_vararg"], widths, spec.get("is_const", False)
    return Signature(kind, owner, spec["name"], parameters, result, *facts)


def _width(owner: str, method: str, argument: _api.Spec) -> str:
    """The description gives it only for the methods of classes."""
    if argument["type"].startswith("enum::"):
        return "int32"
    if (owner, method) == ("Color", "hex"):
        return "uint32"
    if owner in ITEM_WIDTHS and argument["name"] == "value":
        sign, bits = method.removeprefix("encode_")[0], method.removeprefix("encode_")[1:]
        return f"{'u' * (sign == 'u')}int{bits}" if bits.isdigit() else ITEM_WIDTHS[owner]
    return str(argument.get("meta", component_width(owner)))


def component_width(owner: str) -> str:
    return "int32" if owner in _INT_VECTORS else ""


def limits(width: str) -> range:
    """The engine gives an unsigned 64-bit number as a signed one, and so takes it back."""
    bits = int(width.lstrip("uintchar")) if width.endswith(("8", "16", "32")) else 64
    is_unsigned = bits < 64 and not width.startswith("int")
    return range(2**bits) if is_unsigned else range(-(2 ** (bits - 1)), 2 ** (bits - 1))


def of_getter(owner: str, name: str, engine_type: str = "Variant") -> Signature:
    return Signature(Kind.GET, owner, name, (("self", owner),), engine_type)


def of_setter(owner: str, name: str, engine_type: str) -> Signature:
    parameters = ("self", owner), ("value", engine_type)
    width = "int32" if owner == "Color" else component_width(owner)  # For `r8` and its like.
    return Signature(Kind.SET, owner, name, parameters, "void", widths=("", width))
