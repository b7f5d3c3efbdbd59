"""Calls of the engine's methods."""

import ast
from dataclasses import replace

from python_export._analysis import engine_api, types
from python_export._analysis.routes import NAMING_METHODS
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation import (
    claims,
    guards,
)
from python_export._translation.body import Body
from python_export._translation.conversions import mixed_in, unsupported
from python_export._translation.crossing import (
    COPIED,
    from_engine,
    owner_of,
)
from python_export._translation.engine_arguments import (
    CALLING_AT_ONCE,
    EMITTING,
    WRITING_OUT,
    passed_to_engine,
    writable,
)
from python_export._translation.literals import literal
from python_export._translation.names import engine_member
from python_export._translation.references import (
    living_signal,
    own_or_member,
)
from python_export._translation.values import NULL, Effect, Given, Value, array, call

_ONLY_LOOKING = ("get_", "is_", "has_", "bind", "unbind")


def method(body: Body, node: ast.Call, receiver: Value, name: str) -> Value:
    if receiver.type.kind is Kind.SIGNAL and isinstance(node.func, ast.Attribute):
        receiver = living_signal(body, node.func.value, receiver, name)
    if (
        name in NAMING_METHODS
        and receiver.type.kind is Kind.ENGINE
        and not (node.args or node.keywords)
    ):
        raise unsupported(node, "This call with so few arguments")
    if (owner := owner_of(body, receiver.type)) and engine_api.is_data(owner, engine_member(name)):
        raise RefusalError(node, f"`{name}` is not a method", "Leave out the parentheses")
    changes = body.changes
    receiver, *passed = passed_to_engine(body, node, receiver)
    if receiver.type.kind is Kind.SIGNAL and passed and body.may_have_freed(node, changes):
        receiver, *passed = map(body.pin, [receiver, *passed])
        receiver = living_signal(body, node, receiver, name)
    on_value = Kind.VALUE in (receiver.type.kind, receiver.type.item.kind)
    effect = Effect.NONE if on_value and receiver.type.kind is not Kind.SIGNAL else Effect.WRITES
    body.runs_code |= effect is Effect.WRITES
    if name in WRITING_OUT:
        receiver = body.pin(receiver)
        passed = writable(body, node, passed)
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
    if name in CALLING_AT_ONCE and not on_value:
        receiver, *passed = _before_running_scripts(body, node, name, [receiver, *passed])
    if not on_value and body.translator.hazards.handovers.is_unchecked(node, name):
        receiver, *passed = body.reusable(*map(body.pin, [receiver, *passed]))
        target = "self" if receiver.code == "super" else receiver.code
        test = (
            f'PyMethod.hands_over_wrongly({target}, "{name}", {array(passed, types.OBJECT).code})'
        )
        guards.report_if(body, node, test)
    result = body.type_of(node)
    if later := _for_later(body, node, name, receiver, passed):
        return later
    if (
        name in ("disconnect", "is_connected")
        and body.translator.hazards.handovers.may_bind_for_engine
        and passed
    ):
        receiver, *passed = body.reusable(*map(body.pin, [receiver, *passed]))
        source = call("Signal", [receiver, passed[0]], types.OBJECT) if passed[1:] else receiver
        passed[-1] = call("PyLater.as_connected", [source, passed[-1]], passed[-1].type)
    if name == "get" and body.program.adds_attributes and receiver.type.may_be(*types.OBJECTS):
        return guards.helper(body, node, "PyMember.got", [receiver, *passed], result, Effect.WRITES)
    if name.startswith("_") and not on_value:
        handed = [receiver, literal(name), array(passed, types.OBJECT)]
        answer = guards.helper(body, node, "PyEngine.call_back", handed, types.ANY, effect)
        return answer if result.kind is Kind.NONE else claims.claimed(body, node, answer, result)
    callee = own_or_member(body, receiver, engine_member(name), result, effect)
    value = call(callee.code, passed, result, callee.effect)
    is_used = node is not body.unused_result
    if body.program.catches and not on_value and not name.startswith(_ONLY_LOOKING):
        value = guards.settled(body, node, value, is_used=is_used)
    # A failure in a handler has been reported there, and under CPython too the sender goes on.
    elif not on_value and (name in ("call", "callv") or _may_leave_a_failure(body, name)):
        value = guards.checked(body, node, value, is_used=is_used)
    return from_engine(body, node, value) if is_used else value


def _for_later(
    body: Body, node: ast.Call, name: str, receiver: Value, passed: list[Value]
) -> Value | None:
    """`bind` or `call_deferred`, with an argument that may be freed or changed before the call."""
    is_function = receiver.type.kind is Kind.CALLABLE
    kept = passed if is_function else passed[1:]
    if name not in ("call_deferred", *["bind"] * is_function) or not any(
        each.type.may_be(*COPIED) or body.program.is_freeable(each.type) for each in kept
    ):
        return None
    target = replace(receiver, code="self") if receiver.code == "super" else receiver
    function = target if is_function else call("Callable", [target, passed[0]], types.OBJECT)
    handed = [function, array(kept, types.OBJECT), body.where(node)]
    if name == "bind":
        return call("PyLater.bind", handed, body.type_of(node), Effect.WRITES)
    body.run(call("PyLater.defer", handed, types.NONE))
    return NULL


def _may_leave_a_failure(body: Body, name: str) -> bool:
    """A function that matches its own arguments leaves it to its caller to report a misfit."""
    return name in CALLING_AT_ONCE and body.translator.hazards.routes.has_self_binding


def refuse_on_plain_function(body: Body, callee: ast.Attribute) -> None:
    """In a build every function is a Callable, and would answer to `bind` and the like."""
    name, held = callee.attr, callee.value
    if (
        body.type_of(held).kind is Kind.CALLABLE
        and body.translator.hazards.handovers.is_plain_function(held)
        and name in body.program.facts.engine_members("Callable")
        and not name.startswith("_")
    ):
        message = f"A Python function has no `{name}`"
        raise RefusalError(callee, message, f"Write `Callable(function).{name}`")


def is_unbound(body: Body, node: ast.Call, callee: ast.Attribute) -> bool:
    """Whether this is `Vector2.length(vector)`, the long way to write `vector.length()`."""
    owner = body.type_of(callee.value)
    is_engines = owner.kind is Kind.CLASS and owner.item.kind in (Kind.VALUE, Kind.ENGINE)
    return (
        is_engines
        and bool(node.args)
        and engine_api.takes_self(owner.item.name, engine_member(callee.attr))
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
    needs_copies = name in EMITTING and any(_may_change(body, each.type) for each in passed)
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
