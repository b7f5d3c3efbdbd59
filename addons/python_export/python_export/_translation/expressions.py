"""Hand each kind of expression to the stage that translates it."""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.constants import constant_value
from python_export._analysis.types import Kind
from python_export._translation import (
    chains,
    closures,
    conditions,
    displays,
    formatting,
    generators,
    operators,
    polynomials,
    references,
    strays,
)
from python_export._translation.awaits import await_value
from python_export._translation.body import Body
from python_export._translation.bounds import LARGEST_INT, SMALLEST_INT
from python_export._translation.callables import as_callable, needs_wrapper, of_any_arity
from python_export._translation.calls import translate_call
from python_export._translation.comparisons import comparison
from python_export._translation.conversions import unsupported
from python_export._translation.literals import literal
from python_export._translation.loops import is_lazy
from python_export._translation.subscripts import subscript
from python_export._translation.targets import assign
from python_export._translation.values import NULL, Value


def translate_expression(body: Body, node: ast.expr) -> Value:
    value = _translate(body, node)
    return strays.whole(body, node, value) if body.translator.hazards.has_strays else value


def _translate(body: Body, node: ast.expr) -> Value:
    match node:
        case ast.Constant():
            return _constant(node)
        case ast.Name() | ast.Attribute() if _is_library_function(body, node):
            given = body.type_of(node)
            has_defaults = given.required < len(given.labels)
            if given.args == (types.OBJECT,) or given.name == types.VARIADIC or has_defaults:
                return of_any_arity(body, node)
            return as_callable(body, node, given.args[:-1])
        case ast.Name():
            return references.name(body, node)
        case ast.Attribute():
            return references.attribute(body, node)
        case ast.Subscript():
            return subscript(body, node)
        case ast.Call():
            return _call(body, node)
        case ast.BinOp() | ast.UnaryOp(ast.USub()) if _fits_only_in_the_end(body, node):
            return literal(constant_value(body.program, node) or 0)
        case ast.BinOp() if polynomials.is_polynomial(body, node):
            return polynomials.polynomial(body, node)
        case ast.BinOp(left, operation, right):
            first, second = body.values([left, right])
            return operators.binary(body, node, operation, first, second, body.type_of(node))
        case ast.UnaryOp(ast.Not()):
            return conditions.condition(body, node)
        case ast.UnaryOp():
            return operators.unary(body, node, body.value(node.operand))
        case ast.Compare():
            return comparison(body, node)
        case ast.BoolOp():
            return conditions.boolean_operation(body, node)
        case ast.IfExp():
            return conditions.conditional(body, node)
        case ast.JoinedStr():
            return formatting.f_string(body, node)
        case ast.Lambda():
            return closures.lambda_value(body, node)
        case ast.Await(awaited):
            return await_value(body, awaited, body.type_of(node))
        case ast.NamedExpr(target, value):
            result = body.keep(body.value(value))
            assign(body, target, result)
            return result
    return _container(body, node)


def _is_library_function(body: Body, node: ast.expr) -> bool:
    return body.type_of(node).kind is Kind.CALLABLE and needs_wrapper(body, node)


def _fits_only_in_the_end(body: Body, node: ast.expr) -> bool:
    """Such as `2**63 - 1`, or the least int, whose magnitude alone is too large."""
    whole = constant_value(body.program, node)
    if not isinstance(whole, int | float) or _is_too_large(whole):
        return False
    parts = (each for each in syntax.walk(node) if isinstance(each, ast.expr))
    return any(_is_too_large(constant_value(body.program, each)) for each in parts)


def _is_too_large(constant: object) -> bool:
    return isinstance(constant, int) and not SMALLEST_INT <= constant <= LARGEST_INT


def _container(body: Body, node: ast.expr) -> Value:
    match node:
        case ast.List():
            return chains.linked(body, node, displays.list_display(body, node))
        case ast.Tuple():
            return chains.linked(body, node, displays.tuple_display(body, node))
        case ast.Set():
            return displays.set_display(body, node)
        case ast.Dict():
            return chains.linked(body, node, displays.dict_display(body, node))
        case ast.ListComp() | ast.SetComp() | ast.DictComp():
            return displays.comprehension(body, node)
        case ast.GeneratorExp():
            return generators.kept_iterator(body, node)
        case ast.Yield():
            return generators.yield_value(body, node)
        case ast.YieldFrom():
            return generators.yield_from(body, node)
    raise unsupported(node, f"`{ast.unparse(node)}` here")


def _constant(node: ast.Constant) -> Value:
    match node.value:
        case None:
            return NULL
        case bytes(content):
            return Value(f"PackedByteArray({list(content)})", types.BYTES)
        case int(constant) if constant > LARGEST_INT:
            raise unsupported(
                node, "An integer of more than 64 bits", "Use a smaller number or a float"
            )
        case bool() | int() | float() | str() as constant:
            return literal(constant)
    raise unsupported(node, f"`{ast.unparse(node)}` as a value", "Use None")


def _call(body: Body, node: ast.Call) -> Value:
    if is_lazy(body, node) and body.reference(node.func):
        return generators.kept_iterator(body, node)
    if body.type_of(node).kind is Kind.COROUTINE and node not in body.awaited:
        raise unsupported(
            node, "A coroutine that is not awaited at once", "Write `await` or `start(...)`"
        )
    return body.finish(translate_call(body, node))
