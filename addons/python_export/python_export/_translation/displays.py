"""Lists, tuples, sets and dicts, written out or as comprehensions."""

import ast
from collections.abc import Sequence
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.set_order import loses_order
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import guards, loops
from python_export._translation.body import Body
from python_export._translation.callables import as_callable
from python_export._translation.conversions import coerce
from python_export._translation.iteration import Loop
from python_export._translation.keys import is_mixed, is_plain, key, stored_key
from python_export._translation.literals import literal
from python_export._translation.values import (
    Effect,
    Given,
    Level,
    Value,
    array,
    call,
    effect_of,
    item_at,
    method,
    tuple_value,
    unmarked,
)

# A tuple in one of these is needed as a whole, and not only for its items.
_KEEPING = ast.List | ast.ListComp | ast.Call | ast.Return | ast.Yield
EMPTY_SET = Value("PySet.empty()", Type(Kind.SET, (types.ANY,)))


def fitted(body: Body, node: ast.expr, expected: Type) -> Value:
    """Translate an expression for a place that declares a type."""
    wanted = expected.without_none
    is_function = wanted.kind is Kind.CALLABLE
    if is_function and (wanted.name == types.VARIADIC or wanted.required < len(wanted.labels)):
        value = body.value(node)
        is_object = value.type.may_be(Kind.CLASS, Kind.INSTANCE)
        return coerce(body, node, value.as_type(types.ANY) if is_object else value, expected)
    value = as_callable(body, node, wanted.args[:-1]) if is_function else body.value(node)
    return coerce(body, node, value, expected)


def _keyed(body: Body, node: ast.expr, expected: Type, table: Value | None = None) -> Value:
    return stored_key(body, node, body.value(node), expected, table)


def _may_have_twins(body: Body, keys: Sequence[ast.expr | None], declared: Type) -> bool:
    """Whether each key has to be compared with those before it."""
    are_plain = all(each and is_plain(body.type_of(each)) for each in keys)
    return is_mixed(body, declared) and not are_plain


def _has_star(items: Sequence[ast.expr]) -> bool:
    return any(isinstance(item, ast.Starred) for item in items)


def list_display(body: Body, node: ast.List | ast.Tuple | ast.Set) -> Value:
    result = body.type_of(node)
    if result.kind is Kind.ANY:  # mypy gives no type to a display that is unpacked at once.
        result = types.list_of(types.ANY)
    if not _has_star(node.elts):
        return array(
            body.in_order(partial(fitted, body, item, result.item) for item in node.elts), result
        )
    items = body.keep(Value("[]", types.list_of(result.item)), "items")
    for item in node.elts:
        if isinstance(item, ast.Starred):
            more = loops.as_array(body, item.value, any_order=isinstance(node, ast.Set))
            body.run(method(items, "append_array", [more], types.NONE))
        else:
            loops.append(body, items, fitted(body, item, result.item))
    return items.as_type(result)


def tuple_display(body: Body, node: ast.Tuple) -> Value:
    if _has_star(node.elts):
        given = body.type_of(node)
        result = given if given.kind is Kind.TUPLE else Type(Kind.TUPLE, (types.OBJECT,))
        return call("Py.tuple", [list_display(body, node)], result)
    value = tuple_value(body.values(node.elts))
    if not isinstance(syntax.parent(node), _KEEPING) or not _runs_often(node):
        return value
    made = body.keep(unmarked(value), "tuple")  # This takes a third of the time of a helper's call.
    body.emit(tree.Evaluate(f"{made.code}.make_read_only()"))
    return made


def _runs_often(node: ast.AST | None) -> bool:
    """Unlike a table in a module's or a class's body, which is better kept short."""
    while node and not isinstance(node, syntax.FunctionNode | ast.arguments | ast.Raise):
        node = syntax.parent(node)
    return isinstance(node, syntax.FunctionNode)


def set_display(body: Body, node: ast.Set) -> Value:
    result = body.type_of(node)
    if _has_star(node.elts) or _may_have_twins(body, node.elts, result.item):
        listed = Given(list_display(body, node).as_type(types.list_of(result.item)), node)
        return as_set(body, listed, result.item, copy=True)
    items = body.in_order(partial(_keyed, body, item, result.item) for item in node.elts)
    return call("PySet.of", [array(items, result)], result)


