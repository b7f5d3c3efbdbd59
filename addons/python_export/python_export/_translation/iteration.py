"""One loop over one source: an array, a dict, a range or an iterator."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Class, Flavour
from python_export._analysis.scopes import bound_name
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.guards import drop_index_guards, end_each_pass_with
from python_export._problems import RefusalError
from python_export._translation import bounds, claims, guards
from python_export._translation.body import Body
from python_export._translation.bounds import EVERY_INT, Bounds
from python_export._translation.conversions import (
    SET_ORDER,
    number,
    plain,
    require_known,
)
from python_export._translation.literals import literal
from python_export._translation.values import (
    Effect,
    Given,
    Value,
    call,
    member,
)

ENUM_MEMBERS = "__in_order__"


ENUM_NAMES = "__members__"


@dataclass(frozen=True)
class Loop:
    """What to do with each item."""

    visit: Callable[[Value], None]
    target: ast.expr | None = None
    """Where Python puts the item. If given, it is assigned before `visit` runs."""
    stop: str = ""
    """A variable that `visit` sets before it breaks, so that nested loops can end too."""
    any_order: bool = False
    """Whether the result is the same in every order, so that a set may be iterated."""
    took_set: str = ""
    """A variable to set if it goes through a set, where only the result shows if it could."""
    statements: Sequence[ast.stmt] = ()
    """The loop's body, to see what it assigns."""


def cursor(body: Body, source: ast.expr) -> Value:
    """A variable with a `PyIter.Iterator` over anything."""
    items = iterable(body, source, any_order=False)
    return guards.helper(body, source, "PyIter.of", [items], types.ANY, Effect.WRITES)


def iterable(body: Body, source: ast.expr, *, any_order: bool) -> Value:
    """Something that GDScript's `for` goes through as Python's does."""
    value = plain(body, body.value(source))
    require_known(source, value.type)
    named = body.program.class_of(value.type.item) if value.type.kind is Kind.CLASS else None
    if isinstance(named, Class) and named.flavour is Flavour.ENUM:
        return Value(f"{value.atom}.{ENUM_MEMBERS}", types.list_of(named.type), cheap=True)
    if value.type.may_be(Kind.SET) and not any_order:
        raise RefusalError(source, *SET_ORDER)
    return value


def over_anything(body: Body, node: ast.AST, items: Value, loop: Loop, holder: str) -> None:
    """Nothing has vouched for the items that an iterator will give, so each is looked at."""
    item = items.type.item

    def visit(held: Value) -> None:
        deliver(body, loop, claims.claimed(body, node, held, item, deep=False))

    body.changes += 1
    if items.type.kind is Kind.LAZY:
        source = guards.helper(body, node, "PyIter.of", [items], types.ANY, Effect.WRITES)
        with body.aside() as block:
            visit(body.keep(member(source, "item", types.ANY), "item"))
        body.emit(tree.While(f"{source.code}.advance()", block))
    else:
        source = body.keep(items.as_type(types.ANY), "items")
        with body.when(Value(f"{source.code} is not Array", types.BOOL)):
            passed = [source, literal(loop.any_order)]
            body.assign(
                source, guards.helper(body, node, "PyIter.over", passed, types.ANY, Effect.WRITES)
            )
        over_array(body, source.code, types.ANY, passing_on(loop, visit))
    # As in CPython, a generator that the loop has left early ends here.
    is_untyped = bool(holder) and items.annotation == ""
    body.emit(*(tree.Assign(each, "null") for each in (source.code, *[holder] * is_untyped)))
    guards.check(body, node)


