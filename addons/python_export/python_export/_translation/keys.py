"""The keys of dicts and the items of sets, in a form that the engine finds as Python would."""

import ast

from python_export._analysis import types
from python_export._analysis.program import Class, Flavour
from python_export._analysis.types import Kind, Type
from python_export._translation import claims, guards
from python_export._translation.body import Body
from python_export._translation.conversions import (
    compares_by_value,
    loses_enum,
    mixed_in,
    plain,
    unsupported,
)
from python_export._translation.literals import literal
from python_export._translation.values import Effect, Value, call, tuple_value


def is_mixed(declared: Type) -> bool:
    """Whether such keys may be equal although their types differ, as 1, 1.0 and True are."""
    return declared.mentions(*types.UNKNOWN) or any(
        part.may_be(Kind.FLOAT) and part.may_be(Kind.INT, Kind.BOOL) for part in declared.walk()
    )


def stored_key(
    body: Body, node: ast.AST, value: Value, declared: Type, table: Value | None = None
) -> Value:
    """A key that may be kept. One that only equals an int would not come back as it was."""
    if declared.is_only(Kind.INT) and value.type.may_be(Kind.FLOAT, Kind.BOOL, Kind.ANY):
        if not value.type.may_be(Kind.INT, Kind.ANY):
            what = f"A {value.type} among keys of int"
            raise unsupported(node, what, "Write `int(...)` around it")
        return claims.claimed(body, node, value, declared)
    if value.type.may_be(Kind.ANY) and claims.is_unproven(value.type, declared):
        value = claims.claimed(body, node, value, declared)
    return key(body, node, value, declared, table, is_stored=True)


def key(
    body: Body,
    node: ast.AST,
    value: Value,
    declared: Type,
    table: Value | None = None,
    *,
    is_stored: bool = False,
) -> Value:
    """Equal objects are replaced by one canonical instance. The table must be reusable."""
    if declared.is_only(Kind.INT, Kind.STR) and value.type.is_vague:
        value = call("Py.whole", [call("Py.bare", [value], value.type)], value.type)
    elif declared.is_only(Kind.INT) and value.type.may_be(Kind.FLOAT, Kind.BOOL):
        return call("Py.whole", [value], types.INT)
    if value.type.kind is Kind.TUPLE and claims.is_unproven(value.type, declared):
        value = claims.claimed(body, node, value, declared)
    if declared.is_only(Kind.FLOAT) and value.type.is_only(*types.NUMBERS):
        value = value if value.annotation == "float" else call("float", [value], types.FLOAT)
    if loses_enum(body, value.type, declared):
        value = plain(body, value)
    elif mixed_in(body, declared) and value.type.is_only(Kind.INT, Kind.STR):
        what = f"Looking for {value.type} among keys of {declared}"
        raise unsupported(node, what, "Make a member of it")
    _check_key(body, node, value.type, set())
    _check_key(body, node, declared, set())
    has_twins = is_mixed(declared) or (value.type.is_vague and declared.mentions(*types.NUMBERS))
    if has_twins and not value.type.is_only(Kind.STR):
        return _among_any(body, node, value, table, is_stored)
    classes = [each for part in value.type.walk() for each in body.program.classes_of(part)]
    by_value = any(
        each.flavour is not Flavour.NAMED_TUPLE
        and (compares_by_value(each) or each.defines("__hash__"))
        for each in classes
    )
    if by_value or value.type.mentions(Kind.LIST, Kind.DICT, Kind.FLOAT, *types.UNKNOWN):
        return guards.helper(body, node, "PyLookup.key", [value, literal(is_stored)], value.type)
    return value


def _among_any(
    body: Body, node: ast.AST, value: Value, table: Value | None, is_stored: bool
) -> Value:
    """A string needs no call. Nor do ints and tuples of both, until some key has had a twin."""
    parts = body.shuffleable(*value.parts or [value])
    parts = [body.keep(each.as_type(types.ANY)) if each.type.is_vague else each for each in parts]
    made = body.keep((tuple_value(parts) if value.parts else parts[0]).as_type(types.ANY), "key")
    tests = [
        f"({each.code} is not int and {each.code} is not String)" if each.type.is_vague else "true"
        for each in parts
        if not each.type.is_only(Kind.INT, Kind.STR)
    ]
    test = " or ".join([*tests, "PyLookup.twins"])
    if value.type.is_vague:
        test = f"{made.code} is not String and ({made.code} is not int or PyLookup.twins)"
    name, passed = ("key_in", [table, made]) if table else ("mixed_key", [made])
    with body.when(Value(test, types.BOOL)):
        found = guards.helper(
            body, node, f"PyLookup.{name}", [*passed, literal(is_stored)], types.ANY, Effect.READS
        )
        body.assign(made, found)
    return made.as_type(value.type)


def _check_key(body: Body, node: ast.AST, given: Type, seen: set[Class]) -> None:
    for part in given.walk():
        if part.kind is Kind.SET:
            raise unsupported(node, "A frozenset as a key", "Use `tuple(sorted(...))`")
        declared = body.program.class_of(part)
        if declared is None or declared in seen or declared.defines("__hash__"):
            continue
        if not all(field.compared for field in declared.fields.values()):
            what = f"A key of type {part}, of which not all is compared,"
            raise unsupported(node, what, "Use a tuple or a plain frozen dataclass as the key")
        for field in declared.fields.values():
            _check_key(body, node, field.parameter.type, seen | {declared})
