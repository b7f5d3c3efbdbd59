"""`await` and `start`."""

import ast

from python_export._analysis import coroutines, syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import claims, guards
from python_export._translation.body import Body
from python_export._translation.conditions import condition
from python_export._translation.conversions import unsupported
from python_export._translation.literals import literal
from python_export._translation.references import living_signal
from python_export._translation.values import NULL, Effect, Level, Value, call

_STARTED = "PyAwait.started"
_NOT_AWAITABLE = f"{guards.REWORDED}the object cannot be awaited"


def coroutine_call(body: Body, node: ast.expr) -> Value:
    """The call that `await` or `start` is applied to."""
    if not isinstance(node, ast.Call):
        raise unsupported(
            node, "A stored coroutine", "Call it right inside `await` or `start(...)`"
        )
    body.awaited.add(node)
    return body.value(node)


def start(body: Body, node: ast.Call) -> Value:
    """GDScript runs a coroutine that nobody awaits up to its first await, as `start` does."""
    _launch(body, node.args[0])
    return NULL


def _launch(body: Body, node: ast.expr) -> None:
    if isinstance(node, ast.IfExp):
        with body.when(condition(body, node.test)):
            _launch(body, node.body)
        with body.otherwise():
            _launch(body, node.orelse)
    else:
        finish = guards.settled if body.program.catches else guards.checked
        before = _count(body) if body.type_of(node).kind is not Kind.COROUTINE else None
        finish(body, node, coroutine_call(body, node), is_used=False)
        if before:
            reason = f"{guards.REWORDED}start() takes the result of calling an async function"
            guards.stop_if(body, node, f"{before.code} == {_STARTED}", "TypeError", reason)


def await_value(body: Body, node: ast.expr, result: Type) -> Value:
    if isinstance(node, ast.IfExp):  # `await (a() if c else b())` awaits in each branch.
        branches = [ast.copy_location(ast.Await(each), each) for each in (node.body, node.orelse)]
        either = ast.copy_location(ast.IfExp(node.test, *branches), node)
        body.program.known_types |= dict.fromkeys([either, *branches], result)
        return body.value(either)
    if not body.type_of(node).is_only(Kind.SIGNAL) and not body.type_of(node).is_only(
        Kind.COROUTINE
    ):
        return _await_anything(body, node, result)
    is_signal = body.type_of(node).kind is Kind.SIGNAL
    awaited = (
        living_signal(body, node, body.value(node), "") if is_signal else coroutine_call(body, node)
    )
    if awaited == NULL:
        return NULL
    is_used = body.unused_result is None or syntax.parent(node) is not body.unused_result
    is_watched = is_signal and body.translator.hazards.closes_coroutines
    if is_watched:
        awaited = call("PyAwait.watched", [awaited], awaited.type, Effect.WRITES)
    value = Value(f"await {awaited.atom}", result, Level.AWAIT, Effect.WRITES)
    if is_watched:
        body.runs_code = True
        value = guards.evaluated(body, value, is_used=is_used)
        guards.settle(body, node, "PyAwait.is_interrupted()")
        guards.check(body, node)
    else:
        finish = guards.settled if is_signal and body.program.catches else guards.checked
        value = finish(body, node, value, is_used=is_used)
    if is_signal and is_used:
        return guards.helper(body, node, "PyEngine.received", [value], result)
    return value


def _await_anything(body: Body, node: ast.expr, result: Type) -> Value:
    """A signal, or a call that has been suspended. One that has ended has given its result."""
    body.awaited.add(node)
    before = _count(body) if isinstance(node, ast.Call) else None
    awaited = body.keep(body.value(node).as_type(types.ANY), "awaited")
    guards.check(body, node)
    test = f"typeof({awaited.code}) != TYPE_SIGNAL"
    if before:
        test += f" and {before.code} == {_STARTED} and not PyEngine.is_waiting({awaited.code})"
    guards.stop_if(body, node, test, "TypeError", _NOT_AWAITABLE)
    if body.translator.hazards.closes_coroutines:
        with body.when(Value(f"{awaited.code} is Signal", types.BOOL)):
            body.assign(awaited, call("PyAwait.watched", [awaited], types.ANY))
    value = guards.checked(
        body, node, Value(f"await {awaited.code}", types.ANY, Level.AWAIT, Effect.WRITES)
    )
    with body.when(Value(f"{awaited.code} is Signal", types.BOOL)):
        body.assign(value, guards.helper(body, node, "PyEngine.received", [value], types.ANY))
    return claims.claimed(body, node, value, result, deep=False)


def _count(body: Body) -> Value:
    return body.keep(Value(_STARTED, types.INT, effect=Effect.READS), "started")


def returned(body: Body, node: ast.expr, value: Value) -> Value:
    """GDScript's `await` would wait for a signal that a coroutine gives at once."""
    is_coroutine = isinstance(syntax.function_around(node), ast.AsyncFunctionDef)
    if not (is_coroutine and body.program.uses_engine):
        return value
    if body.result.kind is Kind.SIGNAL:
        raise unsupported(node, "A coroutine that returns a signal", "Return the signal's object")
    (value,) = body.reusable(value)
    with body.when(Value(f"typeof({value.code}) == TYPE_SIGNAL", types.BOOL)):
        guards.give_up(body, node, "TypeError", "in a build a coroutine cannot return a signal")
    return value


def refuse_unawaited(body: Body, node: ast.Call, callee: Value) -> None:
    """A build would run a coroutine that CPython only makes. The callee must be reusable."""
    names = body.translator.hazards.coroutine_values
    if names and body.has_lines and not isinstance(syntax.parent(node), ast.Return | ast.Lambda):
        listed = ", ".join(f"&{literal(body.names.local(each)).code}" for each in names)
        test = (
            f"typeof({callee.code}) == TYPE_CALLABLE and {callee.code}.get_method() in [{listed}]"
        )
        with body.when(Value(test, types.BOOL)):
            guards.give_up(
                body, node, "TypeError", "a build needs `await` or `start` for this call"
            )


def note_start(body: Body, node: ast.AST) -> None:
    if isinstance(node, ast.AsyncFunctionDef) and body.translator.hazards.awaits_unknown_calls:
        body.emit(tree.Assign(_STARTED, "1", "+"))


def unfinished(body: Body, node: ast.Try | ast.With) -> tree.Block:
    """For a block with an ending, which its object may not live to see. Gives what starts that."""
    is_mortal = body.is_local("self") and body.own_type and body.program.is_freeable(body.own_type)
    is_needless = isinstance(node, ast.Try) and all(map(_only_assigns_own, node.finalbody))
    if is_needless or not (is_mortal and coroutines.awaits_before_ending(node)):
        return []
    entered = Value(
        f"PyAwait.enter(self, {body.where(node).code})", types.INT, effect=Effect.WRITES
    )
    return [tree.Evaluate(f"PyAwait.leave(self, {body.keep(entered, 'unfinished').code})")]


def _only_assigns_own(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([ast.Attribute(ast.Name("self"))], ast.Constant() | ast.Name()):
            return True
        case ast.AugAssign(ast.Attribute(ast.Name("self")), _, ast.Constant()):
            return True
    return False
