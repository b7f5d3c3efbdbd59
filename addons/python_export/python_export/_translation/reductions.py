"""Built-ins that boil an iterable down to one value, as loops that stop as early as Python's."""

import ast
import sys
from dataclasses import replace
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind
from python_export._gdscript import tree
from python_export._translation import dynamic, guards, loops
from python_export._translation.body import Body, assignment
from python_export._translation.conversions import (
    mixed_in,
    number,
    require_known,
    truth,
    unsupported,
)
from python_export._translation.iteration import Loop
from python_export._translation.literals import literal
from python_export._translation.operators import binary
from python_export._translation.values import Value, negation

# The compiler runs on the CPython that runs the scripts in the editor.
_SUM_IS_COMPENSATED = sys.version_info >= (3, 12)


def any_or_all(body: Body, node: ast.Call, wanted: bool) -> Value:
    """Look for an item whose truth is `wanted`."""
    found = body.accumulator(literal(False), "found" if wanted else "failed")

    def visit(item: Value) -> None:
        test = truth(body, item)
        test = test if wanted else negation(test)
        body.emit(tree.If(test.code, [tree.Assign(found.code, "true"), tree.Break()]))

    loops.each(body, node.args[0], Loop(visit, stop=found.code, any_order=True))
    return found if wanted else negation(found)


def total(body: Body, node: ast.Call, operation: ast.operator) -> Value:
    """`sum` or `math.prod`."""
    source, *start = [*node.args, *(keyword.value for keyword in node.keywords)]
    operands = types.union([loops.item_type(body, source), *map(body.type_of, start)])
    require_known(node, operands)
    is_of_floats = operands.may_be(Kind.FLOAT) and not operands.may_be(Kind.INT)
    may_round = operands.may_be(Kind.FLOAT, *types.UNKNOWN)
    inside = (body.type_of(each) for each in syntax.walk(source) if isinstance(each, ast.expr))
    may_take_set = any(each.may_be(Kind.SET, *types.UNKNOWN) for each in inside)
    is_watched = may_round and may_take_set and not is_of_floats
    took_set = body.accumulator(literal(False), "took_set").code if is_watched else ""
    loop = Loop(lambda _: None, any_order=not is_of_floats, took_set=took_set)
    if isinstance(operation, ast.Add) and _SUM_IS_COMPENSATED and may_round:
        result = _compensated(body, node, loop)
    else:
        result = _running(body, node, operation, operands, loop)
    if took_set:
        with body.when(Value(f"{took_set} and typeof({result.code}) != TYPE_INT", types.BOOL)):
            guards.give_up(body, node, "TypeError", "a build needs sorted(...) around this set")
    return result


def _compensated(body: Body, node: ast.Call, loop: Loop) -> Value:
    source, *start = [*node.args, *(keyword.value for keyword in node.keywords)]
    items = body.keep(Value("[]", types.list_of(types.ANY)), "items")
    loops.each(body, source, replace(loop, visit=partial(loops.append, body, items)))
    first = body.value(start[0]) if start else literal(0)
    value = dynamic.helper(body, node, "PyAny.compensated_sum", items, first)
    return dynamic.as_expected(body, node, value, body.type_of(node).widened())


def _running(
    body: Body, node: ast.Call, operation: ast.operator, operands: types.Type, loop: Loop
) -> Value:
    source, *start = [*node.args, *(keyword.value for keyword in node.keywords)]
    if not start and (operands.may_be(*types.INDEXED) or mixed_in(body, operands) == types.STR):
        raise unsupported(
            node, f"`{syntax.last_name(node)}` of {operands}", "Pass a `start` of that type"
        )
    neutral = literal(int(isinstance(operation, ast.Mult)))
    initial = body.value(start[0]) if start else neutral
    if isinstance(operation, ast.Add) and initial.type.may_be(Kind.STR, Kind.BYTES, *types.UNKNOWN):
        held = dynamic.boxed(body, node, initial)
        test = f"typeof({held.code}) in [TYPE_STRING, TYPE_PACKED_BYTE_ARRAY]"
        guards.stop_if(body, node, test, "TypeError", f"{guards.REWORDED}sum() can't sum texts")
        initial = held.as_type(initial.type)
    is_open = operands.is_vague or initial.type.may_be(Kind.BOOL)  # With no items it stays a bool.
    initial = initial if is_open else number(body, initial)
    running = body.type_of(node).widened() if start or operands.may_be(Kind.FLOAT) else types.INT
    if any(not each.mixed_in for each in body.program.classes_of(operands)) and not start:
        running = types.union([body.type_of(node), types.INT])
    running = types.ANY if is_open else running
    result = body.keep(Value(initial.code, running, effect=initial.effect), "total")

    def visit(item: Value) -> None:
        body.emit(assignment(result.code, binary(body, node, operation, result, item, result.type)))

    any_order = loop.any_order and result.type.is_only(*types.NUMBERS, Kind.ANY)
    loops.each(body, source, replace(loop, visit=visit, any_order=any_order))
    return result


def first(body: Body, node: ast.Call) -> Value:
    """`next`. An iterator that is made on the spot becomes a loop."""
    source, *default = node.args
    if not loops.is_lazy(body, source) or syntax.last_name(source) == "iter":
        passed = [*body.values(node.args), guards.ABSENT][:2]
        value = dynamic.helper(body, node, "PyIter.next", *passed)
        return dynamic.as_expected(body, node, value, body.type_of(node))
    result = body.new_variable("first", body.type_of(node))
    body.declare(result, body.value(default[0]).code if default else "")
    found = body.accumulator(literal(False), "found")

    def visit(item: Value) -> None:
        body.emit(
            tree.Assign(result.code, item.code), tree.Assign(found.code, "true"), tree.Break()
        )

    loops.each(body, source, Loop(visit, stop=found.code))
    if not default:
        guards.stop_if(body, node, negation(found), "StopIteration")
    return result
