"""Calls of the engine, and of the binding's own functions."""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.program import Attribute
from python_export._analysis.types import Kind, Type
from python_export._translation import arguments, loops
from python_export._translation.body import Body
from python_export._translation.conditions import condition
from python_export._translation.conversions import from_engine, plain, to_engine, unsupported
from python_export._translation.names import engine_member
from python_export._translation.references import find_member, own_or_member
from python_export._translation.values import NULL, Effect, Level, Value, call

_BINDING_FUNCTIONS = {
    "load": "load",
    "project_data": "Py.project_data",
    "project_data_error": "String",  # An export stops if the hook fails, so this is always "".
    "has_failed": "Py.has_failed",
}
_CALLING_SCRIPTS = ("call", "emit", "emit_signal")
_STATEFUL_FUNCTIONS = ("rand", "seed", "print", "push_", "is_instance", "instance_from", "rid_")


def function(body: Body, node: ast.Call, reference: str) -> Value:
    module, _, name = reference.rpartition(".")
    result = body.type_of(node)
    if name == "start":
        return _start(body, node)
    if module == "godot._containers":
        return _exact_type(body, node, name)
    if module != "godot._engine" and name not in _BINDING_FUNCTIONS:
        raise unsupported(
            node, f"`{name}()` here", "Assign it to a name in the body of the script's class"
        )
    passed = _arguments(body, node, None)
    if module != "godot._engine":
        return call(_BINDING_FUNCTIONS[name], passed, result, Effect.READS)
    if result.kind is Kind.ENGINE and name[0].isupper():
        return call(f"{name}.new", passed, result, Effect.WRITES)
    value = call(
        name, passed, result, Effect.WRITES if name.startswith(_STATEFUL_FUNCTIONS) else Effect.NONE
    )
    return value if result.kind is Kind.ANY and "_to_var" not in name else from_engine(value)


def _exact_type(body: Body, node: ast.Call, name: str) -> Value:
    """A packed array, a NodePath or a StringName."""
    if name in types.NAMED_STRINGS:
        texts = [plain(body, body.value(each)) for each in node.args]
        if node.keywords or not all(text.type.is_only(Kind.STR) for text in texts):
            raise unsupported(node, f"`{name}` of anything but a str", "Pass `str(...)`")
        return call(name, texts, Type(Kind.FOREIGN, name=name))
    items = [loops.as_array(body, each, copy=True) for each in node.args]
    return call(name, items, body.type_of(node))


def method(body: Body, node: ast.Call, receiver: Value, name: str) -> Value:
    receiver, *passed = _arguments(body, node, receiver)
    effect = Effect.NONE if receiver.type.kind is Kind.VALUE else Effect.WRITES
    if receiver.type.kind is Kind.CLASS and receiver.type.item.kind is Kind.VALUE:
        effect = Effect.NONE
    result = body.type_of(node)
    callee = own_or_member(body, receiver, engine_member(name), result, effect)
    value = call(callee.code, passed, result, callee.effect)
    return value if node is body.unused_result else from_engine(value)


def _arguments(body: Body, node: ast.Call, receiver: Value | None) -> list[Value]:
    signature = body.type_of(node.func)

    def translate(index: int, argument: ast.expr) -> Value:
        declared = signature.args[index] if index < len(signature.labels) else types.ANY
        if loops.is_lazy(body, argument):
            return loops.as_array(body, argument)
        value = body.value(argument)
        if syntax.last_name(node) in _CALLING_SCRIPTS:
            # A Python method or handler gets the very objects.
            return plain(body, value) if index in _plain_in_signal(body, node) else value
        if signature.kind is Kind.CLASS and value.type.kind is Kind.BOOL:
            declared = types.INT
        return to_engine(body, argument, value, declared)

    def missing(index: int) -> Value:
        what = f"Skipping `{signature.labels[index]}` in a call of the engine"
        raise unsupported(node, what, "Pass the arguments before the keyword too")

    return arguments.evaluate(
        body, receiver, arguments.positions(node, signature.labels), translate, missing
    )


def _plain_in_signal(body: Body, node: ast.Call) -> list[int]:
    """The arguments of an `emit` that its signal declares as numbers or strings."""
    match node.func:
        case ast.Attribute(ast.Attribute(owner, name), "emit"):
            found = find_member(body, body.type_of(owner), name)
            if isinstance(found, Attribute) and isinstance(found.value, ast.Call):
                declared = [syntax.last_name(each.value) for each in found.value.keywords]
                return [at for at, each in enumerate(declared) if each in ("int", "float", "str")]
    return []


def coroutine_call(body: Body, node: ast.expr) -> Value:
    """The call that `await` or `start` is applied to."""
    if not isinstance(node, ast.Call):
        raise unsupported(
            node, "A stored coroutine", "Call it right inside `await` or `start(...)`"
        )
    body.awaited.add(node)
    return body.value(node)


def _start(body: Body, node: ast.Call) -> Value:
    """GDScript runs a coroutine that nobody awaits up to its first await, as `start` does."""
    _launch(body, node.args[0])
    return NULL


def _launch(body: Body, node: ast.expr) -> None:
    if isinstance(node, ast.IfExp):
        with body.when(condition(body, node.test)):
            _launch(body, node.body)
        with body.otherwise():
            _launch(body, node.orelse)
    else:
        body.run(coroutine_call(body, node))


def await_value(body: Body, node: ast.expr, result: Type) -> Value:
    if isinstance(node, ast.IfExp):  # `await (a() if c else b())` awaits in each branch.
        branches = [ast.copy_location(ast.Await(each), each) for each in (node.body, node.orelse)]
        either = ast.copy_location(ast.IfExp(node.test, *branches), node)
        body.program.known_types |= dict.fromkeys([either, *branches], result)
        return body.value(either)
    is_signal = body.type_of(node).kind is Kind.SIGNAL
    awaited = body.value(node) if is_signal else coroutine_call(body, node)
    if awaited == NULL:
        return NULL
    return Value(f"await {awaited.atom}", result, Level.AWAIT, Effect.WRITES)
