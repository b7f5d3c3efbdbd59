# The module that native/*.c provides. It exists only inside the engine.
from collections.abc import Callable
from typing import Any, TypeVar

_Holder = TypeVar("_Holder", bound=Variant)

GET_PROC_ADDRESS: int
LIBRARY: int
CALL_CALLABLE: int  # These four are a custom callable's functions.
CALLABLE_IS_VALID: int
CALLABLES_ARE_EQUAL: int
HASH_CALLABLE: int
CALL_METHOD: int  # These two are a script instance's.
HAS_METHOD: int

class Variant: ...  # Holds one Variant, nil at first.
class Value(Variant): ...  # Adds the engine's constructors and operators.

def configure(
    value_classes: list[type | None],  # By Variant type.
    lasting: dict[int, Any],  # Both are looked in, by instance id, before from_variant is asked.
    counted: dict[int, list[Any]],
    given_callables: set[int],  # Gains each counted object that is given a Callable.
    to_variant: Callable[[Any], Any],  # Gives a scalar, a str or a Variant.
    from_variant: Callable[[Variant], Any],
    order_keywords: Callable[[type, tuple[Any, ...], dict[str, Any]], tuple[Any, ...]],
    method_type: type,
    get_reference_count: int,
    /,
) -> None: ...
def function(
    kind: int,
    target: int,
    direct_target: int,  # 0 if it has to be called with Variants.
    name: Variant,
    types: bytes,
    limits: bytes,  # Two 64-bit ints for each parameter.
    classes: tuple[type | None, ...],
    result_type: int,
    is_vararg: bool,
    may_block: bool,
    signature: object,
    /,
) -> Callable[..., Any]: ...
def spell_out(function: Any, in_python: Any, defaults: tuple[Any, ...], /) -> None: ...
def component(vector_class: type, index: int, /) -> Any: ...
def subclass(base: type, /) -> type[Any]: ...
def construct(variant_type: int, arguments: tuple[object, ...], /) -> Variant: ...
def hold(cls: type[_Holder], value: object, /) -> _Holder: ...
def read(variant_address: int, /) -> Any: ...
def read_name(string_name_address: int, /) -> str: ...
def address(holder: Variant, /) -> int: ...
def contents(holder: Variant, /) -> int: ...  # The address of the value inside the Variant.
def type_of(holder: Variant, /) -> int: ...
def instance_id(holder: Variant, /) -> int: ...
def is_alive(value: object, /) -> bool: ...
def instances(cls: type[_Holder], /) -> list[_Holder]: ...
def release(holder: Variant, /) -> None: ...
def release_all() -> None: ...
def watch_entries(watcher: Callable[[], None] | None, /) -> None: ...  # Before each callback.
def flush_output() -> None: ...  # That of the C library, which the engine prints through.
