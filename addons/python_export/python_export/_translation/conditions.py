"""`and`, `or`, `not` and `x if c else y`: expressions that evaluate only some operands."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from python_export._analysis import types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.tree import Block
from python_export._translation import bounds
from python_export._translation.body import Body
from python_export._translation.conversions import as_bool, coerce, truth
from python_export._translation.values import NULL, Value, all_of, any_of, choose, negation


def condition(body: Body, node: ast.expr) -> Value:
    """Translate an expression of which only the truth matters."""
    match node:
        case ast.BoolOp(operation, [first, *others]):
            word = "and" if isinstance(operation, ast.And) else "or"
            result = condition(body, first)
            for other in others:
                result = short_circuit(body, result, partial(condition, body, other), word)
            return result
        case ast.UnaryOp(ast.Not(), operand):
            return negation(condition(body, operand))
    return truth(body, body.value(node))


def short_circuit(body: Body, left: Value, right: Callable[[], Value], word: str) -> Value:
    """Join two conditions. If the right one needs statements, they run only when they should."""
    with body.aside() as block:
        second = right()
    if not block:
        return all_of([left, second]) if word == "and" else any_of([left, second])
    holds = body.accumulator(as_bool(left), "holds")
    test = holds if word == "and" else negation(holds)
    body.emit(tree.If(test.code, [*block, tree.Assign(holds.code, as_bool(second).code)]))
    return holds


def boolean_operation(body: Body, node: ast.BoolOp) -> Value:
    """Python gives one of the operands, where GDScript would give a bool."""
    if all(_is_bool(body, operand) for operand in node.values):
        return condition(body, node)
    return _operand_chain(body, node, node.values)


def _is_bool(body: Body, node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(_is_bool(body, operand) for operand in node.values)
    return body.type_of(node).kind is Kind.BOOL


def _operand_chain(body: Body, node: ast.BoolOp, operands: list[ast.expr]) -> Value:
    first = body.value(operands[0])
    if len(operands) == 1:
        return first
    (first,) = body.reusable(first)
    branches = [lambda: first, lambda: _operand_chain(body, node, operands[1:])]
    if isinstance(node.op, ast.And):
        branches.reverse()
    return _select(body, node, truth(body, first), *branches)


def conditional(body: Body, node: ast.IfExp) -> Value:
    test = condition(body, node.test)
    return _select(
        body, node, test, partial(body.value, node.body), partial(body.value, node.orelse)
    )


def _select(body: Body, node: ast.expr, test: Value, *branches: Callable[[], Value]) -> Value:
    outcomes = []
    for branch in branches:
        with body.aside() as block:
            outcomes.append((block, branch()))
    result = _joined_type(body, node, [value for _, value in outcomes])

    def fit(block: Block, value: Value) -> Value:
        with body.aside() as more:
            if body.program.classes_of(value.type) or value.type.may_be(Kind.ANY):
                value = coerce(body, node, value, result)
        block += more
        return value

    first, second = (fit(*outcome) for outcome in outcomes)
    first_block, second_block = (block for block, _ in outcomes)
    span = bounds.spanning([first.bounds, second.bounds])
    if not first_block and not second_block:
        return replace(choose(test, first, second, result), bounds=span)
    if first == second == NULL:
        body.emit(tree.If(test.code, first_block, second_block))
        return NULL
    variable = body.new_variable("result", result)
    if any(each.type.may_be(Kind.NONE, Kind.NEVER) for each in (first, second)):
        variable = replace(variable, annotation="")
    body.declare(variable)
    first_block.append(tree.Assign(variable.code, first.code))
    second_block.append(tree.Assign(variable.code, second.code))
    body.emit(tree.If(test.code, first_block, second_block))
    return replace(variable, bounds=span)


def _joined_type(body: Body, node: ast.expr, values: list[Value]) -> Type:
    """mypy's type, except that it would call `1 if c else True` an int."""
    inferred = body.type_of(node)
    actual = types.union(value.type for value in values)
    if inferred.kind is Kind.ANY or actual.is_only(*types.NUMBERS):
        return actual
    return types.union([inferred, *(each for each in actual.options if each.kind in types.NUMBERS)])
