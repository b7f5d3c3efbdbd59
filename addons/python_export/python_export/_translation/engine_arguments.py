"""The arguments of a call of the engine: each goes the way that its route asks for."""

import ast
from functools import partial

from python_export._analysis import engine_api, syntax, types
from python_export._analysis.program import Function, Role
from python_export._analysis.routes import NAMING_METHODS
from python_export._analysis.types import Kind, Type
from python_export._translation import (
    arguments,
    constructors,
    guards,
    loops,
)
from python_export._translation.body import Body
from python_export._translation.conversions import unsupported
from python_export._translation.crossing import (
    WHOLE_VALUES,
    owner_of,
    to_engine,
    within,
)
from python_export._translation.literals import literal
from python_export._translation.names import engine_member
from python_export._translation.references import (
    find_member,
    is_constant_expression,
)
from python_export._translation.values import Value, array, call

EMITTING = ("emit", "emit_signal")
CALLING_AT_ONCE = (*EMITTING, "call", "call_group", "call_group_flags", "call_thread_safe")
WRITING_OUT = (
    *("var_to_str", "var_to_bytes", "var_to_bytes_with_objects", "stringify", "from_native"),
    *("set_value", "store_var", "put_var", "set_setting"),
)
_TAKING_FREED = ("is_instance_valid", "is_same", "type_string")


def passed_to_engine(body: Body, node: ast.Call, receiver: Value | None) -> list[Value]:
    signature, name = body.type_of(node.func), syntax.last_name(node)
    hazards = body.translator.hazards
    is_function = receiver is not None and receiver.type.kind is Kind.CALLABLE
    naming = None if is_function else hazards.routes.name_argument(node)

    def translate(index: int, argument: ast.expr) -> Value:
        declared = _declared(body, node, index, is_name=argument is naming)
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

    changes, placed = body.changes, arguments.positions(node, signature.labels)
    passed = arguments.evaluate(body, receiver, placed, translate, missing)
    if len(placed) > 1 and name not in _TAKING_FREED and body.may_have_freed(node, changes):
        # One argument may have freed another.
        passed = [guards.unfreed(body, node, each) for each in [body.pin(each) for each in passed]]
    return passed


def _declared(body: Body, node: ast.Call, index: int, *, is_name: bool) -> Type:
    """With what is known where mypy has no one signature."""
    signature, name = body.type_of(node.func), syntax.last_name(node)
    if is_name or (name, index) == ("emit_signal", 0):
        return types.STR
    if signature.kind is Kind.CLASS and name == "Callable" and len(node.args) == 1:
        return Type(Kind.CALLABLE)
    return signature.args[index] if index < len(signature.labels) else types.ANY


def writable(body: Body, node: ast.Call, passed: list[Value]) -> list[Value]:
    """Stop where the engine is to write out an object of Python's own."""
    if not any(may_be_plain(body, part) for each in passed for part in each.type.walk()):
        return passed
    passed = body.reusable(*map(body.pin, passed))
    guards.report_if(body, node, f"PyMethod.cannot_write({array(passed, types.OBJECT).code})")
    return passed


def may_be_plain(body: Body, given: Type) -> bool:
    return given.may_be(Kind.CLASS, *types.UNKNOWN) or any(
        not each.engine_base for each in body.program.classes_of(given)
    )


def _limits(body: Body, node: ast.Call, receiver: Value | None, place: int) -> range | None:
    routes, name = body.translator.hazards.routes, syntax.last_name(node)
    if receiver is None:
        return engine_api.limits_of_argument(name, name, place)
    owner, naming = owner_of(body, receiver.type), routes.name_argument(node)
    if naming is None or naming not in node.args[:1] or place == 0:
        return engine_api.limits_of_argument(owner, engine_member(name), place)
    if name in NAMING_METHODS:
        return engine_api.limits_of_argument("", routes.named_by(naming), place - 1)
    return engine_api.limits_of_property("", routes.named_by(naming))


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
    return [each for each in found if each and each.role is not Role.GETTER and name != "__init__"]


def _method_name(body: Body, node: ast.expr) -> Value | None:
    """The name that a method has in the output, if that is another one."""
    name = body.translator.hazards.routes.named_by(node)
    methods = (each for each in _shipped_methods(body, name) if not body.names.is_forwarded(each))
    renamed = {body.names.of(each) for each in methods} - {name}
    return literal(renamed.pop()) if renamed else None


def _calls_scripts_at_once(body: Body, node: ast.Call) -> bool:
    routes, name = body.translator.hazards.routes, syntax.last_name(node)
    if name not in CALLING_AT_ONCE:
        return False
    if name == "call_group_flags" and "DEFERRED" in ast.dump(node.args[0]):
        return False
    naming = routes.name_argument(node)
    method = routes.named_by(naming) if naming else ""
    return method in ("", *CALLING_AT_ONCE) or bool(_shipped_methods(body, method))
