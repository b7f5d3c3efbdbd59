"""The keys of dicts and the items of sets, in a form that the engine finds as Python would."""

import ast

from python_export._analysis import types
from python_export._analysis.program import Class, Flavour
from python_export._analysis.types import Kind, Type
from python_export._translation import claims, dynamic, guards
from python_export._translation.body import Body
from python_export._translation.conversions import (
    compares_by_value,
    loses_enum,
    mixed_in,
    plain,
    unsupported,
)
from python_export._translation.literals import literal
from python_export._translation.names import TWINS
from python_export._translation.values import Effect, Value, call, tuple_value

_PLAIN = (Kind.INT, Kind.STR, Kind.NONE, Kind.TUPLE, Kind.UNION)


def is_mixed(body: Body, declared: Type) -> bool:
    """Whether such keys may be equal and yet differ, as 1 and 1.0 or two dataclasses do."""
    if body.translator.hazards.has_strays and declared.mentions(*types.NUMBERS):
        return True
    return declared.mentions(*types.UNKNOWN) or any(
        sum(map(part.may_be, types.NUMBERS)) > 1
        or any(map(_is_found_by_value, _classes_in(body, part)))
        for part in declared.walk()
    )


def _classes_in(body: Body, given: Type) -> list[Class]:
    """What is declared as a Node may have any script."""
    scripts = body.program.all_classes() if given.may_be(Kind.ENGINE) else ()
    return [*body.program.classes_of(given), *(each for each in scripts if each.engine_base)]


def is_plain(given: Type) -> bool:
    """Whether two such keys are equal only if the engine finds them so."""
    return all(part.kind in _PLAIN for part in given.walk())


def _is_found_by_value(declared: Class) -> bool:
    is_by_value = compares_by_value(declared) or declared.defines("__hash__")
    return is_by_value and declared.flavour is not Flavour.NAMED_TUPLE


def stored_key(
    body: Body, node: ast.AST, value: Value, declared: Type, table: Value | None = None
) -> Value:
    """A key that may be kept. One that only equals an int would not come back as it was."""
    if declared.is_only(Kind.INT) and value.type.may_be(Kind.FLOAT, Kind.BOOL, Kind.ANY):
        if not value.type.may_be(Kind.INT, Kind.ANY):
            what = f"A {value.type} among keys of int"
            raise unsupported(node, what, "Write `int(...)` around it")
        value = claims.claimed(body, node, value, declared)
    if declared.is_only(Kind.FLOAT) and value.type.may_be(Kind.INT, Kind.BOOL):
        value = claims.claimed(body, node, value, declared)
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
    """The table comes from `table_for`. A display whose keys cannot have twins gives none."""
    if declared.is_only(Kind.INT, Kind.STR) and value.type.is_vague:
        value = call("Py.whole", [call("Py.bare", [value], value.type)], value.type)
    elif declared.is_only(Kind.INT) and value.type.may_be(Kind.FLOAT, Kind.BOOL):
        value = call("Py.whole", [value], types.INT)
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
    if table and _needs_table(body, value.type, declared):
        return _among_any(body, node, value, table, is_stored)
    classes = [each for part in value.type.walk() for each in _classes_in(body, part)]
    is_noted = is_stored and (
        value.type.mentions(Kind.BOOL)
        or any(each.mixed_in or _is_found_by_value(each) for each in classes)
    )
    if (
        is_noted
        or value.type.may_hold_nan
        or value.type.mentions(Kind.LIST, Kind.DICT, *types.UNKNOWN)
    ):
        return guards.helper(body, node, "PyKey.checked", [value, literal(is_stored)], value.type)
    return value


def _needs_table(body: Body, given: Type, declared: Type) -> bool:
    """Whether the form in which such a key is stored shows only in the table itself."""
    if given.is_only(Kind.STR):  # Only the member of a StrEnum is another form of one.
        has_members = any(each.mixed_in == types.STR for each in body.program.all_classes())
        return has_members and declared.is_vague
    return (given.is_vague and not declared.is_only(Kind.STR)) or is_mixed(body, declared)


def table_for(body: Body, table: Value, given: Type) -> Value:
    """A dict or a set, in a form that `key` may repeat if it has to."""
    is_repeated = _needs_table(body, given, table.type.item)
    return body.reusable(body.pin(table))[0] if is_repeated else table


def _among_any(body: Body, node: ast.AST, value: Value, table: Value, is_stored: bool) -> Value:
    """Ints, strings and tuples of both need no call, until some key has had a twin."""
    parts = body.shuffleable(*value.parts or [value])
    if value.parts:
        parts = [dynamic.boxed(body, node, each) if each.type.is_vague else each for each in parts]
    made = body.keep((tuple_value(parts) if value.parts else parts[0]).as_type(types.ANY), "key")
    parts = parts if value.parts else [made.as_type(value.type)]
    tests = [
        f"{each.code} is not int and {each.code} is not String" if each.type.is_vague else "true"
        for each in parts
        if not is_plain(each.type)
    ]
    test = "true" if "true" in tests else " or ".join([*tests, TWINS])
    if value.type.is_only(Kind.INSTANCE):
        test = f"{made.code} not in {table.code}"
    passed = [table, made, literal(is_stored)]
    with body.when(Value(test, types.BOOL)):
        body.assign(
            made, guards.helper(body, node, "PyKey.within", passed, types.ANY, Effect.READS)
        )
    return made.as_type(value.type)


def _check_key(body: Body, node: ast.AST, given: Type, seen: set[Class]) -> None:
    for part in given.walk():
        if part.kind is Kind.SET:
            raise unsupported(node, "A frozenset as a key", "Use `tuple(sorted(...))`")
        declared = body.program.class_of(part)
        if declared is None or declared in seen or declared.defines("__hash__"):
            continue
        for field in (each for each in declared.fields.values() if each.compared):
            _check_key(body, node, field.parameter.type, seen | {declared})
