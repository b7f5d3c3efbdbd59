"""The engine's C interface, through cffi. Every `void *` is an int here."""

import importlib.util
from collections.abc import Callable
from functools import cache
from typing import Any

from godot import _api, _native


def _load_generated() -> Any:
    spec = importlib.util.spec_from_file_location("_godot_ffi", _api.BUILD / "_godot_ffi.py")
    assert spec is not None
    assert spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


_generated = _load_generated()
ffi: Any = _generated.ffi
_callbacks: list[Any] = []  # The engine may call them for as long as the process lives.
_closed = False


def close() -> None:
    """From now on, callbacks give their default answer without running."""
    global _closed
    _closed = True


def is_closed() -> bool:
    return _closed


def pointer(address: int) -> Any:
    """An address in the form that a struct's field takes."""
    return ffi.cast("void *", address)


def address_of(data: Any) -> int:
    return int(ffi.cast("uintptr_t", data))


@cache
def _with_int_pointers(function_type: Any) -> Any:
    def name(ctype: Any) -> str:
        return "uintptr_t" if ctype.cname == "void *" else str(ctype.cname)

    parameters = ", ".join(name(each) for each in function_type.args) or "void"
    result = function_type.result
    returns_function = result.kind == "function"
    return ffi.typeof(f"{'uintptr_t' if returns_function else name(result)}(*)({parameters})")


def function_at(typedef: str, address: Any) -> Any:
    return ffi.cast(_with_int_pointers(ffi.typeof(typedef)), address)


class _Interface:
    """`gd.variant_new_copy` is the interface function of that name."""

    def __getattr__(self, name: str) -> Any:
        find = function_at("GDExtensionInterfaceGetProcAddress", _native.GET_PROC_ADDRESS)
        function = function_at(_generated.FUNCTION_TYPES[name], find(name.encode()))
        setattr(self, name, function)
        return function


gd = _Interface()


def callback(struct_type: str, field: str, function: Callable[..., Any], default: int = 0) -> Any:
    """Wrap `function` for a field of a struct. If it raises, the engine gets `default`."""
    field_type = dict(ffi.typeof(struct_type).fields)[field].type
    signature = _with_int_pointers(field_type)
    answer = None if signature.result.kind == "void" else default
    if signature.result.kind == "pointer":
        answer = ffi.NULL

    def guarded(*arguments: Any) -> Any:
        return answer if _closed else function(*arguments)

    _callbacks.append(ffi.callback(signature, guarded, answer))
    return ffi.cast(field_type, _callbacks[-1])


def struct(struct_type: str, callbacks: dict[str, Callable[..., Any]], **values: Any) -> Any:
    """A new struct, with Python functions in the fields that `callbacks` names."""
    wrapped = {field: callback(struct_type, field, each) for field, each in callbacks.items()}
    return ffi.new(f"{struct_type} *", {**wrapped, **values})


def variant_from(variant_type: int, value_address: int) -> _native.Variant:
    """Copy a bare value of the engine's into a Variant."""
    variant = _native.Variant()
    _variant_maker(variant_type)(_native.address(variant), value_address)
    return variant


@cache
def _variant_maker(variant_type: int) -> Any:
    found = gd.get_variant_from_type_constructor(variant_type)
    return function_at("GDExtensionVariantFromTypeConstructorFunc", found)


def object_variant(object_pointer: int) -> _native.Variant:
    slot = ffi.new("uintptr_t *", object_pointer)
    return variant_from(_api.variant_type("Object"), address_of(slot))


def object_pointer(holder: _native.Variant) -> int:
    return int(gd.object_get_instance_from_id(_native.instance_id(holder) % 2**64))


def construct(engine_type: str, *arguments: object) -> _native.Variant:
    """Call a built-in type's constructor, and leave the result unconverted."""
    return _native.construct(_api.variant_type(engine_type), arguments)


def assign(variant_address: int, value: object) -> None:
    """Replace a Variant that the engine owns."""
    held = _native.hold(_native.Variant, value)
    gd.variant_destroy(variant_address)
    gd.variant_new_copy(variant_address, _native.address(held))


def assign_bare(engine_type: str, value_address: int, value: object) -> None:
    """Replace a bare value that the engine owns, such as the result of a virtual method."""
    variant_type = _api.variant_type(engine_type)
    held = construct(engine_type, value)
    if destructor := gd.variant_get_ptr_destructor(variant_type):
        function_at("GDExtensionPtrDestructor", destructor)(value_address)
    unpack = gd.get_variant_to_type_constructor(variant_type)
    function_at("GDExtensionTypeFromVariantConstructorFunc", unpack)(
        value_address, _native.address(held)
    )


@cache
def string_name(text: str) -> _native.Variant:
    """A StringName that is kept until the engine ends."""
    return construct("StringName", text)


@cache
def method_bind(owner: str, name: str) -> int:
    found = _api.find_method(owner, name)
    assert found is not None
    return int(
        gd.classdb_get_method_bind(name_address(owner), name_address(name), found[1]["hash"])
    )


def name_address(text: str) -> int:
    return _native.contents(string_name(text))
