"""Calls of the engine, and of the binding's own functions."""

import ast
from functools import partial

from python_export._analysis import syntax, types, widths
from python_export._analysis.program import Attribute, Function, Storage
from python_export._analysis.routes import NAMING_METHODS
from python_export._analysis.types import Kind, Type
from python_export._translation import arguments, claims, guards, loops
from python_export._translation.body import Body
from python_export._translation.callables import as_callable
from python_export._translation.conditions import condition
from python_export._translation.conversions import mixed_in, plain, unsupported
from python_export._translation.crossing import COPIED, from_engine, owner_of, to_engine, within
from python_export._translation.literals import literal
from python_export._translation.names import engine_member
from python_export._translation.references import find_member, is_constant_expression, own_or_member
from python_export._translation.values import NULL, Effect, Level, Value, array, call

_BINDING_FUNCTIONS = {
    "load": "load",
    "project_data": "Py.project_data",
    "project_data_error": "String",  # An export stops if the hook fails, so this is always "".
    "has_failed": "Py.has_failed",
}
_ONLY_LOOKING = ("get_", "is_", "has_", "bind", "unbind")
_EMITTING = ("emit", "emit_signal")
_CALLING_AT_ONCE = (*_EMITTING, "call", "call_group", "call_group_flags", "call_thread_safe")
_TAKING_FREED = ("is_instance_valid", "is_same", "type_string", "weakref")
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
        return from_engine(body, node, call(_BINDING_FUNCTIONS[name], passed, result, Effect.READS))
    if body.type_of(node.func).item.kind is Kind.ENGINE and name[0].isupper():
        return call(f"{name}.new", passed, result, Effect.WRITES)
    if name.islower() and result.is_vague and passed:  # The parser would try constants itself.
        passed[0] = body.keep(passed[0].as_type(types.ANY))
    value = call(
        name, passed, result, Effect.WRITES if name.startswith(_STATEFUL_FUNCTIONS) else Effect.NONE
    )
    return (
        value
        if result.kind is Kind.ANY and "_to_var" not in name
        else from_engine(body, node, value)
    )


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
    if receiver.type.kind is Kind.SIGNAL and isinstance(node.func, ast.Attribute):
        receiver = _living_signal(body, node.func.value, receiver, name)
    if (
        name in NAMING_METHODS
        and receiver.type.kind is Kind.ENGINE
        and not (node.args or node.keywords)
    ):
        raise unsupported(node, "This call with so few arguments")
    receiver, *passed = _arguments(body, node, receiver)
    on_value = Kind.VALUE in (receiver.type.kind, receiver.type.item.kind)
    effect = Effect.NONE if on_value and receiver.type.kind is not Kind.SIGNAL else Effect.WRITES
    body.runs_code |= effect is Effect.WRITES
    if name in ("free", *_CALLING_AT_ONCE) and not on_value:
        receiver, *passed = _before_running_scripts(body, node, name, [receiver, *passed])
    if not on_value and body.translator.hazards.handovers.is_unchecked(node, name):
        receiver, *passed = body.reusable(*map(body.pin, [receiver, *passed]))
        target = "self" if receiver.code == "super" else receiver.code
        test = (
            f'PyMethod.hands_over_wrongly({target}, "{name}", {array(passed, types.OBJECT).code})'
        )
        guards.report_if(body, node, test)
    result = body.type_of(node)
    if name == "get" and body.program.adds_attributes and receiver.type.may_be(*types.OBJECTS):
        return guards.helper(body, node, "PyMember.got", [receiver, *passed], result, Effect.WRITES)
    callee = own_or_member(body, receiver, engine_member(name), result, effect)
    value = call(callee.code, passed, result, callee.effect)
    if name == "free" and receiver.code in ("self", "super"):  # A release build's parser lacks it.
        value = call("call", [literal(name)], result, effect)
    is_used = node is not body.unused_result
    if body.program.catches and not on_value and not name.startswith(_ONLY_LOOKING):
        value = guards.settled(body, node, value, is_used=is_used)
    # A failure in a handler has been reported there, and under CPython too the sender goes on.
    elif name in ("call", "callv") and not on_value:
        value = guards.checked(body, node, value, is_used=is_used)
    return from_engine(body, node, value) if is_used else value


