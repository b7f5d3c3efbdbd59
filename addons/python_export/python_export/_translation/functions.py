"""Functions and methods."""

import ast
from collections.abc import Sequence
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Function, Parameter
from python_export._translation.arguments import default_value
from python_export._translation.body import Body, Translator, marked, write_body
from python_export._translation.conversions import receive
from python_export._translation.names import typed
from python_export._translation.statements import early_return, reporting
from python_export._translation.values import Value


def documentation(node: ast.Module | ast.ClassDef | syntax.FunctionNode) -> list[str]:
    return [f"## {line}".rstrip() for line in (ast.get_docstring(node) or "").splitlines()]


def translate_function(translator: Translator, function: Function) -> list[str]:
    lines = write_body(translator, function.module, function.owner, partial(_write, function))
    return [*documentation(function.node), *lines]


def parameter_list(
    body: Body, parameters: Sequence[Parameter], declarations: Sequence[str]
) -> list[str]:
    """GDScript wants a default for every parameter after the first that has one."""
    written, optional = [], False
    for parameter, declaration in zip(parameters, declarations, strict=True):
        optional |= bool(parameter.default or parameter.factory)
        written.append(
            f"{declaration} = {default_value(body, parameter).code}" if optional else declaration
        )
    return written


def _write(function: Function, body: Body) -> None:
    node = function.node
    written = [parameter for parameter, _ in syntax.parameters_of(node.args)]
    *annotations, result = body.names.signature(function)
    body.result = function.result if result else types.ANY
    if not function.is_static:
        body.bind_self(written.pop(0))
    with body.aside() as lines, body.scope(node, written) as names:
        leading = names[: len(names) - len(function.parameters)]
        if leading:
            body.own_class = Value(leading[0], types.OBJECT, cheap=True)
        declarations = list(map(typed, names[len(leading) :], annotations))
        parameters = []
        with reporting(body, node):
            parameters = [*leading, *parameter_list(body, function.parameters, declarations)]
        if isinstance(node, ast.AsyncFunctionDef) and not function.is_static and _is_counted(body):
            body.emit("var _keep_alive := self  # A suspended method does not hold its object.")
        if body.owner and body.owner.engine_base:
            for parameter, annotation in zip(written[len(leading) :], annotations, strict=True):
                if not annotation:
                    receive(body, parameter)
        body.statements(node.body)
        if result not in ("", "void") and not _always_returns(lines):
            body.emit(early_return(body))
    keyword = "static func" if function.is_static else "func"
    arrow = f" -> {result}" if result else ""
    header = f"{keyword} {body.names.of(function)}({', '.join(parameters)}){arrow}:"
    body.emit_block(marked(header, node), lines)


def _is_counted(body: Body) -> bool:
    base = body.owner.engine_base if body.owner else ""
    return not base or "RefCounted" in body.program.facts.engine_ancestors(base)


def _always_returns(lines: Sequence[str]) -> bool:
    return bool(lines) and lines[-1].startswith("return")
