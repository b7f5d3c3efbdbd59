"""Classes: their variables, exports, signals, properties and methods."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from python_export._analysis import syntax, types
from python_export._analysis.program import (
    Attribute,
    Class,
    Flavour,
    Function,
    Parameter,
    Role,
    Storage,
)
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Declare, Lambda, Statement
from python_export._translation import records
from python_export._translation.arguments import default_value
from python_export._translation.body import Body, Translator
from python_export._translation.conversions import unsupported
from python_export._translation.functions import translate_function
from python_export._translation.literals import quoted
from python_export._translation.loops import ENUM_MEMBERS
from python_export._translation.names import accessor
from python_export._translation.references import (
    CLASS_NAME,
    is_constant_expression,
    static_variable,
)
from python_export._translation.statements import reporting

_EXPORTED = "@export_storage var"
_PLAIN_STORAGE = {Storage.INSTANCE, Storage.CLASS}


def base_of(translator: Translator, declared: Class) -> str:
    if declared.base:
        return translator.names.class_path(declared.base)
    if declared.flavour is Flavour.ENUM:
        return records.enum_base(declared)
    return declared.engine_base or "RefCounted"


def class_members(translator: Translator, declared: Class) -> list[Block]:
    """The parts of a class's body, to be set apart by blank lines."""
    body = Body(translator, declared.module, declared)
    if declared.flavour is Flavour.ENUM:
        body.emit(*records.enum_variables(translator, declared))
    for attribute in declared.attributes.values():
        with reporting(body, attribute.statement or ast.Pass()):
            _variable(body, declared, attribute)
    for function in declared.methods.values():
        if function.role is Role.GETTER and not _inherited(declared, function.name):
            body.emit(_property(body, declared, function))
    return [
        body.block,
        *tree.apart(_generated_methods(body, declared)),
        *records.dataclass_methods(translator, declared),
        *tree.apart(translate_function(translator, function) for function in declared.functions),
    ]


def export_default(attribute: Attribute) -> Parameter:
    """An export's default is evaluated once, like a parameter's."""
    assert isinstance(attribute.value, ast.Call)
    written = [*attribute.value.args[1:2], syntax.keyword_argument(attribute.value, "default")][0]
    if isinstance(written, ast.Constant) and written.value is None:
        written = None
    return Parameter(attribute.name, attribute.type, attribute.module, written)


def _inherited(declared: Class, name: str) -> Attribute | Function | None:
    return declared.base.member(name) if declared.base else None


def _variable(body: Body, declared: Class, attribute: Attribute) -> None:
    name = body.names.of(attribute)
    _check_declaration(body, declared, attribute)
    if _inherited(declared, attribute.name):
        return
    may_be_freed = attribute.name in body.names.may_be_freed
    declaration = Declare(name, "" if may_be_freed else body.names.annotation(attribute.type))
    match attribute.storage:
        case Storage.INSTANCE | Storage.CLASS:
            body.emit(_plain_variable(body, declared, attribute, declaration))
        case Storage.EXPORT:
            _export(body, attribute, declaration)
        case Storage.ONREADY:
            node = f"get_node({_node_path(body, attribute)})"
            body.emit(replace(declaration, value=node, keyword="@onready var"))
        case Storage.SIGNAL:
            assert isinstance(attribute.value, ast.Call)
            parameters = [
                body.names.local(keyword.arg or "") for keyword in attribute.value.keywords
            ]
            body.emit(tree.Signal(name, parameters))


def _check_declaration(body: Body, declared: Class, attribute: Attribute) -> None:
    node, name = attribute.statement or declared.node, attribute.name
    inherited = _inherited(declared, name)
    if isinstance(inherited, Attribute) and {attribute.storage, inherited.storage} - _PLAIN_STORAGE:
        hint = "Assign it in `__init__`, or set it in the scene"
        raise unsupported(node, f"Declaring `{name}` again in a subclass", hint)
    # Scenes refer to these by name, so they cannot be renamed.
    if attribute.storage in (Storage.EXPORT, Storage.SIGNAL) and body.names.of(attribute) != name:
        raise unsupported(node, f"The name `{name}`, which GDScript reserves,", "Choose another")
    match attribute.storage, attribute.value:
        case Storage.SIGNAL, ast.Call(args=[_]):
            raise unsupported(node, "A signal with a name of its own", "Let the attribute name it")
        case Storage.EXPORT, _ if any(
            each.flavour is Flavour.ENUM for each in body.program.classes_of(attribute.type.item)
        ):
            raise unsupported(node, "An exported list of enum members", "Export a list of ints")


