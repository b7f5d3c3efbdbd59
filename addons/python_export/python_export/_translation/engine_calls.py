"""Calls of the engine, and of the binding's own functions."""

import ast
from dataclasses import replace
from functools import partial

from python_export._analysis import syntax, types, widths
from python_export._analysis.program import Function, Role
from python_export._analysis.routes import NAMING_METHODS
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation import (
    arguments,
    awaits,
    claims,
    constructors,
    dynamic,
    guards,
    loops,
)
from python_export._translation.body import Body
from python_export._translation.conversions import mixed_in, plain, unsupported
from python_export._translation.crossing import (
    COPIED,
    INT32,
    WHOLE_VALUES,
    from_engine,
    owner_of,
    to_engine,
    within,
)
from python_export._translation.literals import literal
from python_export._translation.names import engine_member
from python_export._translation.references import (
    find_member,
    is_constant_expression,
    living_signal,
    own_or_member,
)
from python_export._translation.values import NULL, Effect, Given, Value, array, call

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
_ITEMS = {
    **dict.fromkeys(("PackedInt32Array", "PackedInt64Array"), types.INT),
    **dict.fromkeys(("PackedFloat32Array", "PackedFloat64Array"), types.FLOAT),
    "PackedStringArray": types.STR,
}
_WRITING_OUT = (
    *("var_to_str", "var_to_bytes", "var_to_bytes_with_objects", "stringify", "from_native"),
    *("set_value", "store_var", "put_var", "set_setting"),
)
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
    passed = _arguments(body, node, None)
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
    if name == "is_instance_valid" and _may_be_plain(body, passed[0].type):
        return call("PyEngine.is_alive", passed, result, Effect.READS)
    if name in _WRITING_OUT:
        passed = _writable(body, node, passed)
    if name in _DIVIDING:
        passed = [dynamic.boxed(body, node, each) for each in [body.pin(each) for each in passed]]
        guards.report_if(body, node, call(f"PyVector.cannot_{name}", passed, types.BOOL))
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


def _writable(body: Body, node: ast.Call, passed: list[Value]) -> list[Value]:
    """Stop where the engine is to write out an object of Python's own."""
    if not any(_may_be_plain(body, part) for each in passed for part in each.type.walk()):
        return passed
    passed = body.reusable(*map(body.pin, passed))
    guards.report_if(body, node, f"PyMethod.cannot_write({array(passed, types.OBJECT).code})")
    return passed


def _can_be_called(callee: Type) -> bool:
    if callee.kind is Kind.CLASS and callee.item.kind is Kind.ENGINE:
        return widths.is_instantiable(callee.item.name)
    return callee.kind in (Kind.CLASS, Kind.CALLABLE)


def _may_be_plain(body: Body, given: Type) -> bool:
    return given.may_be(Kind.CLASS, *types.UNKNOWN) or any(
        not each.engine_base for each in body.program.classes_of(given)
    )


def _exact_type(body: Body, node: ast.Call, name: str) -> Value:
    """A packed array, a NodePath or a StringName."""
    if name in types.NAMED_STRINGS:
        texts = [plain(body, body.value(each)) for each in node.args]
        if node.keywords or not all(text.type.is_only(Kind.STR) for text in texts):
            raise unsupported(node, f"`{name}` of anything but a str", "Pass `str(...)`")
        return call(name, texts, Type(Kind.FOREIGN, name=name))
    items = [loops.as_array(body, each, copy=True) for each in node.args]
    item = _ITEMS.get(name) or Type(
        Kind.VALUE, name=name.removeprefix("Packed").removesuffix("Array")
    )
    items = [
        to_engine(body, node, each, types.list_of(item)) if each.type.item != item else each
        for each in items
    ]
    limits = INT32 if name == "PackedInt32Array" else None
    items = [within(body, node, each, lambda: limits, types.list_of(item)) for each in items]
    return call(name, items, body.type_of(node))


