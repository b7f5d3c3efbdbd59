"""Iteration. Ranges, zips, views and generator expressions become plain loops, not objects."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.tree import Block
from python_export._translation import bounds, claims, guards, strays
from python_export._translation.body import Body
from python_export._translation.bounds import EVERY_INT, LARGEST_INT, SIZE
from python_export._translation.conditions import condition
from python_export._translation.conversions import (
    length,
    mixed_in,
    number,
    truth,
    unsupported,
)
from python_export._translation.iteration import (
    Loop,
    cursor,
    deliver,
    iterable,
    over_anything,
    over_array,
    over_keys,
    over_range,
    passing_on,
)
from python_export._translation.literals import literal
from python_export._translation.values import (
    Effect,
    Given,
    Value,
    call,
    item_at,
    member,
    method,
    tuple_value,
    unmarked,
)

_VIEWS = ("keys", "values", "items")
_UNEVEN = f"{guards.REWORDED}zip() arguments differ in length"


def is_lazy(body: Body, node: ast.expr) -> bool:
    """Whether it is written out on the spot, so that a loop needs no object for it."""
    if isinstance(node, ast.Call) and body.reference(node.func) in _ADAPTERS:
        return body.reference(node.func) != "builtins.range"
    return isinstance(node, ast.GeneratorExp) or viewed(body, node) is not None


def item_type(body: Body, node: ast.expr) -> Type:
    given = body.type_of(node)
    return types.STR if mixed_in(body, given) == types.STR else given.item


def each(body: Body, source: ast.expr, loop: Loop) -> None:
    if isinstance(source, ast.GeneratorExp):
        comprehension(body, source, lambda: deliver(body, loop, body.value(source.elt)), loop)
    elif isinstance(source, ast.Call) and (adapter := _ADAPTERS.get(body.reference(source.func))):
        adapter(body, source, loop)
    elif (mapping := viewed(body, source)) and syntax.last_name(source) != "keys":
        _view(body, source, mapping, loop)
    else:
        start = len(body.block)
        items = iterable(body, mapping or source, any_order=loop.any_order)
        if loop.took_set and items.type.may_be(Kind.SET, *types.UNKNOWN):
            (items,) = body.reusable(items)
            test = f"Py.is_set({items.code}) and len({items.code}) > 1"
            body.emit(tree.If(test, [tree.Assign(loop.took_set, "true")]))
        if items.type.may_be_iterator:
            holders = [
                each for each in body.block[start:] if getattr(each, "name", "") == items.code
            ]
            over_anything(body, source, items, loop, items.code if holders else "")
        elif strays.is_doubted(body, items.type):
            _over_doubted(body, source, body.keep(items, "items"), loop)
        elif items.type.may_be(Kind.DICT, Kind.SET, Kind.SEQUENCE):
            over_keys(body, source, body.keep(items, "items"), loop)
        else:
            over_array(body, unmarked(items).code, items.type.item, loop)


def _over_doubted(body: Body, node: ast.AST, items: Value, loop: Loop) -> None:
    def visit(held: Value) -> None:
        deliver(body, loop, strays.item(body, node, items.type, held.as_type(items.type.item)))

    if items.type.is_only(Kind.LIST):
        over_array(body, items.code, types.ANY, passing_on(loop, visit))
    else:
        over_keys(body, node, items, passing_on(loop, visit), types.ANY)


def comprehension(
    body: Body,
    node: syntax.ComprehensionNode,
    innermost: Callable[[], None],
    loop: Loop,
    first: ast.expr | None = None,
) -> None:
    """`first` stands for the first source, if that has been evaluated."""

    def level(depth: int) -> None:
        if depth == len(node.generators):
            innermost()
            return
        clause = node.generators[depth]
        source = first if first and not depth else clause.iter
        may_be_set = body.type_of(source).may_be(Kind.SET, Kind.ANY)
        any_order = loop.any_order and not (
            may_be_set and body.translator.hazards.has_effects(node)
        )
        inside = partial(_filtered, body, clause.ifs, partial(level, depth + 1))
        inner = Loop(lambda _: inside(), clause.target, loop.stop, any_order, loop.took_set)
        each(body, source, inner)
        if depth and loop.stop:
            body.emit(tree.If(loop.stop, [tree.Break()]))

    with body.scope(node):
        level(0)


def as_array(body: Body, source: ast.expr, *, any_order: bool = False, copy: bool = False) -> Value:
    """The items as an array. Without `copy` it may be the source itself."""
    result = types.list_of(item_type(body, source))
    if (mapping := viewed(body, source)) and syntax.last_name(source) != "items":
        return method(body.value(mapping), syntax.last_name(source), [], result)
    if is_lazy(body, source):
        items = body.keep(Value("[]", result), "items")
        each(body, source, Loop(partial(append, body, items), any_order=any_order))
        return items
    value = unmarked(iterable(body, source, any_order=any_order))
    if value.type.is_only(Kind.DICT, Kind.SET):
        return method(value, "keys", [], result)
    if value.type.may_be_iterator:
        passed = [value, literal(any_order)]
        value = guards.helper(body, source, "PyIter.items", passed, result, Effect.WRITES)
        if not result.item.is_vague:
            wanted = Type(Kind.SEQUENCE, result.args)
            value = claims.claimed(body, source, value, wanted).as_type(result)
    elif not value.type.is_only(Kind.LIST, Kind.TUPLE):
        value = call("Py.items", [value], result, Effect.READS)
    is_new = isinstance(source, ast.List | ast.ListComp)
    return method(value, "duplicate", [], result) if copy and not is_new else value.as_type(result)


def reversible(body: Body, source: ast.expr) -> Value:
    if is_lazy(body, source) or not body.type_of(source).may_be(
        Kind.INSTANCE, Kind.LAZY, *types.UNKNOWN
    ):
        return as_array(body, source)
    result = types.list_of(item_type(body, source))
    return guards.helper(
        body, source, "PyIter.reversible", [body.value(source)], result, Effect.WRITES
    )


def append(body: Body, items: Value, item: Value) -> None:
    """Add to a list that nothing else has yet."""
    body.emit(tree.Evaluate(method(items, "append", [item], types.NONE).code))


def apply(body: Body, function: ast.expr, *arguments: Value, result: Type | None = None) -> Value:
    """Call what an expression names, be it a built-in, a class, a method or a lambda."""
    node = ast.Call(function, [Given(argument, function) for argument in arguments], [])
    callee = body.type_of(function)
    body.program.known_types[node] = result or callee.result
    return body.value(ast.copy_location(node, function))


def _filtered(body: Body, tests: Sequence[ast.expr], inside: Callable[[], None]) -> None:
    if not tests:
        inside()
        return
    with body.when(condition(body, tests[0])):
        _filtered(body, tests[1:], inside)


def viewed(body: Body, source: ast.expr) -> ast.expr | None:
    """The dict in `d.keys()`, `d.values()` or `d.items()`."""
    match source:
        case ast.Call(ast.Attribute(mapping, name)) if name in _VIEWS:
            return mapping if body.type_of(mapping).is_only(Kind.DICT) else None
    return None


def _view(body: Body, source: ast.expr, mapping: ast.expr, loop: Loop) -> None:
    held = body.value(mapping)
    if (
        not held.cheap
        or held.effect > Effect.NONE
        or syntax.last_name(mapping) in syntax.stored_names(loop.statements)
    ):
        held = body.keep(held, "dict")

    def visit(key: Value) -> None:
        value = item_at(held, key.code, held.type.result, Effect.READS)
        value = strays.item(body, source, held.type, value)
        deliver(
            body, loop, tuple_value([key, value]) if syntax.last_name(source) == "items" else value
        )

    over_keys(body, source, held, passing_on(loop, visit))


def _enumerate(body: Body, node: ast.Call, loop: Loop) -> None:
    source, *rest = [*node.args, *(keyword.value for keyword in node.keywords)]
    if rest and not isinstance(rest[0], ast.Constant | ast.Name | Given):
        source = Given(body.pin(body.value(source)), source)
    start = guards.whole(body, node, number(body, body.value(rest[0]))) if rest else literal(0)
    span = bounds.of_operation(start.bounds, "+", SIZE)
    if not span.within(EVERY_INT):
        start = body.keep(start)
        limit = LARGEST_INT - SIZE.high
        guards.stop_if(
            body,
            node,
            f"{start.code} > {limit}",
            "OverflowError",
            "the count is too large for a build",
        )
    counter = body.keep(Value(f"{start.atom} - 1" if rest else "-1", types.INT), "count")

    def visit(item: Value) -> None:
        body.emit(tree.Assign(counter.code, "1", "+"))
        deliver(body, loop, tuple_value([replace(counter, bounds=span.clipped), item]))

    each(body, source, replace(passing_on(loop, visit), any_order=False))


def _zip(body: Body, node: ast.Call, loop: Loop) -> None:
    match node.args:
        case [ast.Starred(rows)]:
            passed = [as_array(body, rows), literal(_is_strict(node))]
            column = Type(Kind.TUPLE, (item_type(body, rows).item,))
            columns = guards.helper(body, node, "PyList.transposed", passed, types.OBJECT)
            over_array(body, columns.code, column, loop)
        case sources:
            _zipped(body, node, sources, lambda row: deliver(body, loop, tuple_value(row)), loop)


def _zipped(
    body: Body,
    node: ast.Call,
    sources: Sequence[ast.expr],
    visit: Callable[[list[Value]], None],
    loop: Loop,
) -> None:
    if not sources:
        return
    if any(needs_cursor(body, source) for source in sources):
        _in_step(body, node, sources, visit)
        return
    arrays = [body.keep(as_array(body, source), "items") for source in sources]
    sizes = [length(body, node, array) for array in arrays]
    shortest, longest = (_folded(name, sizes) for name in ("mini", "maxi"))

    def at(index: Value) -> None:
        visit([_item_of(body, node, array, index) for array in arrays])

    changes = body.changes
    statement = over_array(body, shortest, types.INT, passing_on(loop, at))
    is_strict = _is_strict(node)
    if body.changes != changes or is_strict:
        # The lists may grow or shrink, so the end is looked for before each item.
        index = statement.variable
        ending: Block = [tree.Break()]
        if is_strict:
            failure = guards.stopping(body, node, "ValueError", _UNEVEN)
            ending.insert(0, guards.guard(body, f"{index} < {longest}", failure))
        statement.items = str(LARGEST_INT)
        statement.body.insert(0, tree.If(f"{index} >= {shortest}", ending))


def _item_of(body: Body, node: ast.AST, array: Value, index: Value) -> Value:
    value = item_at(array, index.code, array.type.item, Effect.READS)
    return strays.item(body, node, array.type, value)


def needs_cursor(body: Body, source: ast.expr) -> bool:
    """Whether taking all its items beforehand could show, or never end."""
    if not is_lazy(body, source):
        given = body.type_of(source)
        return given.may_be_iterator and given.kind is not Kind.CLASS
    inner = (each for each in syntax.walk(source)[1:] if isinstance(each, ast.expr))
    return body.translator.hazards.has_effects(source) or any(
        body.type_of(each).may_be(Kind.LAZY, Kind.INSTANCE, Kind.SEQUENCE, *types.UNKNOWN)
        for each in inner
    )


def _in_step(
    body: Body, node: ast.Call, sources: Sequence[ast.expr], visit: Callable[[list[Value]], None]
) -> None:
    cursors = [cursor(body, source) for source in sources]
    row = []
    with body.aside() as block:
        for held, source in zip(cursors, sources, strict=True):
            with body.when(Value(f"not {held.code}.advance()", types.BOOL)):
                guards.check(body, node)
                if _is_strict(node):
                    others = [f"{each.code}.advance()" for each in cursors[1:]]
                    test = " or ".join(others or ["false"]) if held is cursors[0] else "true"
                    guards.stop_if(body, node, test, "ValueError", _UNEVEN)
                body.emit(tree.Break())
            item = body.keep(member(held, "item", types.ANY), "item")
            row.append(claims.claimed(body, node, item, item_type(body, source), deep=False))
        visit(row)
    body.changes += 1
    body.emit(tree.While("true", block))


def _folded(function: str, operands: list[Value]) -> str:
    return reduce(lambda first, second: call(function, [first, second], types.INT), operands).code


def _is_strict(node: ast.Call) -> bool:
    written = syntax.keyword_argument(node, "strict")
    if written and not isinstance(written, ast.Constant):
        raise unsupported(node, "A `strict` that is not a constant", "Write True or False")
    return syntax.flag(node, "strict")


def _reversed(body: Body, node: ast.Call, loop: Loop) -> None:
    array = body.keep(reversible(body, node.args[0]), "items")

    def at(index: Value) -> None:
        deliver(body, loop, _item_of(body, node, array, index))

    changes = body.changes
    indexes = f"range({array.code}.size() - 1, -1, -1)"
    statement = over_array(body, indexes, types.INT, passing_on(loop, at))
    if body.changes != changes:
        statement.body.insert(
            0, tree.If(f"{statement.variable} >= {array.code}.size()", [tree.Break()])
        )


def _evaluated_once(body: Body, function: ast.expr) -> ast.expr:
    if isinstance(function, ast.Name | ast.Attribute | ast.Constant):
        return function
    return Given(body.keep(body.value(function), "function"), function)


def _map(body: Body, node: ast.Call, loop: Loop) -> None:
    function, sources = _evaluated_once(body, node.args[0]), node.args[1:]

    def visit(items: list[Value]) -> None:
        result, wanted = apply(body, function, *items), item_type(body, node)
        deliver(body, loop, result if result.type.may_be(Kind.ANY) else result.as_type(wanted))

    if len(sources) == 1:
        each(body, sources[0], passing_on(loop, lambda item: visit([item])))
    else:
        _zipped(body, node, sources, visit, loop)


def _filter(body: Body, node: ast.Call, loop: Loop) -> None:
    function, given = _evaluated_once(body, node.args[0]), body.type_of(node.args[0])
    if given.kind is Kind.UNION and given.may_be(Kind.NONE):
        raise unsupported(node, "`filter` by what may be None", "Use a comprehension")

    def visit(item: Value) -> None:
        (item,) = body.reusable(item)
        verdict = item if given.kind is Kind.NONE else apply(body, function, item)
        with body.when(truth(body, verdict)):
            deliver(body, loop, item.as_type(item_type(body, node)))

    each(body, node.args[1], passing_on(loop, visit))


def _iter(body: Body, node: ast.Call, loop: Loop) -> None:
    if len(node.args) > 1:
        raise unsupported(node, "`iter` with a sentinel", "Write a `while` loop")
    each(body, node.args[0], loop)


_ADAPTERS: dict[str, Callable[[Body, ast.Call, Loop], None]] = {
    "builtins.range": over_range,
    "builtins.enumerate": _enumerate,
    "builtins.zip": _zip,
    "builtins.reversed": _reversed,
    "builtins.map": _map,
    "builtins.filter": _filter,
    "builtins.iter": _iter,
}
