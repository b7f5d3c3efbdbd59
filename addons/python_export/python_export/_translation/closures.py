"""Lambdas and nested functions."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript.tree import Lambda, Return, typed
from python_export._translation import chains, entries, generators, guards
from python_export._translation.awaits import await_value
from python_export._translation.body import Body
from python_export._translation.callables import give, inner_function, lambda_of
from python_export._translation.entries import Caller, Incoming
from python_export._translation.references import is_constant_expression
from python_export._translation.signatures import Signature
from python_export._translation.values import Value, array, method


@contextmanager
def _closure(body: Body, node: syntax.FunctionNode | ast.Lambda, result: Type) -> Iterator[Lambda]:
    """Give a GDScript lambda, whose body is what the caller emits."""
    scopes = body.program.scopes
    parameters = [
        Incoming(
            each, body.annotation_of(scopes.variable[each]), partial(str, _default(body, default))
        )
        for each, default in syntax.parameters_of(node.args)
    ]
    is_entry = body.translator.hazards.routes.is_closure_entry(node)
    caller, itself = Caller.ANYONE if is_entry else Caller.SCRIPT, scopes.own_name.get(node)
    binds = syntax.is_variadic(node) or (
        is_entry and body.translator.hazards.routes.passes_keywords
    )
    entry = (
        entries.binding(body, node, parameters, Signature.written(node, 0, "<locals>"))
        if binds
        else entries.receiving(body, node, parameters, caller, counts_arguments=not itself)
    )
    cut = chains.cut(body, node)
    with inner_function(body, result) as block, entry as declared:
        if itself and not binds:
            unbound = body.new_variable("itself", Type(Kind.CALLABLE))
            declared.append(typed(unbound.code, unbound.annotation))
            body.store(scopes.variable[itself], _bound_to_itself(unbound))
        yield Lambda(
            declared, block, "" if isinstance(node, ast.Lambda) else body.names.local(node.name)
        )
        if body.runs_code:
            entries.count_depth(body, node, block, is_direct=not is_entry)
    block += cut


def _bound_to_itself(function: Value) -> Value:
    return method(function, "bind", [function], function.type)


def _default(body: Body, node: ast.expr | None) -> str:
    if node is None:
        return ""
    value = body.value(node)
    if is_constant_expression(body, node):
        return value.code
    if body.program.uses_engine and body.program.is_freeable(value.type):
        # A lambda would take the object for null once it is freed.
        return f"{body.keep(array([value], types.list_of(value.type)), 'default').code}[0]"
    return body.keep(value, "default").code


def lambda_value(body: Body, node: ast.Lambda) -> Value:
    returned = body.type_of(node.body)
    with _closure(body, node, returned) as function:
        if returned.kind is Kind.COROUTINE:
            result = await_value(body, node.body, returned.result)
        else:
            result = body.value(node.body)
        give(body, result)
    signature = body.type_of(node)
    return lambda_of(
        body,
        function,
        replace(signature, kind=Kind.CALLABLE, args=(*signature.args[:-1], returned)),
    )


def nested_function(body: Body, node: syntax.FunctionNode) -> None:
    variable = body.program.scopes.variable[node]
    result = variable.type.result if variable.type.args else types.ANY
    if result.kind is Kind.COROUTINE:
        result = result.result
    with _closure(body, node, result) as function:
        generators.function_body(body, node)
        may_be_none = result.may_be(Kind.NONE, *types.UNKNOWN)
        if not may_be_none and not (body.block and isinstance(body.block[-1], Return)):
            guards.give_up(body, node, "TypeError", "the function ends without a result")
    if node in body.program.scopes.own_name:
        body.store(variable, _bound_to_itself(lambda_of(body, function, variable.type)))
    else:
        body.store(variable, function)