def dict_display(body: Body, node: ast.Dict) -> Value:
    result = body.type_of(node)
    if not _is_literal(node) or _may_have_twins(body, node.keys, result.item):
        mapping = body.keep(Value("{}", result), "dict")
        for written_key, value in zip(node.keys, node.values, strict=True):
            if written_key is None:
                more = as_dict(body, value, result)
                guards.helper(
                    body, node, "PyDict.update", [mapping, more], types.NONE, Effect.WRITES
                )
            else:
                _store(body, mapping, written_key, value)
        return mapping
    steps = []
    for written_key, value in zip(filter(None, node.keys), node.values, strict=True):
        steps += [
            partial(_keyed, body, written_key, result.item),
            partial(fitted, body, value, result.result),
        ]
    parts = body.in_order(steps)
    codes = [part.at(Level.TERNARY) for part in parts]
    pairs = ", ".join(f"{k}: {v}" for k, v in zip(codes[::2], codes[1::2], strict=True))
    return Value(f"{{{pairs}}}", result, effect=effect_of(parts))


def _is_literal(node: ast.Dict) -> bool:
    """GDScript has no `**`, and refuses a constant key that is given twice."""
    written = [ast.dump(each) for each in node.keys if each]
    return len(set(written)) == len(node.keys)


def _store(body: Body, mapping: Value, written_key: ast.expr, value: ast.expr) -> None:
    steps = [
        partial(_keyed, body, written_key, mapping.type.item, mapping),
        partial(fitted, body, value, mapping.type.result),
    ]
    index, item = body.in_order(steps, shuffled=True)
    _put(body, mapping, index, item)


def _put(body: Body, mapping: Value, index: Value, item: Value) -> None:
    body.emit(tree.Assign(f"{mapping.code}[{index.code}]", item.code))


def comprehension(body: Body, node: ast.ListComp | ast.SetComp | ast.DictComp) -> Value:
    declared = body.type_of(node)
    is_list = isinstance(node, ast.ListComp)
    empty = "[]" if is_list else "{}" if isinstance(node, ast.DictComp) else EMPTY_SET.code
    result = body.keep(Value(empty, declared), declared.kind.name.lower())

    def add() -> None:
        if isinstance(node, ast.DictComp):
            _store(body, result, node.key, node.value)
        elif is_list:
            loops.append(body, result, fitted(body, node.elt, declared.item))
        else:
            _put(body, result, _keyed(body, node.elt, declared.item, result), literal(True))

    any_order = isinstance(node, ast.SetComp) or (is_list and loses_order(body.program, node))
    loops.comprehension(body, node, add, Loop(lambda _: None, any_order=any_order))
    return result


def as_set(
    body: Body, source: ast.expr, item: Type, *, copy: bool = False, is_stored: bool = True
) -> Value:
    """The items of any iterable as a set's keys. Without `copy` it may be the source itself."""
    result, given = Type(Kind.SET, (item,)), body.type_of(source)
    if given.is_only(Kind.SET):
        value = body.value(source)
        return method(value, "duplicate", [], result) if copy else value
    empty = EMPTY_SET.code if copy else "{}"  # An intersection asks whether it was given a set.
    if given.may_be(Kind.SET, *types.UNKNOWN) and not copy:
        source = Given(body.keep(body.value(source)), source)
        empty = f"{EMPTY_SET.code} if Py.is_set({source.value.code}) else {{}}"
    items = body.keep(Value(empty, result), "set")

    def add(value: Value) -> None:
        made = (stored_key if is_stored else key)(body, source, value, item, items)
        _put(body, items, made, literal(True))

    loops.each(body, source, Loop(add, any_order=True))
    return items


def as_dict(body: Body, source: ast.expr, result: Type) -> Value:
    """A dict as it is, or pairs as a new dict."""
    if body.type_of(source).is_only(Kind.DICT):
        return body.value(source)
    if not loops.item_type(body, source).fixed:
        made = guards.helper(
            body,
            source,
            "PyAny.mapping",
            [body.value(source)],
            Type(Kind.DICT, (types.ANY, types.ANY)),
            Effect.WRITES,
        )
        return coerce(body, source, made, result)
    mapping = body.keep(Value("{}", result), "dict")

    def add(pair: Value) -> None:
        if pair.parts is None:
            (pair,) = body.reusable(pair)
        first, second = pair.parts or (
            item_at(pair, 0, result.item),
            item_at(pair, 1, result.result),
        )
        index, item = body.shuffleable(
            *body.in_order(
                [
                    partial(stored_key, body, source, first, result.item, mapping),
                    partial(coerce, body, source, second, result.result),
                ]
            )
        )
        _put(body, mapping, index, item)

    loops.each(body, source, Loop(add))
    return mapping
