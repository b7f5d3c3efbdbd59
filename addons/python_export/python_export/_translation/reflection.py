"""What a class tells of itself as the program runs, and the built-ins that ask."""

import ast
from collections.abc import Callable, Iterator
from functools import partial

from python_export._analysis import library, syntax, types
from python_export._analysis.program import (
    Attribute,
    Class,
    Field,
    Flavour,
    Function,
    Parameter,
    Role,
    Storage,
)
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.tree import Block
from python_export._translation import arguments, calls, dynamic, guards, references, targets
from python_export._translation.body import Body, Translator
from python_export._translation.literals import literal, quoted
from python_export._translation.rewriting import write_body
from python_export._translation.signatures import Signature
from python_export._translation.values import NULL, Given, Value, array, item_at

_NAME, _GIVEN, _MISSING = "__wanted", "__given", "__missing"


def reflecting_methods(translator: Translator, declared: Class) -> Iterator[Block]:
    program = translator.program
    writers: list[Callable[[Class, Body], None]] = []
    if declared in translator.hazards.routes.passed_classes:
        writers.append(_maker)
    if program.reflects:
        writers += [_getter, *[_fields] * bool(declared.decorator("dataclass"))]
    if translator.hazards.routes.assigned_by_name:
        writers.append(_setter)
    for write in writers:
        yield write_body(translator, declared.module, declared, partial(_quietly, write, declared))


def support_copying(body: Body, declared: Class, sections: list[Block]) -> None:
    """Give a class what py_copy.gd needs: its variables' names, and an instance with none set."""
    if declared.engine_base or f"{library.PREFIX}copy" not in body.program.modules:
        return
    names = {
        quoted(body.names.of(each)): None
        for owner in declared.lineage()
        for each in owner.attributes.values()
        if each.storage is Storage.INSTANCE or body.names.is_set_on_instances(each)
    }
    sections.append(
        [tree.Function("__variables__", [], "Array", [tree.Return(f"[{', '.join(names)}]")])]
    )
    for function in (each for block in sections for each in block):
        if isinstance(function, tree.Function) and function.name == "_init":
            function.body.insert(0, tree.If("Py.makes_blanks", [tree.Return()]))
    _, parameters = declared.constructor() or (declared, [])
    zeros = ", ".join(body.names.zero(each.type) for each in parameters)
    making: Block = [
        tree.Assign("Py.makes_blanks", "true"),
        tree.Declare("__made", "", f"{body.names.class_path(declared)}.new({zeros})"),
        tree.Assign("Py.makes_blanks", "false"),
        tree.Return("__made"),
    ]
    sections.append([tree.Function("__blank__", [], "", making)])


def _quietly(write: Callable[[Class, Body], None], declared: Class, body: Body) -> None:
    body.has_lines, body.result = False, types.ANY
    write(declared, body)


def _maker(declared: Class, body: Body) -> None:
    """What a call of the class runs, if the caller does not know which class it has."""
    node, given = declared.node, Value(_GIVEN, types.list_of(types.ANY), cheap=True)
    script = references.class_value(body, declared)
    spread = ast.copy_location(ast.Starred(Given(given, node), ast.Load()), node)
    call = ast.copy_location(ast.Call(Given(script, node), [spread], []), node)
    body.program.known_types[call] = declared.type
    with body.aside() as block:
        if declared.flavour is Flavour.ENUM:
            bound = Signature(declared.name, ["value"], 1, [0]).bind(body, node, given)
            call.args = [Given(item_at(bound, 0, types.ANY), node)]
        made = dynamic.switch(
            body, node, [], partial(calls.construct, body, call, script, declared)
        )
        body.emit(tree.Return(made.code))
    body.emit(tree.Function("__make__", [f"...{_GIVEN}: Array"], "", block, is_static=True))


def _own_members(declared: Class) -> list[Attribute | Function]:
    return [*declared.attributes.values(), *declared.methods.values()]


def _getter(declared: Class, body: Body) -> None:
    itself = Value("self", declared.type, cheap=True)

    hidden, plain, branches = list[str](), list[str](), list[dynamic.Branch]()
    for each in _own_members(declared):
        is_method = isinstance(each, Function) and each.role is not Role.GETTER
        if is_method and not body.translator.hazards.routes.is_asked_for(each.name):
            hidden.append(each.name)
        elif isinstance(each, Attribute) and _is_kept_by_name(body, each):
            plain.append(each.name)
        else:
            branches.append((f"{_NAME} == {quoted(each.name)}", partial(_read, body, itself, each)))
    if declared.flavour is Flavour.ENUM:
        plain += ["name", "value"]
    for names, code in ((plain, f"get({_NAME})"), (hidden, "Py.NOT_IMPLEMENTED")):
        test = f"{_NAME} in [{', '.join(map(quoted, names))}]"
        branches += [(test, partial(Value, code, types.ANY))] * bool(names)
    rest = f"super({_NAME})" if declared.base else "Py.ABSENT"
    with body.aside() as block:
        found = dynamic.switch(body, declared.node, branches, partial(Value, rest, types.ANY))
        body.emit(tree.Return(found.code))
    body.emit(tree.Function("__attribute__", [f"{_NAME}: String"], "", block))


