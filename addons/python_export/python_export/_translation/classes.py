"""Classes: their variables, exports, signals, properties and methods."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from python_export._analysis import syntax
from python_export._analysis.program import (
    Attribute,
    Class,
    Flavour,
    Function,
    Role,
    Storage,
)
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Declare, Statement
from python_export._translation import exports, guards, records, reflection
from python_export._translation.arguments import default_value, is_inline_default
from python_export._translation.body import Body, Translator
from python_export._translation.conversions import unsupported
from python_export._translation.functions import translate_function
from python_export._translation.literals import quoted
from python_export._translation.names import accessor
from python_export._translation.references import (
    CLASS_NAME,
    is_constant_expression,
    static_variable,
)
from python_export._translation.statements import reporting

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
    if not declared.base:
        body.emit(*guards.shared_state())
    if declared.flavour is Flavour.ENUM:
        body.emit(*records.enum_variables(translator, declared))
    for attribute in declared.attributes.values():
        with reporting(body, attribute.statement or ast.Pass()):
            _variable(body, declared, attribute)
    for function in declared.methods.values():
        if function.role is Role.GETTER and not _inherited(declared, function.name):
            body.emit(*exports.python_property(body, declared, function))
    methods = [translate_function(translator, function) for function in declared.functions]
    exports.answer_to_python_names(body, declared, methods)
    methods += [*exports.forwarders(body, declared), *exports.hints_of_nodes(body, declared)]
    methods += exports.listing(body, declared)
    _free_chains_in_a_loop(body, declared, methods)
    sections = [
        body.block,
        *reflection.reflecting_methods(translator, declared),
        *tree.apart(_generated_methods(body, declared)),
        *records.dataclass_methods(translator, declared),
        *tree.apart(methods),
    ]
    reflection.support_copying(body, declared, sections)
    return sections


def _inherited(declared: Class, name: str) -> Attribute | Function | None:
    return declared.base.member(name) if declared.base else None


def _variable(body: Body, declared: Class, attribute: Attribute) -> None:
    name = body.names.of(attribute)
    _check_declaration(body, declared, attribute)
    if _inherited(declared, attribute.name):
        return
    annotation = "" if body.names.is_untyped(attribute) else body.names.annotation(attribute.type)
    declaration = Declare(name, annotation, guards.ABSENT.code if attribute.may_be_unset else "")
    default = (
        declared.fields[attribute.name].parameter if attribute.name in declared.fields else None
    )
    if attribute.may_be_unset and default and default.default and is_inline_default(body, default):
        # To Python a field's default is its class's attribute, even if no `__init__` sets it.
        declaration = Declare(name, "Variant", default_value(body, default).code)
    match attribute.storage:
        case Storage.INSTANCE | Storage.CLASS:
            body.emit(_plain_variable(body, declared, attribute, declaration))
        case Storage.EXPORT:
            body.emit(exports.export(body, attribute, declaration))
        case Storage.ONREADY:
            wanted = body.names.annotation(attribute.type) or "Node"
            where = body.where(attribute.statement or declared.node).code
            passed = (
                f"self, {_node_path(body, attribute)}, {wanted}, {quoted(attribute.name)}, {where}"
            )
            node = f"PyEngine.fetched({passed})"
            body.emit(replace(declaration, value=node, keyword="@onready var"))
        case Storage.SIGNAL:
            assert isinstance(attribute.value, ast.Call)
            parameters = [
                body.names.local(keyword.arg or "") for keyword in attribute.value.keywords
            ]
            body.emit(tree.Signal(body.names.for_engine(attribute.name), parameters))
            if name != attribute.name:  # Some other class has a converted member of this name.
                body.emit(Declare(name, "Signal", attribute.name))
    if attribute.storage is not Storage.SIGNAL:
        body.emit(*exports.engine_property(body, attribute))


def _check_declaration(body: Body, declared: Class, attribute: Attribute) -> None:
    node, name = attribute.statement or declared.node, attribute.name
    inherited = _inherited(declared, name)
    if isinstance(inherited, Attribute) and {attribute.storage, inherited.storage} - _PLAIN_STORAGE:
        hint = "Assign it in `__init__`, or set it in the scene"
        raise unsupported(node, f"Declaring `{name}` again in a subclass", hint)
    # Scenes refer to these by name, so they cannot be renamed.
    if (
        attribute.storage in (Storage.EXPORT, Storage.SIGNAL)
        and body.names.for_engine(name) != name
    ):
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
    if _is_kept_in_instances(body, declared, attribute):
        return replace(declaration, value=f"self.{getter}()")
    refusal = exports.refusing(body, attribute, "a build cannot set what is also set on its class")
    return tree.Property(Declare(declaration.name), *exports.accessors(getter, refusal))


def _is_kept_in_instances(body: Body, declared: Class, attribute: Attribute) -> bool:
    is_assigned = body.names.is_set_on_instances(attribute) or attribute.name in declared.fields
    return is_assigned or not _has_class_value(declared, attribute.name)


def _has_class_value(declared: Class, name: str) -> bool:
    family = (declared, *declared.descendants())
    return any(
        name in each.attributes and each.attributes[name].storage is Storage.CLASS
        for each in family
    )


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


def _generated_methods(body: Body, declared: Class) -> Iterator[tree.Function]:
    yield _giving(CLASS_NAME, quoted(declared.name), "String")
    yield _giving("__class__", body.names.class_path(declared))
    is_closed = declared.option("frozen") or declared.option("slots") or declared.note("__slots__")
    if is_closed or declared.flavour is Flavour.ENUM:
        yield tree.Function("__closed__", [], "void", [], is_static=True)
    if not (declared.base or declared.engine_base or declared.flavour is Flavour.ENUM):
        yield tree.Function("__plain__", [], "void", [], is_static=True)
    if _is_unhashable(declared) and not any(map(_is_unhashable, list(declared.lineage())[1:])):
        yield tree.Function("__unhashable__", [], "void", [], is_static=True)
    if declared.defines("__hash__") and _equals_others(declared):
        yield tree.Function("__equals_others__", [], "void", [], is_static=True)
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


def _equals_others(declared: Class) -> bool:
    """Whether its `__eq__` uses the other operand itself, and not only its type and attributes."""
    method = declared.methods.get("__eq__")
    if method is None or not method.parameters:
        return False
    names = (each for each in syntax.walk(*method.node.body) if isinstance(each, ast.Name))
    uses = (syntax.parent(each) for each in names if each.id == method.parameters[0].name)
    return not all(
        isinstance(use, ast.Attribute)
        or (isinstance(use, ast.Call) and syntax.last_name(use) in ("isinstance", "type"))
        or (isinstance(use, ast.Compare) and isinstance(use.ops[0], ast.Is | ast.IsNot))
        for use in uses
    )


def _is_unhashable(declared: Class) -> bool:
    is_changeable = not (declared.option("frozen") or declared.option("unsafe_hash"))
    has_equality = "__eq__" in declared.methods or (
        declared.option("eq", default=True) and is_changeable
    )
    return has_equality and not declared.defines("__hash__")


def _free_chains_in_a_loop(body: Body, declared: Class, methods: list[tree.Function]) -> None:
    """The engine frees what an object holds by recursion, so a long chain would fill the stack."""
    links = [
        body.names.of(attribute)
        for attribute in declared.attributes.values()
        if attribute.storage in (Storage.EXPORT, *_PLAIN_STORAGE)
        and not _inherited(declared, attribute.name)
        and _is_kept_in_instances(body, declared, attribute)
        and body.translator.hazards.forms_chains(declared, attribute.type)
    ]
    if not links or body.program.is_freeable(declared.type):
        return
    kinds = {body.names.of(each): each.type for each in declared.attributes.values()}
    letting_go: Block = [
        Declare("_held", "Array", f"[{', '.join(links)}]"),
        *(tree.Assign(name, body.names.zero(kinds[name])) for name in links),
        tree.Evaluate("Py.drop(_held)"),
    ]
    if not any(each.name == "_notification" for each in methods):
        methods.append(tree.Function("_notification", ["_what: int"], "void", []))
    hook = next(each for each in methods if each.name == "_notification")
    what = hook.parameters[0].partition(":")[0]
    hook.body.append(tree.If(f"{what} == NOTIFICATION_PREDELETE", letting_go))
