"""A module's variables, and the one function that gives them their values in source order."""

import ast
from collections.abc import Iterator

from python_export._analysis import syntax, types
from python_export._analysis.constants import attribute_constant, is_fixed
from python_export._analysis.program import Attribute, Class, Function, Module, Parameter, Storage
from python_export._analysis.sources import with_packages
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Declare
from python_export._translation import arguments, guards
from python_export._translation.body import Body, Translator
from python_export._translation.callables import as_callable
from python_export._translation.displays import fitted
from python_export._translation.exports import export_default
from python_export._translation.literals import literal
from python_export._translation.references import (
    class_value,
    is_constant_expression,
    static_variable,
    storage_name,
)
from python_export._translation.rewriting import write_body
from python_export._translation.statements import INITIALISER, initialise, reporting
from python_export._translation.targets import store_static
from python_export._translation.values import Value, call


def module_variables(translator: Translator, module: Module) -> Block:
    body = Body(translator, module, None)
    for variable in _static_variables(module):
        with reporting(body, variable.statement or ast.Pass()):
            name = storage_name(body, variable)
            if variable.value and _is_constant(body, variable):
                constant = attribute_constant(body.program, variable)
                written = body.value(variable.value)  # This refuses what does not fit 64 bits.
                value = written if constant is None else literal(constant)
                body.emit(Declare(name, "", value.code, "const"))
            else:
                annotation = (
                    "" if body.names.is_untyped(variable) else body.names.annotation(variable.type)
                )
                initial = guards.ABSENT.code if variable.may_be_unset else ""
                body.emit(Declare(name, annotation, initial, "static var"))
    definitions: list[Class | Function] = [*module.functions.values(), *module.classes.values()]
    for declared in definitions:
        for parameter in _stored_defaults(body, declared):
            body.emit(Declare(arguments.default_slot(parameter), keyword="static var"))
    is_initialised = Declare("_initialised", "", "false", "static var", inferred=True)
    return [*guards.shared_state(), *body.block, is_initialised]


def module_initialiser(translator: Translator, module: Module) -> Block:
    return write_body(translator, module, None, _write)


def _static_variables(module: Module) -> Iterator[Attribute]:
    yield from module.variables.values()
    for declared in module.classes.values():
        yield from (each for each in declared.attributes.values() if each.storage is Storage.CLASS)


def _is_constant(body: Body, variable: Attribute) -> bool:
    value = variable.value
    return (
        value is not None
        and is_fixed(body.program, variable)
        and is_constant_expression(body, value)
    )


def _stored_defaults(body: Body, declared: Class | Function) -> list[Parameter]:
    if isinstance(declared, Function):
        parameters = declared.parameters
    else:
        exports = [each for each in declared.attributes.values() if each.storage is Storage.EXPORT]
        parameters = [
            *(field.parameter for field in declared.fields.values() if field.owner is declared),
            *(
                each.metadata
                for each in declared.fields.values()
                if each.metadata and each.owner is declared
            ),
            *map(export_default, exports),
            *(
                parameter
                for method in declared.functions
                if declared.is_emitted
                for parameter in method.parameters
            ),
        ]
    return [
        parameter for parameter in parameters if not arguments.is_inline_default(body, parameter)
    ]


def _write(body: Body) -> None:
    module = body.module
    body.result = types.BOOL
    body.may_free = "free" in body.program.identifiers
    with body.aside() as block:
        body.emit(tree.If("_initialised", [tree.Return("true")]))
        body.emit(tree.Assign("_initialised", "true"))
        if body.program.catches:
            body.emit(tree.Assign("Py.is_catching", "true"))
        for package in with_packages(module.name)[:-1]:
            if package in body.program.modules:
                initialise(body, module.source.tree, body.program.modules[package])
        for statement in module.source.tree.body:
            _top_level(body, statement)
        body.emit(tree.Return("true"))
    body.emit(tree.Function(INITIALISER, [], "bool", block, is_static=True))


def _top_level(body: Body, statement: ast.stmt) -> None:
    module = body.module
    if isinstance(statement, syntax.FunctionNode):
        if module.functions[statement.name].node is statement:
            _evaluate_defaults(body, module.functions[statement.name])
    elif isinstance(statement, ast.ClassDef):
        _evaluate_class(body, module.classes[statement.name])
    else:
        name, _ = syntax.simple_assignment(statement) or ("", None)
        # What is assigned and is not a variable is a type alias, a type variable or `__all__`.
        if not name or (
            name in module.variables and not _is_constant(body, module.variables[name])
        ):
            body.statements([statement])


def _evaluate_defaults(body: Body, declared: Class | Function) -> None:
    for parameter in _stored_defaults(body, declared):
        written = parameter.factory or parameter.default
        assert written
        with reporting(body, written):
            value = (
                as_callable(body, written, [], is_kept=False)
                if parameter.factory
                else fitted(body, written, parameter.type)
            )
            body.emit(tree.Assign(arguments.default_slot(parameter), value.code))


def _evaluate_class(body: Body, declared: Class) -> None:
    for attribute in declared.attributes.values():
        if attribute.value is None or attribute.statement is None:
            continue
        with reporting(body, attribute.statement):
            if attribute.storage is Storage.ENUM_MEMBER:
                value = _member_value(body, declared, attribute.name, attribute.value)
                made = guards.helper(
                    body,
                    attribute.statement,
                    "PyEnum.member",
                    [class_value(body, declared), literal(attribute.name), value],
                    declared.type,
                )
                place = static_variable(body, attribute, declared.type)
                body.emit(tree.Assign(place.code, made.code))
            elif attribute.storage is Storage.CLASS and not _is_constant(body, attribute):
                store_static(body, attribute.statement, attribute, body.value(attribute.value))
    _evaluate_defaults(body, declared)


def _member_value(body: Body, declared: Class, name: str, written: ast.expr) -> Value:
    if isinstance(written, ast.Call) and body.reference(written.func) == "enum.auto":
        if declared.mixed_in == types.STR:
            return literal(name.lower())
        return call("PyEnum.next_number", [class_value(body, declared)], types.INT)
    return body.value(written)