def method(body: Body, node: ast.Call, receiver: Value, name: str) -> Value:
    if receiver.type.kind is Kind.SIGNAL and isinstance(node.func, ast.Attribute):
        receiver = living_signal(body, node.func.value, receiver, name)
    if (
        name in NAMING_METHODS
        and receiver.type.kind is Kind.ENGINE
        and not (node.args or node.keywords)
    ):
        raise unsupported(node, "This call with so few arguments")
    if (owner := owner_of(body, receiver.type)) and widths.is_data(owner, engine_member(name)):
        raise RefusalError(node, f"`{name}` is not a method", "Leave out the parentheses")
    receiver, *passed = _arguments(body, node, receiver)
    on_value = Kind.VALUE in (receiver.type.kind, receiver.type.item.kind)
    effect = Effect.NONE if on_value and receiver.type.kind is not Kind.SIGNAL else Effect.WRITES
    body.runs_code |= effect is Effect.WRITES
    if name in _WRITING_OUT:
        receiver = body.pin(receiver)
        passed = _writable(body, node, passed)
    if name == "get_property_list":
        return guards.helper(
            body, node, "PyMember.properties", [receiver], body.type_of(node), effect
        )
    if name == "set_script" and receiver.code == "self":
        guards.give_up(
            body, node, "RuntimeError", "a build cannot replace a script that is running"
        )
    if name == "free":
        doomed = replace(receiver, code="self") if receiver.code == "super" else receiver
        guards.helper(body, node, "PyFree.now", [doomed], types.NONE, effect)
        guards.settle(body, node)
        return NULL
    if name in _CALLING_AT_ONCE and not on_value:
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
    if name.startswith("_") and not on_value:
        what = f"Calling `{name}`, which the script does not define,"
        raise unsupported(node, what, "Define it, or leave the call out")
    callee = own_or_member(body, receiver, engine_member(name), result, effect)
    value = call(callee.code, passed, result, callee.effect)
    is_used = node is not body.unused_result
    if body.program.catches and not on_value and not name.startswith(_ONLY_LOOKING):
        value = guards.settled(body, node, value, is_used=is_used)
    # A failure in a handler has been reported there, and under CPython too the sender goes on.
    elif not on_value and (name in ("call", "callv") or _may_leave_a_failure(body, name)):
        value = guards.checked(body, node, value, is_used=is_used)
    return from_engine(body, node, value) if is_used else value


def _may_leave_a_failure(body: Body, name: str) -> bool:
    """A function that matches its own arguments leaves it to its caller to report a misfit."""
    return name in _CALLING_AT_ONCE and body.translator.hazards.routes.has_self_binding


def is_unbound(body: Body, node: ast.Call, callee: ast.Attribute) -> bool:
    """Whether this is `Vector2.length(vector)`, the long way to write `vector.length()`."""
    owner = body.type_of(callee.value)
    is_engines = owner.kind is Kind.CLASS and owner.item.kind in (Kind.VALUE, Kind.ENGINE)
    return (
        is_engines
        and bool(node.args)
        and widths.takes_self(owner.item.name, engine_member(callee.attr))
    )


def unbound(body: Body, node: ast.Call, callee: ast.Attribute) -> Value:
    owner, signature = body.type_of(callee.value).item, body.type_of(callee)
    receiver = claims.claimed(body, node, body.value(node.args[0]), owner)
    bound = ast.copy_location(ast.Attribute(Given(receiver, node), callee.attr, ast.Load()), callee)
    body.program.known_types[bound] = replace(
        signature, args=signature.args[1:], labels=signature.labels[1:]
    )
    shorter = body.rewritten(node, ast.Call(bound, node.args[1:], node.keywords))
    if node is body.unused_result:
        body.unused_result = shorter
    return method(body, shorter, guards.present(body, node, receiver, callee.attr), callee.attr)


