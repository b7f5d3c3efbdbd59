"""Generators: functions that yield, and generator expressions, `zip` and the like that are kept."""

import ast
from collections.abc import Callable, Sequence
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import resumable, tree
from python_export._gdscript.resumable import Resumable
from python_export._gdscript.tree import Lambda
from python_export._translation import awaits, chains, dynamic, entries, guards, iteration, loops
from python_export._translation.body import Body
from python_export._translation.callables import inner_function
from python_export._translation.conversions import coerce, unsupported
from python_export._translation.iteration import Loop
from python_export._translation.literals import literal
from python_export._translation.values import NULL, Effect, Given, Value, call, item_at, member


def function_body(body: Body, node: syntax.FunctionNode) -> None:
    """A function's statements, or the `return` of a generator that runs them."""
    awaits.note_start(body, node)
    if not syntax.is_generator(node):
        body.statements(node.body)
        return
    cleans_up = any(
        isinstance(each, ast.Try | ast.With) and syntax.yields(each)
        for each in syntax.walk(*node.body)
    )
    item = body.result.item if body.result.args else types.ANY
    given = [body.program.scopes.variable[each] for each, _ in syntax.parameters_of(node.args)]
    write = partial(body.statements, node.body)
    made = _generator(body, item, write, chains.cut_at(body, given), cleans_up=cleans_up)
    body.emit(tree.Return(made.code))


def _generator(
    body: Body,
    item: Type,
    write: Callable[[], None],
    ending: Sequence[tree.Statement] = (),
    *,
    cleans_up: bool = False,
) -> Value:
    frame = body.new_variable("frame", types.list_of(item))
    machine = Resumable(frame.code, lambda hint: body.new_variable(hint, types.OBJECT).code)
    with inner_function(body, types.BOOL) as block:
        body.frame = frame
        write()
        captured = _assigned_from_outside(body, block)
        block[:] = machine.of(block, captured, may_reenter=body.runs_code)
        if body.runs_code:
            entries.count_depth(body, body.place, block, is_direct=True)
    step = body.new_variable("step", Type(Kind.CALLABLE))
    body.declare(step, Lambda([f"{frame.code}: Array"], [*block, *ending]))
    maker = f"PyIter.{'Tidy' * cleans_up}Generator.new"
    return call(maker, [literal(machine.frame_size), step], Type(Kind.LAZY, (item,)), Effect.WRITES)


def _assigned_from_outside(body: Body, block: tree.Block) -> list[str]:
    statements = list(tree.walk(block))
    own = {getattr(each, "name", None) or getattr(each, "variable", "") for each in statements}
    assigned = {each.target for each in statements if isinstance(each, tree.Assign)}
    return sorted(filter(body.is_variable, assigned - own))


def _frame(body: Body, node: ast.AST) -> Value:
    if body.frame is None:
        raise unsupported(node, "`yield` in a lambda", "Use `def`")
    return body.frame


def _hand_out(body: Body, node: ast.AST, value: Value) -> None:
    body.emit(tree.Yield(coerce(body, node, value, _frame(body, node).type.item).code))
    body.changes += 1
    guards.check(body, node)  # For what `throw` or `close` has raised.


def yield_value(body: Body, node: ast.Yield) -> Value:
    _hand_out(body, node, body.value(node.value) if node.value else NULL)
    if node is body.unused_result:
        return NULL
    place = item_at(_frame(body, node), resumable.SENT, types.ANY)
    sent = body.keep(place, "sent")
    body.assign(place, NULL)
    return dynamic.as_expected(body, node, sent, types.union([body.type_of(node), types.NONE]))


def yield_from(body: Body, node: ast.YieldFrom) -> Value:
    frame, inner = _frame(body, node), iteration.cursor(body, node.value)
    body.assign(item_at(frame, resumable.SENT, types.ANY), NULL)
    test = f"PyIter.delegate({inner.code}, {frame.code})"
    body.emit(tree.While(test, [tree.Yield(f"{inner.code}.item")]))
    body.changes += 1
    guards.check(body, node)
    if node is body.unused_result:
        return NULL
    result = body.keep(member(inner, "result", types.ANY))
    return dynamic.as_expected(body, node, result, body.type_of(node))


def give_result(body: Body, frame: Value, node: ast.expr | None) -> None:
    """A generator's `return`."""
    if node:
        value = coerce(body, node, body.value(node), types.ANY)
        body.assign(item_at(frame, resumable.RESULT, types.ANY), value)
    body.emit(tree.Return("false"))


def kept_iterator(body: Body, node: ast.GeneratorExp | ast.Call) -> Value:
    """The loop that it would be anywhere else, in a generator. Its sources are taken now."""
    item = loops.item_type(body, node)
    loop = Loop(partial(_hand_out, body, node))
    if isinstance(node, ast.GeneratorExp):
        first = _taken(body, node.generators[0].iter)

        def innermost() -> None:
            _hand_out(body, node, body.value(node.elt))

        write = partial(loops.comprehension, body, node, innermost, loop, first)
        return _generator(body, item, write, chains.cut_of(body, [first.value.code]))
    name = body.reference(node.func).removeprefix("builtins.")
    if name == "iter" and len(node.args) == 1:
        source = dynamic.boxed(body, node, body.value(node.args[0]))
        return dynamic.helper(body, node, "PyIter.iterator", source).as_type(
            Type(Kind.LAZY, (item,))
        )
    given: list[ast.expr] = []
    for index, each in enumerate(node.args):
        if isinstance(each, ast.Starred):
            rows = Given(body.keep(loops.as_array(body, each.value)), each)
            given.append(ast.copy_location(ast.Starred(rows, ast.Load()), each))
        elif name == "reversed":
            given.append(Given(body.keep(loops.reversible(body, each)), each))
        elif name == "zip" or (index > 0) != (name == "enumerate" or name == "iter"):
            given.append(_taken(body, each) if name != "iter" else _now(body, each))
        else:
            given.append(each if body.reference(each) else _now(body, each))
    named = [
        each
        if isinstance(each.value, ast.Constant)
        else ast.keyword(each.arg, _now(body, each.value))
        for each in node.keywords
    ]
    settled = body.rewritten(node, ast.Call(node.func, given, named))
    cut = chains.cut_of(body, [each.value.code for each in given if isinstance(each, Given)])
    return _generator(body, item, partial(loops.each, body, settled, loop), cut)


def _taken(body: Body, source: ast.expr) -> Given:
    item = loops.item_type(body, source)
    return Given(iteration.cursor(body, source).as_type(Type(Kind.LAZY, (item,))), source)


def _now(body: Body, node: ast.expr) -> Given:
    return Given(body.keep(body.value(node)), node)
