"""Bind engine functions for native/calls.c, and word its errors."""

import struct
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

from godot import _api, _classes, _native, _signatures
from godot._errors import EngineNotRunningError
from godot._runtime import items
from godot._runtime.interface import gd, name_address, string_name
from godot._signatures import Kind, Signature

_INT = _api.variant_type("int")
_NAMES = ("StringName", "NodePath")
_CALL_ERRORS: dict[int, tuple[type[Exception], str]] = {
    1: (AttributeError, "there is no such method, or it cannot be called now"),
    2: (TypeError, "an argument has the wrong type"),
    3: (TypeError, "too many arguments"),
    4: (TypeError, "too few arguments"),
    5: (ReferenceError, "the object has been freed"),
}


def bind(signature: Signature, *, check_classes: bool = True) -> Callable[..., Any]:
    types = [engine_type for _, engine_type in signature.parameters]
    classes = _api.section("classes") if check_classes else {}
    return _native.function(
        signature.kind,
        _target(signature),
        _direct_target(signature) if check_classes else 0,
        string_name(signature.name),
        bytes(_api.variant_type(each) for each in types),
        b"".join(struct.pack("qq", each[0], each[-1]) for each in _limits(signature)),
        tuple(_classes.engine_class(each) if each in classes else None for each in types),
        _api.variant_type(signature.result),
        signature.is_vararg,
        _may_block(signature),
        _Errors(signature),
    )


@cache
def raw_method(owner: str, name: str) -> Callable[..., Any]:
    """A method that takes a bare Variant as `self`, and has no default arguments."""
    section = "classes" if owner in _api.section("classes") else "builtins"
    spec = next(each for each in _api.spec(section, owner)["methods"] if each["name"] == name)
    return bind(_signatures.of_function(owner, spec), check_classes=False)


@cache
def utility(name: str) -> Callable[..., Any]:
    return bind(_signatures.of_function("", _api.spec("functions", name)))


def _target(signature: Signature) -> int:
    name = name_address(signature.name)
    if signature.kind in (Kind.METHOD, Kind.STATIC_METHOD):
        found = gd.classdb_get_method_bind(name_address(signature.owner), name, signature.hash)
    elif signature.kind is Kind.UTILITY:
        found = gd.variant_get_ptr_utility_function(name, signature.hash)
    else:
        return _api.variant_type(signature.owner)
    if not found:
        raise NotImplementedError(f"this engine lacks {signature}; run install.py with it")
    return int(found)


def _direct_target(signature: Signature) -> int:
    """What native/direct.c is to call, if it knows all the signature's types."""
    takes = [engine_type for _, engine_type in signature.parameters]
    takes = takes[signature.kind is Kind.METHOD :]  # Any object will do as the receiver.
    is_taken = all(_is_plain(each) or each in _NAMES or _is_node(each) for each in takes)
    is_given = (
        signature.result == "void" or _is_plain(signature.result) or _is_node(signature.result)
    )
    if not (is_taken and is_given):
        return 0
    if signature.is_vararg or any(width.startswith("char") for width in signature.widths):
        return 0
    if signature.kind in (Kind.METHOD, Kind.STATIC_METHOD, Kind.UTILITY):
        return _target(signature)
    if not _is_plain(signature.owner):
        return 0
    member = _api.variant_type(signature.owner), name_address(signature.name)
    if signature.kind is Kind.GET:
        return int(gd.variant_get_ptr_getter(*member))
    if signature.kind is Kind.SET:
        return int(gd.variant_get_ptr_setter(*member))
    return int(gd.variant_get_ptr_builtin_method(*member, signature.hash))


def _is_plain(engine_type: str) -> bool:
    is_number = engine_type.partition("::")[0] in ("bool", "int", "float", "enum", "bitfield")
    return is_number or (_api.is_value_type(engine_type) and engine_type != "Callable")


def _is_node(engine_type: str) -> bool:
    if engine_type not in _api.section("classes"):
        return False
    return engine_type == "Node" or _is_node(_api.spec("classes", engine_type).get("inherits", ""))


def _limits(signature: Signature) -> list[range]:
    widths = signature.widths or [""] * len(signature.parameters)
    return [_signatures.limits(width) for width in widths]


def _may_block(signature: Signature) -> bool:
    """Whether to let other threads run Python meanwhile, since it may wait for one of them.

    Arithmetic does not, nor does reading the input or a node.
    """
    if signature.is_const and (signature.owner == "Input" or _is_node(signature.owner)):
        return signature.owner == "RichTextLabel"  # It waits for its layout thread.
    if signature.kind is Kind.UTILITY:
        return signature.is_vararg or signature.result not in ("float", "int", "bool")
    return signature.owner == "Callable" or signature.owner in _api.section("classes")


class _Errors:
    def __init__(self, signature: Signature) -> None:
        self._signature = signature

    def describe(self) -> str:
        return f"<engine function {self._signature}>"

    def raise_rejected(self, index: int, value: Any) -> NoReturn:
        if hasattr(value, "__godot_class__") and not _native.is_alive(value):
            fate = "has been freed" if _native.instance_id(value) else "is not available here"
            raise ReferenceError(f"{self._signature}: the {type(value).__name__} {fate}")
        name, engine_type = self._signature.parameters[index]
        if isinstance(value, int | float) and _api.variant_type(engine_type) == _INT:
            limits = _limits(self._signature)[index]
            wanted = f"from {limits[0]} to {limits[-1]}"
            raise OverflowError(f"{self._signature}: {name} must be {wanted}, not {value!r}")
        if f"{type(value).__name__}i" == engine_type:
            raise OverflowError(f"{self._signature}: {value!r} does not fit a {engine_type}")
        expected = engine_type.removeprefix("enum::").replace("typedarray::", "list of ")
        raise TypeError(f"{self._signature}: {name} must be {expected}, not {value!r}")

    def check_items(self, index: int, given: Any) -> None:
        name, engine_type = self._signature.parameters[index]
        if item := items.item_of(engine_type):
            for each in given:
                item.check(each, f"{self._signature}: each item of {name}")

    def raise_failed(self, code: int) -> NoReturn:
        error, reason = _CALL_ERRORS.get(code, (RuntimeError, "the call failed"))
        if self._signature.kind in (Kind.GET, Kind.SET):
            error, reason = AttributeError, "there is no such property, or not of that type"
        raise error(f"{self._signature}: {reason}")

    def raise_closed(self) -> NoReturn:
        raise EngineNotRunningError(str(self._signature))
