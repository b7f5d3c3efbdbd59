"""The members that the engine gets and sets by name: exports, and attributes that it is told of."""

import ast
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
from python_export._gdscript.tree import Block, Declare, Lambda
from python_export._translation import claims, guards
from python_export._translation.arguments import default_value
from python_export._translation.body import Body
from python_export._translation.callables import inner_function
from python_export._translation.iteration import ENUM_MEMBERS
from python_export._translation.literals import quoted
from python_export._translation.values import Value

EXPORTED = "@export_storage var"
_GIVEN = "_given"


def export_default(attribute: Attribute) -> Parameter:
    """An export's default is evaluated once, like a parameter's."""
    assert isinstance(attribute.value, ast.Call)
    written = [*attribute.value.args[1:2], syntax.keyword_argument(attribute.value, "default")][0]
    if isinstance(written, ast.Constant) and written.value is None:
        written = None
    return Parameter(attribute.name, attribute.type, attribute.module, written)


def export(body: Body, attribute: Attribute, declaration: Declare) -> Declare:
    parameter = export_default(attribute)
    default = default_value(body, parameter).code if parameter.default else ""
    if body.names.is_converted(attribute):
        return replace(declaration, value=_converted(body, attribute, default or "null"))
    is_stored = declaration.name == attribute.name
    return replace(declaration, value=default, keyword=EXPORTED if is_stored else "var")


def engine_property(body: Body, attribute: Attribute) -> Block:
    """Scripts use the variable itself, and the engine this property of the Python name."""
    names = body.names
    kept, name = names.of(attribute), names.for_engine(attribute.name)
    if kept == name or not (attribute.owner and attribute.owner.engine_base):
        return []
    members = _members(body, attribute)
    shown = f"PyEngine.member_number({members}, {kept})" if members else kept
    if attribute.storage is Storage.EXPORT and attribute.type != attribute.written_type:
        shown = _converted(body, attribute, kept)
    with inner_function(body, types.NONE) as setter:
        value = body.keep(Value(_converted(body, attribute, _GIVEN), types.OBJECT))
        guards.check(body, attribute.statement or attribute.owner.node)
        body.emit(tree.Assign(kept, value.code))
    variable = Declare(name, keyword=EXPORTED if attribute.storage is Storage.EXPORT else "var")
    return [tree.Property(variable, Lambda([], [tree.Return(shown)]), Lambda([_GIVEN], setter))]


def _members(body: Body, attribute: Attribute) -> str:
    """Of an exported enum. A scene stores a number, and the script sees a member."""
    choices = body.program.class_of(attribute.type.without_none)
    if choices and choices.flavour is Flavour.ENUM and attribute.storage is Storage.EXPORT:
        return f"{body.names.class_path(choices)}.{ENUM_MEMBERS}"
    return ""


def _converted(body: Body, attribute: Attribute, given: str) -> str:
    if members := _members(body, attribute):
        return f"PyEngine.exported_member({members}, {given})"
    is_export = attribute.storage is Storage.EXPORT
    wanted = attribute.written_type.without_none if is_export else attribute.type
    passed = f"{given}, {claims.shape(body, wanted)}, {quoted(str(wanted))}"
    return f"PyEngine.{'exported' if is_export else 'stored'}({passed})"


def answer_to_python_names(body: Body, declared: Class, methods: list[tree.Function]) -> None:
    """Lead `get` and `set` to the members that GDScript would not let have their own names."""
    members: list[Attribute | Function] = [
        *declared.attributes.values(),
        *declared.methods.values(),
    ]
    renamed = [
        (each, body.names.for_engine(each.name))
        for each in members
        if (isinstance(each, Attribute) or each.role is Role.GETTER)
        and body.names.for_engine(each.name) != each.name
    ]
    if not (renamed and declared.engine_base):
        return
    getter = _hook(methods, "_get", ["_name"], "null")
    setter = _hook(methods, "_set", ["_name", _GIVEN], "false")
    for member, name in renamed:
        asked, (told, given) = _parameter_names(getter)[0], _parameter_names(setter)
        getter.body.insert(0, tree.If(f"{asked} == &{quoted(member.name)}", [tree.Return(name)]))
        if (
            isinstance(member, Function)
            or member.storage is not Storage.CLASS
            or body.names.is_set_on_instances(member)
        ):
            setting: Block = [tree.Evaluate(f"set(&{quoted(name)}, {given})"), tree.Return("true")]
            setter.body.insert(0, tree.If(f"{told} == &{quoted(member.name)}", setting))


def _hook(
    methods: list[tree.Function], name: str, parameters: list[str], miss: str
) -> tree.Function:
    if not any(each.name == name for each in methods):
        methods.append(tree.Function(name, parameters, "", [tree.Return(miss)]))
    return next(each for each in methods if each.name == name)


def _parameter_names(function: tree.Function) -> list[str]:
    return [each.partition(":")[0] for each in function.parameters]
