"""The built-ins that take a value apart as the program runs: `getattr`, `type` and the like."""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.constants import constant_value
from python_export._analysis.types import Kind
from python_export._translation import claims, displays, dynamic, guards, members, references
from python_export._translation.body import Body
from python_export._translation.conversions import unsupported
from python_export._translation.literals import literal
from python_export._translation.values import Value

_ANY_OWNER = literal(-1)


def _boxed(body: Body, nodes: list[ast.expr]) -> list[Value]:
    return [dynamic.boxed(body, each, body.value(each)) for each in nodes]


def attribute(body: Body, node: ast.Call, helper: str) -> Value:
    """`getattr`, `hasattr` or `setattr`."""
    owner, name, *rest = _boxed(body, node.args)
    name = claims.claimed(body, node, name, types.STR)
    written = constant_value(body.program, node.args[1])
    owners = members.owners_of(body, written) if isinstance(written, str) else _ANY_OWNER
    more = {"named": [owners, *(rest or [guards.ABSENT])], "has": [owners], "assign": rest}[helper]
    result = dynamic.helper(body, node, f"PyMember.{helper}", owner, name, *more)
    return dynamic.as_expected(body, node, result, body.type_of(node))


def type_of(body: Body, node: ast.Call) -> Value:
    if len(node.args) != 1:
        raise unsupported(node, "A class made by `type()`", "Write a `class` statement")
    value = body.value(node.args[0])
    if value.type.may_be(Kind.ENGINE, Kind.VALUE):
        raise unsupported(node, f"`type()` of {value.type}", "Use `isinstance`")
    return references.class_of(body, node, value, body.type_of(node))


def is_subclass(body: Body, node: ast.Call) -> Value:
    passed = _boxed(body, node.args)
    return dynamic.helper(body, node, "PyKind.is_subclass", *passed).as_type(types.BOOL)


def hash_of(body: Body, node: ast.Call) -> Value:
    """The number is not CPython's, and only `__hash__` may ask for it."""
    passed = _boxed(body, node.args)
    return dynamic.helper(body, node, "PyKey.hash_of", *passed).as_type(types.INT)


def replaced(body: Body, node: ast.Call) -> Value:
    """`dataclasses.replace`, where the class or the fields are not known."""
    (original,) = _boxed(body, node.args[:1])
    keys: list[ast.expr | None] = [
        (each.arg and ast.Constant(each.arg)) or None for each in node.keywords
    ]
    changes = ast.copy_location(ast.Dict(keys, [each.value for each in node.keywords]), node)
    body.program.known_types[changes] = types.Type(Kind.DICT, (types.STR, types.ANY))
    result = dynamic.helper(
        body, node, "PyRecord.replaced", original, displays.dict_display(body, changes)
    )
    return dynamic.as_expected(body, node, result, body.type_of(node))


def native(body: Body, node: ast.Call) -> Value:
    """How the library reaches a run-time helper: see _library/_native.py."""
    name = constant_value(body.program, node.args[0])
    assert isinstance(name, str)
    assert not syntax.is_spread(node)
    return dynamic.helper(body, node, name, *body.values(node.args[1:]))
