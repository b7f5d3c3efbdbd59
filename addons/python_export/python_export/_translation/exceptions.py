"""`raise`, `assert`, `try` and `with`."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from python_export._analysis import library, syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.attempts import Attempt
from python_export._translation import awaits, guards, loops, targets
from python_export._translation.body import Body
from python_export._translation.conditions import condition
from python_export._translation.conversions import truth, unsupported
from python_export._translation.formatting import text
from python_export._translation.literals import literal
from python_export._translation.names import FAILURE
from python_export._translation.type_tests import is_instance
from python_export._translation.values import NULL, Given, Value, any_of, call, method, negation

_ANY_ERROR = Type(Kind.INSTANCE, name=f"{library.ERRORS}.BaseException")
_PENDING = Value(FAILURE, types.BOOL)


def raise_statement(body: Body, node: ast.Raise) -> None:
    written = node.exc
    if written is None:
        if body.handled is None:
            raise unsupported(node, "A bare `raise` outside `except`", "Name the exception")
        _throw(body, node, body.handled)
        return
    made, details = (written.func, written.args) if isinstance(written, ast.Call) else (written, [])
    module, _, name = body.reference(made).rpartition(".")
    is_built_in = module in ("builtins", library.ERRORS) and body.program.facts.denoted_type(made)
    is_plain = len(details) < 2 and not any(isinstance(each, ast.Starred) for each in details)
    if is_built_in and is_plain and node.cause is None:
        _raise_built_in(body, node, name, details)
        return
    error = body.keep(_instance(body, written), "error")
    _throw(body, node, error, *([_instance(body, node.cause)] if node.cause else []))


def assert_statement(body: Body, node: ast.Assert) -> None:
    with body.when(negation(condition(body, node.test))):
        _raise_built_in(body, node, "AssertionError", [node.msg] if node.msg else [])


def _raise_built_in(body: Body, node: ast.stmt, name: str, details: Sequence[ast.expr]) -> None:
    """Its object is made only if it is caught."""
    if name == "NotImplementedError" and body.module.source.is_library:
        # The library says so of what CPython can do, and nothing may go on from there.
        body.run(call("Py.give_up", [literal(name), *body.values(details)], types.NONE))
        body.emit(body.early_return())
        return
    body.in_failure_message = True
    try:
        given = body.reusable(*body.values(details))
        message = [text(body, node, each, as_repr=name == "KeyError") for each in given]
    finally:
        body.in_failure_message = False
    kept = given if body.program.catches else []
    failure = guards.stopping(body, node, name, *message, *kept)
    body.emit(tree.Evaluate(failure), body.early_return())


def _instance(body: Body, node: ast.expr) -> Value:
    return loops.apply(body, node) if body.type_of(node).kind is Kind.CLASS else body.value(node)


def _throw(body: Body, node: ast.AST, error: Value, *cause: Value) -> None:
    body.run(call("PyRaise.throw", [body.where(node), error, *cause], types.NONE))
    body.emit(body.early_return())


def try_statement(body: Body, node: ast.Try) -> None:
    if node.finalbody:
        _with_ending(
            body, node, partial(_handled, body, node), lambda _: body.statements(node.finalbody)
        )
    else:
        _handled(body, node)


def _attempt(body: Body, node: ast.AST, write: Callable[[], None]) -> Attempt:
    guards.settle(body, node)
    reason, result = (body.new_variable(hint, types.OBJECT).code for hint in ("way_out", "result"))
    attempt = Attempt(FAILURE, reason, result)
    with body.aside() as block:
        write()
    body.emit(*attempt.around(block))
    return attempt


def _catch(body: Body, node: ast.AST, unseen: str = "") -> Value:
    """Take the pending exception, or null if there is none. One that ends the game stays."""
    errors = body.names.aliases[body.program.modules[library.ERRORS]]
    taken = f"PyRaise.take({errors})"
    if unseen:
        taken = f'(null if Py.dismisses("{unseen}") else {taken})'
    error = body.keep(Value(f"{taken} if {FAILURE} else null", types.OBJECT), "error")
    body.changes += 1
    guards.check(body, node)
    return error


def _handled(body: Body, node: ast.Try) -> None:
    if not node.handlers:
        body.statements(node.body)
        return
    body.emit(*_attempt(body, node, partial(body.statements, node.body)).resumed())
    with body.when(_PENDING):
        unseen = _unseen_class(body, node.handlers[0])
        error = replace(_catch(body, node, unseen), type=_ANY_ERROR, is_present=True)
        _clauses(body, node.handlers, error, may_be_dismissed=bool(unseen))
    with body.otherwise():
        body.statements(node.orelse)


def _unseen_class(body: Body, handler: ast.ExceptHandler) -> str:
    """The built-in class that a clause catches, if it has no use for the exception itself."""
    module, _, name = body.reference(handler.type).rpartition(".") if handler.type else ("", "", "")
    raises_again = any(
        isinstance(each, ast.Raise) and not each.exc for each in syntax.walk(handler)
    )
    return name if module == library.ERRORS and not (handler.name or raises_again) else ""


def _clauses(
    body: Body,
    handlers: Sequence[ast.ExceptHandler],
    error: Value,
    *,
    may_be_dismissed: bool = False,
) -> None:
    first, *others = handlers
    test = is_instance(body, error, first.type) if first.type else literal(True)
    with body.when(any_of([negation(error), test]) if may_be_dismissed else test, first.lineno):
        if first.name:
            targets.bind_name(body, first, first.name, error)
        outer, body.handled = body.handled, error
        body.statements(first.body)
        body.handled = outer
        variable = body.program.scopes.variable.get(first)
        if variable and variable.may_be_unset:  # Python deletes the name.
            body.store(variable, guards.ABSENT)
    with body.otherwise():
        if others:
            _clauses(body, others, error)
        else:
            _throw(body, first, error)


def _with_ending(
    body: Body, node: ast.Try | ast.With, write: Callable[[], None], end: Callable[[Value], None]
) -> None:
    """`end` runs however the block is left. It gets the variable with the exception, or null."""
    finishing = awaits.unfinished(body, node)
    attempt = _attempt(body, node, write)
    body.emit(*finishing)
    error = _catch(body, node)
    end(error)
    with body.when(error):
        _throw(body, node, error)
    body.emit(*attempt.resumed())


def with_statement(body: Body, node: ast.With, index: int = 0) -> None:
    if index == len(node.items):
        body.statements(node.body)
        return
    item = node.items[index]
    manager = Given(body.keep(body.value(item.context_expr), "manager"), item.context_expr)
    if manager.value.type.may_be(Kind.NONE, *types.UNKNOWN):
        reason = "'NoneType' object does not support the context manager protocol"
        guards.stop_if(body, node, f"is_same({manager.value.code}, null)", "TypeError", reason)
    target = item.optional_vars
    entered = _special(
        body, manager, "__enter__", [], body.type_of(target) if target else types.OBJECT
    )
    entered = body.pin(entered)

    def inside() -> None:
        if target:
            targets.assign(body, target, entered)
        with_statement(body, node, index + 1)

    def leave(error: Value) -> None:
        with body.when(error):
            kind = method(error, "get_script", [], Type(Kind.CLASS, (_ANY_ERROR,)))
            # A build has no tracebacks, and this at least is not None.
            passed = [kind, error.as_type(_ANY_ERROR), error]
            verdict = _special(body, manager, "__exit__", passed, types.OBJECT)
            with body.when(truth(body, verdict)):
                body.assign(error, NULL)
        with body.otherwise():
            _special(body, manager, "__exit__", [NULL] * 3, types.OBJECT)

    _with_ending(body, node, inside, leave)


def _special(body: Body, receiver: Given, name: str, passed: list[Value], result: Type) -> Value:
    callee = ast.copy_location(ast.Attribute(receiver, name, ast.Load()), receiver)
    callee.end_lineno = receiver.lineno
    node = ast.copy_location(
        ast.Call(callee, [Given(each, receiver) for each in passed], []), receiver
    )
    body.program.known_types[node] = result
    syntax.children(node)
    return body.value(node)