def _before_running_scripts(
    body: Body, node: ast.Call, name: str, operands: list[Value]
) -> list[Value]:
    """Stop where the engine would crash, or would do nothing and not say so."""
    receiver, *passed = operands
    needs_copies = name in _EMITTING and any(_may_change(body, each.type) for each in passed)
    if name not in ("free", "call") and not needs_copies:
        return operands
    receiver, *passed = body.reusable(*map(body.pin, operands))
    target = "self" if receiver.code == "super" else receiver.code
    if name == "free":
        guards.report_if(body, node, f"PyEngine.cannot_free({target})")
    elif receiver.type.kind is Kind.CALLABLE:
        receiver = callable_now(body, node, receiver)
    elif name == "call":
        guards.report_if(body, node, f"PyEngine.lacks({target}, {passed[0].code})")
    else:
        signal = receiver if name == "emit" else call("Signal", [receiver, passed[0]], types.OBJECT)
        passed = [
            guards.helper(body, node, "PyEngine.emitted", [each, signal], each.type)
            if _may_change(body, each.type)
            else each
            for each in passed
        ]
    return [receiver, *passed]


def _may_change(body: Body, given: Type) -> bool:
    """Whether such a value is another one once it has been through the engine."""
    return given.may_be(*COPIED, *types.UNKNOWN) or bool(mixed_in(body, given))


def callable_now(body: Body, node: ast.AST, function: Value) -> Value:
    """The engine would skip the call of a freed object's method."""
    (function,) = body.reusable(function)
    test = f"not {function.atom}.is_valid()"
    guards.stop_if(body, node, test, "ReferenceError", "the function's object has been freed")
    return function


def _living_signal(body: Body, node: ast.expr, signal: Value, use: str) -> Value:
    """One that is read from its object has just been guarded. A stored one may have outlived it."""
    if isinstance(node, ast.Attribute):
        found = find_member(body, body.type_of(node.value), node.attr)
        if found is None or (isinstance(found, Attribute) and found.storage is Storage.SIGNAL):
            return signal
    if use in ("get_name", "get_object", "is_null"):
        return signal
    (signal,) = body.reusable(signal)
    test = f"not {signal.atom}.get_object()"
    guards.stop_if(body, node, test, "ReferenceError", "the signal's object has been freed")
    return signal


def _arguments(body: Body, node: ast.Call, receiver: Value | None) -> list[Value]:
    signature, name = body.type_of(node.func), syntax.last_name(node)
    naming = body.translator.hazards.routes.name_argument(node)

    def translate(index: int, argument: ast.expr) -> Value:
        declared = signature.args[index] if index < len(signature.labels) else types.ANY
        if loops.is_lazy(body, argument) or (
            body.type_of(argument).kind is Kind.LAZY and declared.kind is not Kind.ANY
        ):
            return loops.as_array(body, argument)
        if (
            argument is naming
            and name in NAMING_METHODS
            and (method := _method_name(body, argument))
        ):
            return method
        value = _function_or_value(body, argument, declared)
        if receiver is None and name in _TAKING_FREED:
            return value
        if declared.kind is Kind.ANY and _calls_scripts_at_once(body, node):
            # A Python method or handler gets the very objects.
            return guards.unfreed(body, argument, value)
        is_ours = name == "bind" and body.translator.hazards.handovers.is_shipped(node.func)
        if is_ours and value.type.may_be(*COPIED):
            return guards.helper(
                body, argument, "PyEngine.bound", [value], types.OBJECT, Effect.READS
            )
        if value.type.mentions(Kind.SET) and not name.startswith(("bind", "call")):
            raise unsupported(argument, "A set in the engine's keeping", "Pass `sorted(...)`")
        if signature.kind is Kind.CLASS and value.type.kind is Kind.BOOL:
            declared = types.INT
        elif signature.kind is Kind.CLASS and signature.item.kind is Kind.VALUE:
            declared = _part_of(signature.item, len(node.args)) if value.type.is_vague else declared
        value = to_engine(body, argument, value, declared)
        if is_constant_expression(body, argument) and value.constant is None:
            return value  # One of the engine's own constants.
        return within(body, node, value, partial(_limits, body, node, receiver, index))

    def missing(index: int) -> Value:
        what = f"Skipping `{signature.labels[index]}` in a call of the engine"
        raise unsupported(node, what, "Pass the arguments before the keyword too")

    return arguments.evaluate(
        body, receiver, arguments.positions(node, signature.labels), translate, missing
    )


