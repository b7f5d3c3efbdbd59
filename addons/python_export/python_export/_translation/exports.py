"""The members that the engine gets and sets by name: exports, and attributes that it is told of."""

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
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Declare, Lambda
from python_export._translation import claims, guards
from python_export._translation.arguments import default_value
from python_export._translation.body import Body
from python_export._translation.callables import inner_function
from python_export._translation.conversions import unsupported
from python_export._translation.iteration import ENUM_MEMBERS
from python_export._translation.literals import quoted
from python_export._translation.names import accessor
from python_export._translation.statements import reporting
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
        if attribute.may_be_unset:  # The binding leaves alone what the object does not have yet.
            body.emit(tree.If(f"is_same({kept}, {guards.ABSENT.code})", [tree.Return()]))
        value = body.keep(Value(_converted(body, attribute, _GIVEN), types.OBJECT))
        guards.check(body, attribute.statement or attribute.owner.node)
        body.emit(tree.Assign(kept, value.code))
    variable = Declare(name, keyword=EXPORTED if attribute.storage is Storage.EXPORT else "var")
    return [tree.Property(variable, Lambda([], [tree.Return(shown)]), Lambda([_GIVEN], setter))]


def python_property(body: Body, declared: Class, getter: Function) -> Block:
    """Scripts use one name. If the engine has another, only that converts as an export does."""
    name, family = getter.name, (declared, *declared.descendants())
    reading, writing = accessor(name), accessor(name, setter=True)
    has_setter = any(name in each.setters for each in family)
    setter = writing if has_setter else refusing(body, getter, "the property has no setter")
    own, shown = body.names.instance_member(name), body.names.for_engine(name)
    keyword = EXPORTED if getter.is_exported else "var"
    properties = {
        own: tree.Property(Declare(own), *accessors(reading, setter)),
        shown: tree.Property(Declare(shown, keyword=keyword), *accessors(reading, setter)),
    }
    if model := declared.exported.get(name):
        with inner_function(body, types.NONE) as block:
            value = body.keep(Value(_converted(body, model, _GIVEN), types.OBJECT))
            guards.check(body, getter.node)
            body.emit(tree.Evaluate(f"{writing}({value.code})"))
        members = _members(body, model)
        shown_value = (
            f"PyEngine.member_number({members}, {reading}())"
            if members
            else _converted(body, model, f"{reading}()")
        )
        giving = Lambda([], [tree.Return(shown_value)])
        taking = Lambda([_GIVEN], block) if has_setter else setter or Lambda([_GIVEN], [])
        properties[shown] = tree.Property(Declare(shown, keyword=keyword), giving, taking)
    return [*properties.values()]


def refusing(body: Body, member: Attribute | Function, reason: str) -> Lambda | str:
    """The setter for what the engine cannot assign. Without one, it would seem to have done so."""
    if not body.translator.hazards.routes.may_set_by_name(member):
        return ""
    assert member.owner
    node = member.node if isinstance(member, Function) else member.statement or member.owner.node
    with inner_function(body, types.NONE) as block:
        guards.give_up(body, node, "AttributeError", f"{guards.REWORDED}{member.name}: {reason}")
    return Lambda([_GIVEN], block)


def accessors(getter: str, setter: Lambda | str) -> tuple[Lambda | str, Lambda | str]:
    """GDScript wants both by name, or both written out."""
    if isinstance(setter, str):
        return getter, setter
    return Lambda([], [tree.Return(f"{getter}()")]), setter


def forwarders(body: Body, declared: Class) -> Iterator[tree.Function]:
    for name, each in declared.methods.items():
        if body.names.is_forwarded(each) and not (declared.base and declared.base.member(name)):
            made = f"callv(&{quoted(body.names.of(each))}, [__class__()] + {_GIVEN})"
            yield tree.Function(
                body.names.for_engine(name), [f"...{_GIVEN}"], "", [tree.Return(made)]
            )


def hints_of_nodes(body: Body, declared: Class) -> Iterator[tree.Function]:
    """With its hint, `PackedScene.pack` stores an exported node as its path."""
    kinds = {
        quoted(name): "TYPE_ARRAY" if each.type.kind is Kind.LIST else "TYPE_OBJECT"
        for name, each in (declared.attributes | declared.exported).items()
        if each.storage is Storage.EXPORT and _holds_nodes(body, each.type)
    }
    if kinds:
        table = ", ".join(f"{name}: {kind}" for name, kind in kinds.items())
        hinting = tree.Evaluate(f"PyEngine.hint_nodes({_GIVEN}, {{{table}}})")
        yield tree.Function("_validate_property", [f"{_GIVEN}: Dictionary"], "void", [hinting])


def listing(body: Body, declared: Class) -> Iterator[tree.Function]:
    """Each export's Variant.Type, for `get_property_list`. It is null where more would show."""
    if declared.engine_base and "get_property_list" in body.program.identifiers:
        entries = [
            f"{quoted(name)}: {_variant_type(body, each)}"
            for owner in reversed(list(declared.lineage()))
            for name, each in (owner.attributes | owner.exported).items()
            if each.storage is Storage.EXPORT
        ]
        yield tree.Function("__exports__", [], "", [tree.Return(f"{{{', '.join(entries)}}}")])


def _variant_type(body: Body, export: Attribute) -> str:
    assert isinstance(export.value, ast.Call)
    if export.value.args[3:] or {"group", "usage"} & {each.arg for each in export.value.keywords}:
        return "null"
    given = _written_type(body, export)
    if given.kind in types.OBJECTS:
        return "TYPE_INT" if _members(body, export) else "TYPE_OBJECT"
    return f"typeof({body.names.zero(given)})"


def _holds_nodes(body: Body, given: Type) -> bool:
    base = body.program.engine_base(given.item if given.kind is Kind.LIST else given.without_none)
    return bool(base) and "Node" in body.program.facts.engine_ancestors(base)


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
    wanted = _written_type(body, attribute) if is_export else attribute.type
    passed = f"{given}, {claims.shape(body, wanted)}, {quoted(str(wanted))}"
    return f"PyEngine.{'exported' if is_export else 'stored'}({passed})"


def _written_type(body: Body, export: Attribute) -> Type:
    """Its first argument says more than mypy may have inferred together with the default."""
    named = [body.type_of(each) for each in getattr(export.value, "args", [])[:1]]
    is_list = named and named[0].kind is Kind.CLASS and named[0].item.kind is Kind.LIST
    return named[0].item if is_list else export.written_type.without_none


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
    for member, name in renamed:
        if declared.member(name) and body.translator.hazards.routes.is_named(
            declared.member(name) or member
        ):
            with reporting(body, declared.node):
                what = f"`{name}` beside `{member.name}`, which GDScript reserves,"
                raise unsupported(declared.node, what, "Choose another name")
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