def _plain_variable(
    body: Body, declared: Class, attribute: Attribute, declaration: Declare
) -> Statement:
    """An instance sees its class's value through a getter, which subclasses override."""
    if not _has_class_value(declared, attribute.name):
        return declaration
    getter = accessor(attribute.name)
    if attribute.name in body.names.assigned_on_instances or attribute.name in declared.fields:
        return replace(declaration, value=f"self.{getter}()")
    return tree.Property(Declare(declaration.name), getter)


def _has_class_value(declared: Class, name: str) -> bool:
    family = (declared, *declared.descendants())
    return any(
        name in each.attributes and each.attributes[name].storage is Storage.CLASS
        for each in family
    )


def _export(body: Body, attribute: Attribute, declaration: Declare) -> None:
    parameter = export_default(attribute)
    choices = body.program.class_of(attribute.type)
    if choices and choices.flavour is Flavour.ENUM:
        _enum_export(body, attribute, choices, parameter)
        return
    default = default_value(body, parameter)
    is_container = attribute.type.is_only(*types.CONTAINERS)
    initial = f"{default.code}{'.duplicate(true)' * is_container}" if parameter.default else ""
    variable = replace(declaration, value=initial, keyword=_EXPORTED)
    body.emit(_converting(variable, "Py.exported(_stored)") if is_container else variable)


def _converting(variable: Declare, converted: str) -> Statement:
    setter = Lambda(["_stored"], [tree.Assign(variable.name, converted)])
    return tree.Property(variable, setter=setter)


def _enum_export(body: Body, attribute: Attribute, choices: Class, parameter: Parameter) -> None:
    """A scene stores a number, and the script sees a member."""
    name, members = body.names.of(attribute), f"{body.names.class_path(choices)}.{ENUM_MEMBERS}"
    default = default_value(body, parameter).code if parameter.default else f"{members}[0]"
    variable = Declare(name, "", default, _EXPORTED)
    body.emit(_converting(variable, f"PyEnum.exported({members}, _stored)"))


def _node_path(body: Body, attribute: Attribute) -> str:
    assert isinstance(attribute.value, ast.Call)
    written = [*attribute.value.args[1:], syntax.keyword_argument(attribute.value, "path")][0]
    if written is None or not is_constant_expression(body, written):
        raise unsupported(
            attribute.value,
            "An `onready` path that is not a constant",
            "Call `get_node` in `_ready`",
        )
    return body.value(written).code


def _property(body: Body, declared: Class, getter: Function) -> Statement:
    has_setter = any(getter.name in each.setters for each in (declared, *declared.descendants()))
    setter = accessor(getter.name, setter=True) if has_setter else ""
    variable = Declare(body.names.instance_member(getter.name))
    return tree.Property(variable, accessor(getter.name), setter)


def _generated_methods(body: Body, declared: Class) -> Iterator[tree.Function]:
    if declared.flavour is not Flavour.PLAIN or CLASS_NAME in body.program.identifiers:
        yield _giving(CLASS_NAME, quoted(declared.name), "String")
    for name, attribute in declared.attributes.items():
        if attribute.storage is Storage.CLASS:
            yield _giving(accessor(name), static_variable(body, attribute, attribute.type).code)
        elif not _inherited(declared, name) and _has_class_value(declared, name):
            yield _giving(accessor(name), body.names.zero(attribute.type))
    for name in declared.methods:
        # GDScript wants a setter where the property is declared, even if only subclasses have one.
        is_missing = name not in declared.setters and not _inherited(declared, name)
        if is_missing and any(name in each.setters for each in declared.descendants()):
            yield tree.Function(accessor(name, setter=True), ["_value"], "void", [])


def _giving(name: str, value: str, result: str = "") -> tree.Function:
    return tree.Function(name, [], result, [tree.Return(value)], is_static=True)