def _part_of(made: Type, count: int) -> Type:
    """What the constructor of a vector or a colour takes. Those of the others are too many."""
    if made.name.startswith("Vector"):
        return types.FLOAT if count > 1 else Type(Kind.VALUE, name=made.name.removesuffix("i"))
    if made.name == "Color":
        return types.FLOAT if count > 2 else types.union([made, types.FLOAT])
    return types.ANY


def _limits(body: Body, node: ast.Call, receiver: Value | None, place: int) -> range | None:
    routes, name = body.translator.hazards.routes, syntax.last_name(node)
    if receiver is None:
        return widths.of_argument(name, name, place)
    owner, naming = owner_of(body, receiver.type), routes.name_argument(node)
    if naming is None or naming not in node.args[:1] or place == 0:
        return widths.of_argument(owner, engine_member(name), place)
    if name in NAMING_METHODS:
        return widths.of_argument("", routes.named_by(naming), place - 1)
    return widths.of_property("", routes.named_by(naming))


def _function_or_value(body: Body, node: ast.expr, declared: Type) -> Value:
    special = find_member(body, body.type_of(node), "__call__")
    if declared.kind is Kind.CALLABLE and isinstance(special, Function):
        return as_callable(body, node, [each.type for each in special.parameters])
    return body.value(node)


def _shipped_methods(body: Body, name: str) -> list[Function]:
    classes = body.program.all_classes()
    return [each.methods[name] for each in classes if each.engine_base and name in each.methods]


def _method_name(body: Body, node: ast.expr) -> Value | None:
    """The name that a method has in the output, if that is another one."""
    name = body.translator.hazards.routes.named_by(node)
    renamed = {body.names.of(each) for each in _shipped_methods(body, name)} - {name}
    return literal(renamed.pop()) if renamed else None


def _calls_scripts_at_once(body: Body, node: ast.Call) -> bool:
    routes, name = body.translator.hazards.routes, syntax.last_name(node)
    if name not in _CALLING_AT_ONCE:
        return False
    if name == "call_group_flags" and "DEFERRED" in ast.dump(node.args[0]):
        return False
    naming = routes.name_argument(node)
    method = routes.named_by(naming) if naming else ""
    return not method or bool(_shipped_methods(body, method))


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
        finish = guards.settled if body.program.catches else guards.checked
        finish(body, node, coroutine_call(body, node), is_used=False)


def await_value(body: Body, node: ast.expr, result: Type) -> Value:
    if isinstance(node, ast.IfExp):  # `await (a() if c else b())` awaits in each branch.
        branches = [ast.copy_location(ast.Await(each), each) for each in (node.body, node.orelse)]
        either = ast.copy_location(ast.IfExp(node.test, *branches), node)
        body.program.known_types |= dict.fromkeys([either, *branches], result)
        return body.value(either)
    if body.type_of(node).is_vague:
        return _await_anything(body, node, result)
    is_signal = body.type_of(node).kind is Kind.SIGNAL
    awaited = (
        _living_signal(body, node, body.value(node), "")
        if is_signal
        else coroutine_call(body, node)
    )
    if awaited == NULL:
        return NULL
    is_used = body.unused_result is None or syntax.parent(node) is not body.unused_result
    value = Value(f"await {awaited.atom}", result, Level.AWAIT, Effect.WRITES)
    finish = guards.settled if is_signal and body.program.catches else guards.checked
    value = finish(body, node, value, is_used=is_used)
    if is_signal and is_used:
        return guards.helper(body, node, "PyEngine.received", [value], result)
    return value


def _await_anything(body: Body, node: ast.expr, result: Type) -> Value:
    """A signal, or a call that has been suspended. One that has ended has given its result."""
    body.awaited.add(node)
    awaited = body.keep(body.value(node).as_type(types.ANY), "awaited")
    guards.check(body, node)
    if not isinstance(node, ast.Call):
        reason = f"{guards.REWORDED}the object cannot be awaited"
        guards.stop_if(body, node, f"{awaited.code} is not Signal", "TypeError", reason)
    value = guards.checked(
        body, node, Value(f"await {awaited.code}", types.ANY, Level.AWAIT, Effect.WRITES)
    )
    with body.when(Value(f"{awaited.code} is Signal", types.BOOL)):
        body.assign(value, guards.helper(body, node, "PyEngine.received", [value], types.ANY))
    return claims.claimed(body, node, value, result, deep=False)