def _before_running_scripts(
    body: Body, node: ast.Call, name: str, operands: list[Value]
) -> list[Value]:
    """Stop where the engine would crash, or would do nothing and not say so."""
    receiver, *passed = operands
    needs_copies = name in _EMITTING and any(_may_change(body, each.type) for each in passed)
    if name != "call" and not needs_copies:
        return operands
    receiver, *passed = body.reusable(*map(body.pin, operands))
    target = "self" if receiver.code == "super" else receiver.code
    if receiver.type.kind is Kind.CALLABLE:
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
    is_copied = given.may_be(*COPIED, *types.UNKNOWN)
    return is_copied or bool(mixed_in(body, given)) or body.program.is_freeable(given)


def callable_now(body: Body, node: ast.AST, function: Value) -> Value:
    """The engine would skip the call of a freed object's method."""
    (function,) = body.reusable(function)
    test = f"PyCall.is_invalid({function.code})"
    guards.report_if(body, node, test, given=f"not {function.atom}.is_valid()")
    return function


def _arguments(body: Body, node: ast.Call, receiver: Value | None) -> list[Value]:
    signature, name = body.type_of(node.func), syntax.last_name(node)
    naming = body.translator.hazards.routes.name_argument(node)

    def translate(index: int, argument: ast.expr) -> Value:
        declared = signature.args[index] if index < len(signature.labels) else types.ANY
        if (
            argument is naming or (name, index) == ("emit_signal", 0)
        ) and declared.kind is Kind.ANY:
            declared = types.STR
        elif signature.kind is Kind.CLASS and name == "Callable" and len(node.args) == 1:
            declared = Type(Kind.CALLABLE)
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
        is_kept = declared.kind is Kind.ANY and body.translator.hazards.handovers.keeps_for_ours(
            node
        )
        if is_kept and (value.type.may_be(*COPIED) or body.program.is_freeable(value.type)):
            return guards.helper(
                body, argument, "PyEngine.bound", [value], types.OBJECT, Effect.READS
            )
        if value.type.mentions(Kind.SET) and not name.startswith(("bind", "call")):
            raise unsupported(argument, "A set in the engine's keeping", "Pass `sorted(...)`")
        if signature.kind is Kind.CLASS and value.type.kind is Kind.BOOL:
            declared = types.INT
        elif signature.kind is Kind.CLASS and signature.item.kind is Kind.VALUE:
            declared = constructors.parameter(signature.item.name, len(node.args), index)
        value = to_engine(body, argument, value, declared)
        is_engines_own = is_constant_expression(body, argument) and value.constant is None
        if is_engines_own and value.type.kind is Kind.INT:
            return value
        limits = partial(_limits, body, node, receiver, index)
        is_whole = signature.kind is Kind.CLASS and signature.item.name in WHOLE_VALUES
        return within(body, node, value, limits, signature.item if is_whole else declared)

    def missing(index: int) -> Value:
        what = f"Skipping `{signature.labels[index]}` in a call of the engine"
        raise unsupported(node, what, "Pass the arguments before the keyword too")

    return arguments.evaluate(
        body, receiver, arguments.positions(node, signature.labels), translate, missing
    )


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
    if declared.kind is Kind.CALLABLE and body.type_of(node).kind is Kind.CLASS:
        raise unsupported(node, "A class in the place of a function", "Wrap it in a lambda")
    value = body.value(node)
    if declared.kind is Kind.CALLABLE and find_member(body, value.type, "__call__"):
        return call("PyCall.as_handler", [value], declared)
    return value


def _shipped_methods(body: Body, name: str) -> list[Function]:
    classes = body.program.all_classes()
    found = (each.methods.get(name) for each in classes if each.engine_base)
    return [each for each in found if each and each.role is not Role.GETTER]


def _method_name(body: Body, node: ast.expr) -> Value | None:
    """The name that a method has in the output, if that is another one."""
    name = body.translator.hazards.routes.named_by(node)
    methods = (each for each in _shipped_methods(body, name) if not body.names.is_forwarded(each))
    renamed = {body.names.of(each) for each in methods} - {name}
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
