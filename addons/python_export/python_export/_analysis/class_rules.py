"""What a class may not do, although Python and mypy allow it."""

import ast
from collections.abc import Iterator

from python_export._analysis import syntax
from python_export._analysis.program import (
    Attribute,
    Class,
    Flavour,
    Function,
    Program,
    Role,
    Storage,
)
from python_export._problems import RefusalError

_NODE_STORAGE = (Storage.EXPORT, Storage.ONREADY, Storage.SIGNAL)
# GDScript calls these on every class in the line, and the binding only on the last.
_CHAINED_HOOKS = ("_get", "_set", "_get_property_list")


def check_class(program: Program, declared: Class) -> Iterator[RefusalError]:
    yield from _flavour(program, declared)
    yield from _overrides(declared)
    if declared.engine_base:
        yield from _engine_subclass(program, declared)
    for attribute in declared.attributes.values():
        if attribute.storage in _NODE_STORAGE and not declared.engine_base:
            message = f"`{attribute.name}` can be declared only in a subclass of an engine class"
            yield RefusalError(
                _place(declared, attribute), message, "Inherit from Node or Resource"
            )
        statement = attribute.statement
        if (
            isinstance(statement, ast.AnnAssign)
            and syntax.last_name(statement.annotation) == "InitVar"
        ):
            yield RefusalError(statement, "`InitVar` cannot be exported", "Use a class method")


def _place(declared: Class, member: Attribute | Function) -> ast.AST:
    return member.node if isinstance(member, Function) else member.statement or declared.node


def _flavour(program: Program, declared: Class) -> Iterator[RefusalError]:
    methods = declared.functions
    if declared.flavour is Flavour.NAMED_TUPLE and methods:
        message = "A method of a NamedTuple cannot be exported"
        yield RefusalError(methods[0].node, message, "Use a frozen dataclass")
    if declared.flavour is Flavour.ENUM and "__init__" in declared.methods:
        message = "An enum's `__init__` cannot be exported"
        yield RefusalError(
            declared.methods["__init__"].node, message, "Read `self.value` in properties"
        )
    for base in declared.node.bases:
        protocol = program.resolve(base)
        if isinstance(protocol, Class) and protocol.flavour is Flavour.PROTOCOL:
            for name in protocol.methods:
                if declared.is_emitted and not declared.member(name):
                    message = f"`{name}` cannot be inherited from a Protocol"
                    yield RefusalError(base, message, "Define it here, or use a plain base class")


def _overrides(declared: Class) -> Iterator[RefusalError]:
    members: dict[str, Attribute | Function] = {**declared.attributes, **declared.methods}
    for name, member in members.items():
        inherited = declared.base.member(name) if declared.base else None
        if inherited is None or name == "__init__":
            continue
        if type(member) is not type(inherited):
            message = f"`{name}` is an attribute in one class and a method or property in the other"
            yield RefusalError(_place(declared, member), message, "Make it a property in both")
        elif _role(member) is not _role(inherited):
            message = f"`{name}` is another kind of method in the base class"
            yield RefusalError(_place(declared, member), message, "Give both the same decorator")


def _role(member: Attribute | Function) -> Role | None:
    return member.role if isinstance(member, Function) else None


def _engine_subclass(program: Program, declared: Class) -> Iterator[RefusalError]:
    taken = program.facts.engine_members(declared.engine_base) | {"script"}
    members: dict[str, Attribute | Function] = {**declared.attributes, **declared.methods}
    for name, member in members.items():
        if name in taken and not (name.startswith("_") and isinstance(member, Function)):
            message = f"`{name}` is already a member of {declared.engine_base}"
            yield RefusalError(_place(declared, member), message, "Choose another name")
        if name in _CHAINED_HOOKS and declared.base and declared.base.member(name):
            message = f"An override of a base script's `{name}` cannot be exported"
            hint = "Have the base's call a method that subclasses override"
            yield RefusalError(_place(declared, member), message, hint)
    initialiser = declared.methods.get("__init__")
    is_script = declared is declared.module.exposed
    if is_script and initialiser and not all(each.default for each in initialiser.parameters):
        message = "The engine calls a script's `__init__` without arguments"
        yield RefusalError(initialiser.node, message, "Use exports, or a method that sets it up")
    if declared.flavour is Flavour.DATACLASS:
        message = "A dataclass that inherits from an engine class cannot be exported"
        yield RefusalError(
            declared.node, message, "Use exports, or keep a dataclass in an attribute"
        )
