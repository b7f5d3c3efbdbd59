"""GDScript lambdas, and wrappers for what Python can pass as a function and GDScript cannot."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Attribute, Function, Role
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.printer import inline_lambda
from python_export._gdscript.tree import Block, Lambda
from python_export._translation import dynamic, entries, guards, loops
from python_export._translation.body import Body
from python_export._translation.conversions import unsupported
from python_export._translation.literals import literal
from python_export._translation.references import find_member
from python_export._translation.values import NULL, Given, Level, Value, call, item_at, method

_ARITIES = {
    **dict.fromkeys(("max", "min", "round", "get", "sum"), (1, 2)),
    **dict.fromkeys(("pow", "divmod", "gcd", "lcm"), (2,)),
    **dict.fromkeys(("pop", "print"), (0, 1, 2)),
}


@contextmanager
def inner_function(body: Body, result: Type) -> Iterator[Block]:
    """Collect the statements of a lambda."""
    outer = body.result, body.break_flags, body.captured, body.runs_code
    body.result, body.break_flags, body.captured, body.runs_code = result, [], body.locals, False
    handled, frame, body.handled, body.frame = body.handled, body.frame, None, None
    walks, body.walks = body.walks, {}
    try:
        with body.aside() as block:
            yield block
    finally:
        body.result, body.break_flags, body.captured, body.runs_code = outer
        body.handled, body.frame, body.walks = handled, frame, walks


def give(body: Body, result: Value) -> None:
    if result != NULL:
        body.emit(tree.Return(result.code))


def lambda_of(body: Body, function: Lambda, signature: Type) -> Value:
    """One line can stay in the expression. More go into a variable."""
    if code := inline_lambda(function):
        return Value(code, signature, Level.LAMBDA)
    variable = body.new_variable("function", signature)
    body.declare(variable, function)
    return variable


def needs_wrapper(body: Body, node: ast.expr) -> bool:
    """Whether this is a built-in, a class, a class method, or a method of a list or the like."""
    given = body.type_of(node)
    if given.kind in (Kind.CLASS, Kind.INSTANCE):
        return True
    if given.kind is not Kind.CALLABLE:
        return False
    if reference := body.reference(node):
        is_open = given.name == types.VARIADIC or not given.labels
        return not (
            body.program.resolve(node) or (reference.startswith("godot._engine.") and is_open)
        )
    if not isinstance(node, ast.Attribute):
        return False
    receiver = body.type_of(node.value)
    found = find_member(body, receiver, node.attr)
    if isinstance(found, Function):
        is_unbound = receiver.kind is Kind.CLASS and found.role is Role.METHOD
        return is_unbound or found.role is Role.CLASS_METHOD
    owner = receiver.item if receiver.kind is Kind.CLASS else receiver
    return not isinstance(found, Attribute) and owner.is_only(
        *types.INDEXED, *types.CONTAINERS, Kind.VALUE
    )


def as_callable(
    body: Body, node: ast.expr, parameters: Sequence[Type], *, is_kept: bool = True
) -> Value:
    """A Callable that takes these parameters, for `key=len`, `key=scores.get` or any function.

    One that `is_kept` may reach the engine, which may call it with anything or compare it.
    """
    if not needs_wrapper(body, node) and (is_kept or not _is_unknown_method(body, node)):
        return body.value(node)
    callee = _with_receiver_evaluated(body, node)
    given = [body.new_variable("item", types.OBJECT) for _ in parameters]
    declared = [each.code for each in given]
    with inner_function(body, types.ANY) as block:
        if is_kept:
            declared = [f"{each} = {guards.ABSENT.code}" for each in declared]
            declared.append(entries.refuse_extra_arguments(body, node))
            if body.translator.hazards.routes.passes_keywords:
                guards.report_if(body, node, "PyCall.has_stray_keywords()")
        arguments = [
            entries.from_anyone(
                body, node, each, wanted.widened(), is_declared=_is_shipped(body, node)
            )
            if is_kept
            else each.as_type(wanted)
            for each, wanted in zip(given, parameters, strict=True)
        ]
        result = loops.apply(body, callee, *arguments)
        give(body, result)
    function = lambda_of(
        body, Lambda(declared, block), Type(Kind.CALLABLE, (*parameters, result.type))
    )
    if not is_kept:
        return function
    name = body.reference(node) or syntax.last_name(callee)
    identity = [_receiver(body, callee), literal(f"{name}/{len(parameters)}")]
    return call("PyEngine.wrapped", [*identity, function], function.type)


def _is_shipped(body: Body, node: ast.expr) -> bool:
    is_member = isinstance(node, ast.Attribute) and find_member(
        body, body.type_of(node.value), node.attr
    )
    return bool(is_member) or body.type_of(node).kind in (Kind.CLASS, Kind.INSTANCE)


def _is_unknown_method(body: Body, node: ast.expr) -> bool:
    return isinstance(node, ast.Attribute) and body.type_of(node.value).is_vague


def of_any_arity(body: Body, node: ast.expr) -> Value:
    """A built-in with several signatures, for a caller of which nothing is known."""
    callee, given = _with_receiver_evaluated(body, node), body.new_variable("given", types.OBJECT)

    def applied(count: int) -> Value:
        passed = [body.keep(item_at(given, index, types.ANY)) for index in range(count)]
        return loops.apply(body, callee, *passed, result=types.ANY)

    def otherwise() -> Value:
        raise unsupported(node, f"Such a call of `{ast.unparse(node)}` as a value")

    with inner_function(body, types.ANY) as block:
        guards.report_if(body, node, "PyCall.has_stray_keywords()")
        known = body.type_of(node)
        usual = range(known.required, len(known.labels) + 1) if known.labels else (1,)
        counts = _ARITIES.get(syntax.last_name(node), usual)
        branches = [(f"{given.code}.size() == {each}", partial(applied, each)) for each in counts]
        give(body, dynamic.switch(body, node, branches, otherwise))
    signature = Type(Kind.CALLABLE, (types.ANY,), types.VARIADIC)
    function = lambda_of(body, Lambda([f"...{given.code}"], block), signature)
    identity = [_receiver(body, callee), literal(body.reference(node) or syntax.last_name(callee))]
    return call("PyEngine.wrapped", [*identity, function], signature)


def _receiver(body: Body, callee: ast.expr) -> Value:
    """What tells two functions of one name apart."""
    held = callee.value if isinstance(callee, ast.Attribute) else callee
    given = body.type_of(held)
    found = find_member(body, given, callee.attr) if isinstance(callee, ast.Attribute) else None
    if (
        isinstance(found, Function)
        and found.role is Role.CLASS_METHOD
        and given.kind is Kind.INSTANCE
    ):
        return method(body.value(held), "__class__", [], types.OBJECT)
    declared = body.program.class_of(given.item) if given.kind is Kind.CLASS else None
    return (
        body.value(held) if isinstance(held, Given) or (declared and declared.is_emitted) else NULL
    )


def _with_receiver_evaluated(body: Body, node: ast.expr) -> ast.expr:
    if body.reference(node):
        return node
    is_method = body.type_of(node).kind is Kind.CALLABLE or _is_unknown_method(body, node)
    if not isinstance(node, ast.Attribute) or not is_method:
        return Given(body.keep(body.value(node), "callee"), node)
    if body.type_of(node.value).kind is Kind.CLASS:
        return node
    receiver = Given(body.keep(body.value(node.value), "receiver"), node)
    return body.rewritten(node, ast.Attribute(receiver, node.attr))