def over_array(
    body: Body, items: str, item: Type, loop: Loop, span: Bounds = EVERY_INT
) -> tree.For:
    """A GDScript `for`, whose variable is Python's own if that need not outlive it."""
    if items.startswith("[") and body.program.is_freeable(item):
        # The loop would make a typed array of a display, and that crashes on a freed object.
        items = body.keep(Value(items, types.list_of(item)), "items").code
    variable = body.program.scopes.variable.get(loop.target) if loop.target else None
    if variable and item != variable.type and item.mentions(Kind.BOOL, Kind.INSTANCE, Kind.ANY):
        variable = None  # Such an item may need converting, which an assignment sees to.
    with body.aside() as block:
        if variable and body.claim(variable):
            body.note_bounds(variable, span)
            outer = body.bounds.get(variable, EVERY_INT)
            if (
                variable.name not in map(bound_name, syntax.walk(*loop.statements))
                and not variable.changes_in_expression
            ):
                body.bounds[variable] = span
            held = body.load(variable, item)
            loop.visit(held)
            body.bounds[variable] = outer
        else:
            held = replace(body.new_variable("item", item), bounds=span)
            deliver(body, loop, held)
    statement = tree.For(held.code, held.annotation, items, block)
    body.emit(statement)
    return statement


def over_keys(
    body: Body, node: ast.AST, items: Value, loop: Loop, item: Type | None = None
) -> None:
    """A loop over what may be a dict or a set, whose size must not change meanwhile."""
    changes, start = body.changes, len(body.block)
    statement = over_array(body, items.code, item or items.type.item, loop)
    if body.changes == changes:
        return
    size = body.new_variable("size", types.INT)
    body.block.insert(start, tree.Declare(size.code, size.annotation, f"len({items.code})"))
    test = f"len({items.code}) != {size.code}"
    if not items.type.is_only(Kind.DICT, Kind.SET):
        test += f" and {items.code} is Dictionary"
    elif not any(
        getattr(each, "target", "") == statement.variable for each in tree.walk(statement.body)
    ):
        test += f" or {statement.variable} not in {items.code}"  # The engine would end the loop.
    what = "Set" if items.type.is_only(Kind.SET) else "dictionary"
    failure = guards.stopping(body, node, "RuntimeError", f"{what} changed size during iteration")
    end_each_pass_with(statement.body, lambda: guards.guard(body, test, failure))


def deliver(body: Body, loop: Loop, item: Value) -> None:
    if loop.target:
        body.statements([ast.Assign([loop.target], Given(item, loop.target), lineno=0)])
    loop.visit(item)


def passing_on(loop: Loop, visit: Callable[[Value], None], target: ast.expr | None = None) -> Loop:
    """The loop that an adapter such as `enumerate` runs over its own source."""
    return replace(loop, visit=visit, target=target)


def range_operands(body: Body, node: ast.Call) -> list[Value]:
    """The start, the stop and the step."""

    def operand(written: ast.expr) -> Value:
        return guards.whole(body, node, number(body, body.value(written)))

    given = body.in_order(partial(operand, each) for each in node.args)
    return [*[literal(0)] * (len(given) == 1), *given, literal(1)][:3]


def over_range(body: Body, node: ast.Call, loop: Loop) -> None:
    start, stop, step = range_operands(body, node)
    overshoots = not bounds.of_operation(stop.bounds, "+", step.bounds).within(EVERY_INT)
    if step.bounds.holds(0) or (overshoots and step.bounds.magnitude > 1):
        start, stop, step = (body.keep(each) for each in (start, stop, step))
        guards.report_if(body, node, f"PyList.is_bad_range({start.code}, {stop.code}, {step.code})")
    span = bounds.spanning([start.bounds, stop.bounds])
    if step.natural:
        span = Bounds(start.bounds.low, max(start.bounds.low, stop.bounds.high - 1))
    elif step.bounds.high < 0:
        span = Bounds(min(start.bounds.high, stop.bounds.low + 1), start.bounds.high)
    written = [stop] if len(node.args) == 1 else [start, stop, step][: len(node.args)]
    changes = body.changes
    statement = over_array(body, call("range", written, types.RANGE).code, types.INT, loop, span)
    statement.limits = (start.code, stop.code) if step.constant == 1 else None
    sized, _, measure = stop.code.partition(".")
    is_whole = measure in ("size()", "length()") and body.is_variable(sized)
    if is_whole and body.changes == changes and start.natural and step.natural:
        drop_index_guards(statement.body, sized, statement.variable)
