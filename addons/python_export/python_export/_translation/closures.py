"""Lambdas and nested functions."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript.tree import Lambda, typed
from python_export._translation.body import Body
from python_export._translation.callables import give, inner_function, lambda_of
from python_export._translation.conversions import receive
from python_export._translation.engine_calls import await_value
from python_export._translation.references import is_constant_expression
from python_export._translation.values import Value, method


@contextmanager
def _closure(body: Body, node: syntax.FunctionNode | ast.Lambda, result: Type) -> Iterator[Lambda]:
    """Give a GDScript lambda, whose body is what the caller emits."""
    written = syntax.parameters_of(node.args)
    defaults = [_default(body, default) for _, default in written]
    parameters = [parameter for parameter, _ in written]
    with inner_function(body, result) as block, body.scope(node, parameters) as names:
        declared, optional = [], False
        for parameter, name, default in zip(parameters, names, defaults, strict=True):
            variable = body.program.scopes.variable[parameter]
            optional |= bool(default)
            suffix = f" = {default or body.names.zero(variable.type)}" if optional else ""
            declared.append(typed(name, body.annotation_of(variable)) + suffix)
        if itself := body.program.scopes.own_name.get(node):
            unbound = body.new_variable("itself", Type(Kind.CALLABLE))
            declared.append(typed(unbound.code, unbound.annotation))
            body.store(body.program.scopes.variable[itself], _bound_to_itself(unbound))
        for parameter in parameters:
            # No type is known for the parameters of a lambda that is connected to a signal.
            if body.program.scopes.variable[parameter].type.kind is Kind.ANY:
                receive(body, parameter)
        yield Lambda(declared, block)


def _bound_to_itself(function: Value) -> Value:
    return method(function, "bind", [function], function.type)


def _default(body: Body, node: ast.expr | None) -> str:
    if node is None:
        return ""
    value = body.value(node)
    return value.code if is_constant_expression(body, node) else body.keep(value, "default").code


def lambda_value(body: Body, node: ast.Lambda) -> Value:
    returned = body.type_of(node.body)
    with _closure(body, node, returned) as function:
        if returned.kind is Kind.COROUTINE:
            result = body.finish(await_value(body, node.body, returned.result))
        else:
            result = body.value(node.body)
        give(body, result)
    signature = body.type_of(node)
    return lambda_of(
        body,
        function,
        Type(Kind.CALLABLE, (*signature.args[:-1], returned), labels=signature.labels),
    )


def nested_function(body: Body, node: syntax.FunctionNode) -> None:
    variable = body.program.scopes.variable[node]
    result = variable.type.result if variable.type.args else types.ANY
    if result.kind is Kind.COROUTINE:
        result = result.result
    with _closure(body, node, result) as function:
        body.statements(node.body)
    if node in body.program.scopes.own_name:
        body.store(variable, _bound_to_itself(lambda_of(body, function, variable.type)))
    else:
        body.store(variable, function)
