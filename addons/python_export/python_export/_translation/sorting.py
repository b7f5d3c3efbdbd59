"""`sorted`, `sort`, `min` and `max`."""

import ast
from dataclasses import replace
from functools import partial, reduce

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation import dynamic, guards, loops
from python_export._translation.body import Body, Step
from python_export._translation.bounds import Bounds
from python_export._translation.callables import as_callable
from python_export._translation.comparisons import ordered_natively
from python_export._translation.conversions import SET_ORDER, as_bool, coerce, require_known, truth
from python_export._translation.literals import literal
from python_export._translation.values import NULL, Effect, Value, array, call


def sorted_call(body: Body, node: ast.Call) -> Value:
    items = _items(body, node)
    return _sort(body, node, "PyOrder.sorted", items)


def _items(body: Body, node: ast.Call) -> Value:
    """With a key, a set's order would decide between items whose keys are equal."""
    has_key = syntax.keyword_argument(node, "key") is not None
    if has_key and body.type_of(node.args[0]).may_be(Kind.SET):
        raise RefusalError(
            node, SET_ORDER[0], "It would break the key's ties, so pass `sorted(the_set)`"
        )
    return loops.as_array(body, node.args[0], any_order=not has_key)


def sort_in_place(body: Body, node: ast.Call, receiver: Value) -> Value:
    return _sort(body, node, "PyOrder.sort", receiver)


def _sort(body: Body, node: ast.Call, helper: str, items: Value) -> Value:
    reverse = syntax.keyword_argument(node, "reverse")
    steps: list[Step] = [
        lambda: items,
        partial(_key, body, node, items.type.item),
        lambda: as_bool(truth(body, body.value(reverse))) if reverse else literal(False),
    ]
    items, key, descending = body.in_order(steps)
    compared = items.type.item if key == NULL else key.type.result
    _require_order(node, compared)
    native = literal(ordered_natively(compared))
    return guards.helper(
        body, node, helper, [items, key, descending, native], body.type_of(node), Effect.WRITES
    )


def _key(body: Body, node: ast.Call, item: Type) -> Value:
    written = syntax.keyword_argument(node, "key")
    if written is None or isinstance(written, ast.Constant):
        return NULL
    function = as_callable(body, written, [item], is_kept=False)
    if not function.type.is_vague:
        return function
    wanted = types.union([Type(Kind.CALLABLE, (item, types.ANY)), types.NONE])
    return coerce(body, written, function.as_type(types.ANY), wanted)


def extreme(body: Body, node: ast.Call, name: str) -> Value:
    """Of equal items, Python gives the first."""
    result = body.type_of(node)
    if len(node.args) == 1:
        items = _items(body, node)
    else:
        operands = body.values(node.args)
        joined = types.union(operand.type for operand in operands)
        require_known(node, joined)
        if joined.kind in (Kind.INT, Kind.FLOAT) and not node.keywords:
            return reduce(partial(_of_two, body, name), operands)
        items = array(operands, types.list_of(joined))
        is_mixed = any(each.mixed_in for each in body.program.classes_of(joined))
        result = joined if joined.is_only(*types.NUMBERS) or is_mixed else result
    default = syntax.keyword_argument(node, "default")
    steps: list[Step] = [
        lambda: items,
        partial(_key, body, node, items.type.item),
        lambda: body.value(default) if default else guards.ABSENT,
    ]
    effect = Effect.WRITES if node.keywords else Effect.READS
    passed = body.in_order(steps)
    _require_order(node, items.type.item if passed[1] == NULL else passed[1].type.result)
    if items.type.item.may_be(Kind.BOOL) and result.may_be(Kind.INT):
        result = types.union([result, types.BOOL])
    if items.type.mentions(Kind.ANY):
        found = dynamic.helper(body, node, f"PyOrder.{name}imum", *passed)
        return dynamic.as_expected(body, node, found, result)
    return guards.helper(body, node, f"PyOrder.{name}imum", passed, result, effect)


def _require_order(node: ast.AST, compared: Type) -> None:
    if compared.mentions(Kind.SET):
        raise RefusalError(node, "Ordering sets cannot be exported", "Give a `key`, such as `len`")


def _of_two(body: Body, name: str, first: Value, second: Value) -> Value:
    if first.type.kind is Kind.INT:
        span = Bounds(*map(max if name == "max" else min, first.bounds, second.bounds))
        return replace(call(f"{name}i", [first, second], types.INT), bounds=span, annotation="int")
    # The engine gives its second argument when neither is less, as with NaN or the two zeros.
    first, second = body.shuffleable(first, second)
    return replace(call(f"{name}f", [second, first], types.FLOAT), annotation="float")