def _is_kept_by_name(body: Body, found: Attribute) -> bool:
    is_variable = found.storage not in (Storage.CLASS, Storage.ENUM_MEMBER, Storage.ONREADY)
    return is_variable and body.names.of(found) == found.name


def _read(body: Body, itself: Value, found: Attribute | Function) -> Value:
    if isinstance(found, Attribute) and found.may_be_unset:
        return Value(f"self.{body.names.of(found)}", types.ANY)
    if isinstance(found, Attribute) and found.storage is Storage.ONREADY:
        held = f"self.{body.names.of(found)}"
        test = "true" if body.names.is_set_on_instances(found) else f"not is_same({held}, null)"
        return Value(f"({held} if {test} else {guards.ABSENT.code})", types.ANY)
    assert found.owner
    return references.member_of(body, found.owner.node, itself, found.name, types.ANY)


def _setter(declared: Class, body: Body) -> None:
    itself = Value("self", declared.type, cheap=True)
    given = Value(_GIVEN, types.ANY, cheap=True, annotation="")

    def write(name: str) -> Value:
        target = ast.copy_location(ast.Attribute(Given(itself, declared.node), name), declared.node)
        targets.store_unforeseen(body, target, itself, given)
        return literal(True)

    names = body.translator.hazards.routes.assigned_by_name
    branches: list[dynamic.Branch] = [
        (f"{_NAME} == {quoted(each.name)}", partial(write, each.name))
        for each in _own_members(declared)
        if not names.isdisjoint(("", each.name))
    ]
    rest = f"super({_NAME}, {_GIVEN})" if declared.base else "false"
    with body.aside() as block:
        found = dynamic.switch(body, declared.node, branches, partial(Value, rest, types.ANY))
        body.emit(tree.Return(found.code))
    body.emit(tree.Function("__assign__", [f"{_NAME}: String", _GIVEN], "", block))


def _fields(declared: Class, body: Body) -> None:
    """A row for each, in the order of `Field`'s parameters in _library/dataclasses.py."""
    with body.aside() as block:
        rows = [body.keep(_row(body, each)) for each in declared.fields.values()]
        body.emit(tree.Return(array(rows, types.OBJECT).code))
    body.emit(tree.Function("__dataclass_fields__", [_MISSING], "", block, is_static=True))


def _row(body: Body, field: Field) -> Value:
    parameter, missing = field.parameter, Value(_MISSING, types.ANY)
    default = arguments.default_value(body, parameter) if parameter.default else missing
    flags = [field.in_init, field.in_repr, field.compared, parameter.keyword_only]
    parts = [
        literal(parameter.name),
        _written_type(body, field) or missing,
        default,
        _factory(body, parameter) if parameter.factory else missing,
        *map(literal, flags),
        arguments.default_value(body, field.metadata) if field.metadata else NULL,
    ]
    return array(parts, types.OBJECT)


def _factory(body: Body, parameter: Parameter) -> Value:
    assert parameter.factory
    if arguments.is_inline_default(body, parameter):
        return body.value(parameter.factory)
    slot = references.in_module(body, parameter.module, arguments.default_slot(parameter))
    return Value(slot, Type(Kind.CALLABLE))


def _written_type(body: Body, field: Field) -> Value | None:
    """The annotation as CPython keeps it, if a build has that value."""
    statement = field.owner.attributes[field.parameter.name].statement
    assert isinstance(statement, ast.AnnAssign)
    written, nodes = statement.annotation, field.owner.module.source.tree.body
    if isinstance(written, ast.Constant) or field.owner.module.source.is_erased:
        return None
    if any(isinstance(each, ast.ImportFrom) and each.module == "__future__" for each in nodes):
        return literal(ast.unparse(written))
    found = body.program.class_of(field.parameter.type) if isinstance(written, ast.Name) else None
    if isinstance(found, Class) and found.is_emitted:
        return references.class_value(body, found)
    is_built_in = isinstance(written, ast.Name) and syntax.last_name(written) in references.KINDS
    return references.kind_value(syntax.last_name(written)) if is_built_in else None
