"""Functions and methods."""

import ast
from collections.abc import Sequence
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Function, Parameter
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Statement, typed
from python_export._translation.arguments import default_value
from python_export._translation.body import Body, Translator, write_body
from python_export._translation.conversions import receive
from python_export._translation.statements import early_return, reporting
from python_export._translation.values import Value


def translate_function(translator: Translator, function: Function) -> Statement:
    return write_body(translator, function.module, function.owner, partial(_write, function))[-1]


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
    with body.aside() as block, body.scope(node, written) as names:
        leading = names[: len(names) - len(function.parameters)]
        if leading:
            body.own_class = Value(leading[0], types.OBJECT, cheap=True)
        declarations = list(map(typed, names[len(leading) :], annotations))
        parameters = []
        with reporting(body, node):
            parameters = [*leading, *parameter_list(body, function.parameters, declarations)]
        if isinstance(node, ast.AsyncFunctionDef) and not function.is_static and _is_counted(body):
            why = "A suspended method does not hold its object."
            body.emit(tree.Declare("_keep_alive", "", "self", inferred=True, comment=why))
        if body.owner and body.owner.engine_base:
            for parameter, annotation in zip(written[len(leading) :], annotations, strict=True):
                if not annotation:
                    receive(body, parameter)
        body.statements(node.body)
        if result not in ("", "void") and not _always_returns(block):
            body.emit(early_return(body))
    name, documentation = body.names.of(function), ast.get_docstring(node) or ""
    body.emit(
        tree.Function(
            name, parameters, result, block, function.is_static, documentation, line=node.lineno
        )
    )


def _is_counted(body: Body) -> bool:
    base = body.owner.engine_base if body.owner else ""
    return not base or "RefCounted" in body.program.facts.engine_ancestors(base)


def _always_returns(block: Block) -> bool:
    return bool(block) and isinstance(block[-1], tree.Return)
