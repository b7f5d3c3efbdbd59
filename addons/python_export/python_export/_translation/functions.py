"""Functions and methods."""

import ast
from collections.abc import Sequence
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Function, Parameter, Role
from python_export._analysis.types import Kind
from python_export._gdscript import tree
from python_export._gdscript.tree import Block
from python_export._translation import entries, generators, guards
from python_export._translation.arguments import default_value
from python_export._translation.body import Body, Translator
from python_export._translation.conversions import unsupported
from python_export._translation.entries import Caller, Incoming
from python_export._translation.rewriting import write_body
from python_export._translation.signatures import Signature
from python_export._translation.statements import reporting

_CALLED_BY_NAME = ("__init__", "__post_init__")


def translate_function(translator: Translator, function: Function) -> tree.Function:
    if function not in translator.written:
        translator.written[function] = None
        block = write_body(translator, function.module, function.owner, partial(_write, function))
        translator.written[function] = block[-1]
    written = translator.written[function]
    assert isinstance(written, tree.Function)
    return written


def can_fail(translator: Translator, function: Function) -> bool:
    """One that calls no other is written now, to see. Others count only once they have been."""
    if translator.hazards.is_leaf(function) and function not in translator.written:
        translate_function(translator, function)
    return function not in translator.infallible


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
    node, caller = function.node, _caller(body, function)
    written = [parameter for parameter, _ in syntax.parameters_of(node.args)]
    *annotations, result = body.names.signature(function)
    is_vague = function.may_decline or (not result and function.result.kind is Kind.NONE)
    body.result = types.ANY if is_vague else function.result
    body.may_free = function in body.translator.hazards.freeing
    if not function.is_static and written:
        body.bind_self(written.pop(0))
    incoming = [Incoming(each, "", str) for each in written[: len(written) - len(annotations)]]
    for each, annotation, parameter in zip(
        written[len(incoming) :], annotations, function.parameters, strict=True
    ):
        incoming.append(Incoming(each, annotation, partial(_default, body, function, parameter)))
    if body.translator.hazards.routes.binds_itself(function):
        given = len(written) - len(function.parameters)
        owner = function.owner.name if function.owner else ""
        signature = Signature.written(node, given + (not function.is_static), owner)
        entry = entries.binding(body, node, incoming, signature, given)
    else:
        entry = entries.receiving(body, node, incoming, caller)
    with body.aside() as block, entry as parameters:
        if function.role is Role.CLASS_METHOD and written:
            own_class = body.program.scopes.variable[written[0]]
            body.own_class = body.load(own_class, types.OBJECT)
        if isinstance(node, ast.AsyncFunctionDef) and not function.is_static and _is_counted(body):
            why = "A suspended method does not hold its object."
            body.emit(tree.Declare("_keep_alive", "", "self", inferred=True, comment=why))
        generators.function_body(body, node)
        if not result and caller is not Caller.CALLBACK:
            result = "Variant"  # Otherwise the parser guesses a type from the first `return`.
            body.emit(*([] if _always_returns(block) else [tree.Return("null")]))
        elif result not in ("", "void") and not _always_returns(block):
            guards.give_up(body, node, "TypeError", "the function ends without a result")
        _watch_calls(body, function, caller, block)
    name, documentation = body.names.of(function), ast.get_docstring(node) or ""
    with reporting(body, node):
        _check_name(body, function, name)
    body.emit(
        tree.Function(
            name, parameters, result, block, function.is_static, documentation, line=node.lineno
        )
    )
    if not (body.runs_code or tree.has_failures(block)):
        body.translator.infallible.add(function)


def _default(body: Body, function: Function, parameter: Parameter) -> str:
    with reporting(body, function.node):
        return default_value(body, parameter).code if parameter.default else ""
    return ""


def _caller(body: Body, function: Function) -> Caller:
    if body.names.is_engine_callback(function):
        return Caller.CALLBACK
    if body.translator.hazards.routes.is_entry(function):
        return Caller.ANYONE
    is_special = function.name.startswith("__") and function.name not in _CALLED_BY_NAME
    return Caller.OPERATOR if is_special else Caller.SCRIPT


def _watch_calls(body: Body, function: Function, caller: Caller, block: Block) -> None:
    is_recursive = function in body.translator.hazards.recursive
    # The call graph does not show who calls these.
    is_hidden = (
        caller is not Caller.SCRIPT
        or body.translator.hazards.routes.is_called_back(function)
        or (
            function.name.startswith("__")
            and (function.name != "__init__" or _is_scripts(function))
        )
    )
    # The engine never calls these from inside a script.
    is_per_frame = function.name in ("_process", "_physics_process")
    if is_recursive or (is_hidden and body.runs_code and not is_per_frame):
        entries.count_depth(body, function.node, block, is_direct=not is_hidden)
    is_plain = isinstance(function.node, ast.FunctionDef)
    if caller is Caller.CALLBACK and body.may_lose_self and is_plain:
        entries.mark_running(block)


def _is_scripts(function: Function) -> bool:
    return function.owner is not None and function.owner is function.module.exposed


def _check_name(body: Body, function: Function, name: str) -> None:
    is_reachable = function.role is Role.METHOD and body.owner and body.owner.engine_base
    is_renamed = name != function.name and function.name != "__init__"
    if is_reachable and is_renamed and body.translator.hazards.routes.may_name(function.name):
        what = f"The name `{function.name}`, which GDScript reserves and the engine may ask for,"
        raise unsupported(function.node, what, "Choose another")


def _is_counted(body: Body) -> bool:
    base = body.owner.engine_base if body.owner else ""
    return not base or "RefCounted" in body.program.facts.engine_ancestors(base)


def _always_returns(block: Block) -> bool:
    return bool(block) and isinstance(block[-1], tree.Return)
