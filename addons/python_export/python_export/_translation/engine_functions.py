"""Calls of the engine's functions and classes, and of the binding's own functions."""

import ast

from python_export._analysis import engine_api, types
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation import (
    awaits,
    constructors,
    dynamic,
    guards,
    loops,
)
from python_export._translation.body import Body
from python_export._translation.conversions import plain, unsupported
from python_export._translation.crossing import (
    INT32,
    from_engine,
    to_engine,
    within,
)
from python_export._translation.engine_arguments import (
    WRITING_OUT,
    may_be_plain,
    passed_to_engine,
    writable,
)
from python_export._translation.values import Effect, Value, call, effect_of

_BINDING_FUNCTIONS = {
    "load": "load",
    "project_data": "Py.project_data",
    "project_data_error": "String",  # An export stops if the hook fails, so this is always "".
    "has_failed": "Py.has_failed",
}
_ITEMS = {
    **dict.fromkeys(("PackedInt32Array", "PackedInt64Array"), types.INT),
    **dict.fromkeys(("PackedFloat32Array", "PackedFloat64Array"), types.FLOAT),
    "PackedStringArray": types.STR,
}
_DIVIDING = ("posmod", "wrapi")
_STATEFUL_FUNCTIONS = ("rand", "seed", "print", "push_", "is_instance", "instance_from", "rid_")


def function(body: Body, node: ast.Call, reference: str) -> Value:
    module, _, name = reference.rpartition(".")
    result = body.type_of(node)
    if name == "start":
        return awaits.start(body, node)
    if module == "godot._containers":
        return _exact_type(body, node, name)
    if module != "godot._engine" and name not in _BINDING_FUNCTIONS:
        raise unsupported(
            node, f"`{name}()` here", "Assign it to a name in the body of the script's class"
        )
    passed = passed_to_engine(body, node, None)
    if module != "godot._engine":
        return from_engine(body, node, call(_BINDING_FUNCTIONS[name], passed, result, Effect.READS))
    made = body.type_of(node.func).item if name[0].isupper() else types.NONE
    if made.kind is Kind.VALUE and constructors.is_unsure(body, node, name):
        return constructors.made(body, node, name, passed)
    if name[0].isupper() and not _can_be_called(body.type_of(node.func)):
        raise RefusalError(
            node, f"`{name}` cannot be called", "Use one of its subclasses, or its members"
        )
    if made.kind is Kind.ENGINE:
        return call(f"{name}.new", passed, result, Effect.WRITES)
    if name == "is_instance_valid" and may_be_plain(body, passed[0].type):
        return call("PyEngine.is_alive", passed, result, Effect.READS)
    if name in WRITING_OUT:
        passed = writable(body, node, passed)
    if name in _DIVIDING:
        passed = [dynamic.boxed(body, node, each) for each in [body.pin(each) for each in passed]]
        guards.report_if(body, node, call(f"PyVector.cannot_{name}", passed, types.BOOL))
    if name.islower() and result.is_vague and passed:  # The parser would try constants itself.
        passed[0] = body.keep(passed[0].as_type(types.ANY))
    elif (
        name.islower()
        and result.kind in (Kind.FLOAT, Kind.VALUE)
        and effect_of(passed) is Effect.NONE
    ):
        passed[:1] = map(body.unfolded, passed[:1])
    value = call(
        name, passed, result, Effect.WRITES if name.startswith(_STATEFUL_FUNCTIONS) else Effect.NONE
    )
    return (
        value
        if result.kind is Kind.ANY and "_to_var" not in name
        else from_engine(body, node, value)
    )


def _can_be_called(callee: Type) -> bool:
    if callee.kind is Kind.CLASS and callee.item.kind is Kind.ENGINE:
        return engine_api.is_instantiable(callee.item.name)
    return callee.kind in (Kind.CLASS, Kind.CALLABLE)


def _exact_type(body: Body, node: ast.Call, name: str) -> Value:
    """A packed array, a NodePath or a StringName."""
    if name in types.NAMED_STRINGS:
        texts = [plain(body, body.value(each)) for each in node.args]
        if node.keywords or not all(text.type.is_only(Kind.STR) for text in texts):
            raise unsupported(node, f"`{name}` of anything but a str", "Pass `str(...)`")
        return call(name, texts, Type(Kind.FOREIGN, name=name))
    return call(name, [_packed(body, node, name, each) for each in node.args], body.type_of(node))


def _packed(body: Body, node: ast.Call, name: str, source: ast.expr) -> Value:
    """The engine would convert the items without a word."""
    items = loops.as_array(body, source, copy=True)
    vector = Type(Kind.VALUE, name=name.removeprefix("Packed").removesuffix("Array"))
    wanted = types.list_of(_ITEMS.get(name, vector))
    if items.type.item != wanted.item:
        items = to_engine(body, node, items, wanted)
    return within(body, node, items, lambda: INT32 if "Int32" in name else None, wanted)
