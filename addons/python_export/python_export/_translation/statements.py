"""Statements, each marked with the Python line that it came from."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from python_export._analysis import syntax, types
from python_export._analysis.program import Module
from python_export._analysis.set_order import hides_order
from python_export._analysis.types import Kind
from python_export._faults import fault_at
from python_export._gdscript import tree
from python_export._problems import RefusalError
from python_export._translation import (
    awaits,
    chains,
    exceptions,
    generators,
    guards,
    loops,
    targets,
)
from python_export._translation.body import Body
from python_export._translation.closures import nested_function
from python_export._translation.conditions import condition
from python_export._translation.conversions import unsupported
from python_export._translation.displays import fitted
from python_export._translation.iteration import Loop
from python_export._translation.literals import literal
from python_export._translation.patterns import match_statement
from python_export._translation.values import NULL, negation

INITIALISER = "_initialise"
_GIVING_INTS = ("__len__", "__int__", "__hash__", "__index__")


@contextmanager
def reporting(body: Body, node: ast.AST) -> Iterator[None]:
    """Note a refusal and carry on, so that one run finds every problem."""
    report, label = body.translator.report, body.module.source.label
    start = len(body.block)
    try:
        yield
    except RefusalError as refusal:
        report.add(refusal.in_file(label))
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        complaints = [
            each
            for each in report.warnings
            if (each.path, each.line) == (label, getattr(node, "lineno", 0))
        ]
        report.add(*(replace(each, suggestion="Correct the code") for each in complaints))
        if not report:  # Otherwise it is an echo of code that has been reported as wrong.
            report.add(fault_at(label, node, error))
    for first in body.block[start : start + 1]:
        first.line = first.line or getattr(node, "lineno", 0)


def translate_statement(body: Body, node: ast.stmt) -> None:
    if not syntax.is_inert(node):
        with reporting(body, node):
            try:
                _translate(body, node)
            except RefusalError:
                _look_inside(body, node)
                raise


def _look_inside(body: Body, node: ast.stmt) -> None:
    """Find the problems in the blocks of a statement whose first line is refused."""
    with body.aside():
        if isinstance(node, ast.If | ast.For | ast.While):
            body.statements([*node.body, *node.orelse])
        elif isinstance(node, ast.Match):
            body.statements(statement for case in node.cases for statement in case.body)


def _translate(body: Body, node: ast.stmt) -> None:
    match node:
        case ast.Expr(value):
            _discard(body, value)
        case ast.Assign(places, value):
            targets.assign_all(body, places, value)
        case ast.AnnAssign(place, _, value):
            if value:
                targets.assign_all(body, [place], value)
        case ast.AugAssign():
            targets.augmented(body, node)
        case ast.Delete(places):
            for deleted in places:
                targets.delete(body, deleted)
        case ast.FunctionDef() | ast.AsyncFunctionDef() if node in body.program.scopes.variable:
            nested_function(body, node)
        case ast.Import() | ast.ImportFrom():
            for name in body.module.source.imports.get(node, []):
                initialise(body, node, body.program.modules[name])
        case ast.Global() | ast.Nonlocal():
            pass
        case _:
            _control_flow(body, node)


def _control_flow(body: Body, node: ast.stmt) -> None:
    match node:
        case ast.If():
            _if(body, node)
        case ast.While() | ast.For():
            with chains.watching(body, node):
                _loop(body, node)
        case ast.Match():
            match_statement(body, node)
        case ast.Break():
            body.emit(*[tree.Assign(flag, "true") for flag in body.break_flags[-1:] if flag])
            body.emit(tree.Break())
        case ast.Continue():
            body.emit(tree.Continue())
        case ast.Return(value):
            _return(body, value)
        case ast.Raise():
            exceptions.raise_statement(body, node)
        case ast.Assert():
            exceptions.assert_statement(body, node)
        case ast.Try():
            exceptions.try_statement(body, node)
        case ast.With():
            exceptions.with_statement(body, node)
        case _:
            raise unsupported(
                node, "This statement here", "Define functions at the top level of a module"
            )


def initialise(body: Body, node: ast.AST, module: Module) -> None:
    if not module.is_empty:
        body.emit(tree.Evaluate(f"{body.names.aliases[module]}.{INITIALISER}()"))
        guards.check(body, node)


def _discard(body: Body, node: ast.expr) -> None:
    body.unused_result = node
    body.discard(body.value(node))


def _return(body: Body, value: ast.expr | None) -> None:
    if body.frame:
        generators.give_result(body, body.frame, value)
        return
    if isinstance(value, ast.IfExp) and any(isinstance(e, ast.Call) for e in syntax.walk(value)):
        with body.when(condition(body, value.test)):
            _return(body, value.body)
        _return(body, value.orelse)
        return
    if body.result.kind is not Kind.NONE:
        result = fitted(body, value, body.result) if value else NULL
        if result.type.may_be(Kind.FLOAT) and _must_be_int(value):
            result = body.keep(result.as_type(types.ANY))
            failure = f'Py.fail("TypeError", "{guards.REWORDED}the result is a float, not an int")'
            body.emit(guards.guard(body, f"{result.code} is float", failure))
        if value and result.type.may_be(Kind.SIGNAL, *types.UNKNOWN):
            result = awaits.returned(body, value, result)
        body.emit(tree.Return(result.code))
        return
    if value:
        _discard(body, value)
    body.emit(tree.Return())


def _must_be_int(result: ast.AST | None) -> bool:
    function = syntax.function_around(result)
    return function is not None and function.name in _GIVING_INTS


def _if(body: Body, node: ast.If) -> None:
    if syntax.is_type_checking(node):
        body.statements(node.orelse)
        return
    with body.when(condition(body, node.test)):
        body.statements(node.body)
    with body.otherwise():
        body.statements(node.orelse)


def _loop(body: Body, node: ast.While | ast.For) -> None:
    nests = isinstance(node, ast.For) and any(
        isinstance(each, ast.GeneratorExp) for each in ast.walk(node.iter)
    )
    flag = body.accumulator(literal(False), "broke").code if node.orelse or nests else ""
    body.break_flags.append(flag)
    try:
        if isinstance(node, ast.While):
            _while(body, node)
        else:
            loop = Loop(
                lambda _: body.statements(node.body),
                node.target,
                flag,
                any_order=body.type_of(node.iter).may_be(Kind.SET, Kind.ANY)
                and hides_order(body.program, body.translator.hazards, node),
                statements=node.body,
            )
            loops.each(body, node.iter, loop)
    finally:
        body.break_flags.pop()
    if node.orelse:
        with body.aside() as orelse:
            body.statements(node.orelse)
        body.emit(tree.If(f"not {flag}", orelse))


def _while(body: Body, node: ast.While) -> None:
    with body.aside() as block:
        test = condition(body, node.test)
        if block:
            body.emit(tree.If(negation(test).code, [tree.Break()]))
            test = literal(True)
        body.statements(node.body)
    body.emit(tree.While(test.code, block))
