"""What happens to a value on its way into a variable, a condition, a dict or the engine."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from python_export._analysis import types
from python_export._analysis.program import Class, Flavour, Function
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation import claims, guards
from python_export._translation.body import Body
from python_export._translation.bounds import LARGEST_INT, SIZE, Bounds
from python_export._translation.literals import literal
from python_export._translation.values import (
    NULL,
    Effect,
    Value,
    call,
    choose,
    compare,
    member,
    method,
    negation,
)

SET_ORDER = "A set's order differs between runtimes", "Use `sorted(...)`, or keep a list or dict"


def require_known(node: ast.AST, given: Type) -> None:
    """Refuse an operation on a value that a build does not have as CPython has it."""
    refuse_engine_types(node, given.options)
    if given.may_be(Kind.FOREIGN):
        hint = "Use the types of the exported subset"
        raise RefusalError(node, f"A value of type {given} cannot be exported", hint)


def refuse_engine_types(node: ast.AST, parts: Iterable[Type]) -> None:
    for part in parts:
        if part.is_for_engine:
            usual = "str" if part.name in types.NAMED_STRINGS else "list"
            hint = f"Keep a {usual}, and write `{part}(...)` only where it goes to the engine"
            raise unsupported(node, f"Using a {part} as a {usual}", hint)


def unsupported(
    node: ast.AST, what: str, hint: str = "Write it with simpler operations"
) -> RefusalError:
    return RefusalError(node, f"{what} cannot be exported", hint)


def mixed_in(body: Body, given: Type) -> Type | None:
    """int if every such value is an IntEnum member, str for a StrEnum."""
    classes = body.program.classes_of(given)
    return classes[0].mixed_in if len(classes) == len(given.options) else None


def plain(body: Body, value: Value) -> Value:
    """An IntEnum or StrEnum member as its value; anything else as it is."""
    if underlying := mixed_in(body, value.type):
        return member(guards.present(body, body.place, value, ""), "value", underlying)
    if value.type.kind is Kind.UNION and any(
        each.mixed_in for each in body.program.classes_of(value.type)
    ):
        bare = types.union(mixed_in(body, each) or each for each in value.type.args)
        return call("Py.bare", [value], bare)
    return value


def number(body: Body, value: Value) -> Value:
    """An operand for GDScript's arithmetic, which takes no bool."""
    value = plain(body, value)
    if value.type.kind is Kind.BOOL:
        return replace(call("int", [value], types.INT), annotation="int", bounds=Bounds(0, 1))
    if value.type.may_be(Kind.BOOL) and value.type.is_only(*types.NUMBERS):
        result = types.NUMBER if value.type.may_be(Kind.FLOAT) else types.INT
        return call("Py.number", [value], result)
    return value


def coerce(body: Body, node: ast.AST, value: Value, expected: Type) -> Value:
    """Fit a value to the type of the place that receives it."""
    if value.type == expected:
        return value
    if expected.kind is Kind.ANY:
        expected = types.OBJECT
    if loses_enum(body, value.type, expected):
        value = plain(body, value)
    if expected.without_none.kind is Kind.CALLABLE and value.type.may_be(Kind.ANY):
        value = call("PyCall.as_function", [value], types.ANY)
    if value.type.may_be(Kind.INT) and expected.is_only(Kind.INT, Kind.FLOAT):
        value = number(body, value)
    for part, place in types.paired(value.type, expected):
        _check_fit(body, node, part, place)
    is_unchecked = body.module.source.silences_mypy and not set(value.type.options) <= set(
        expected.options
    )
    if (is_unchecked and value.type.kind is not Kind.NEVER) or claims.is_unproven(
        value.type, expected
    ):
        return claims.claimed(body, node, value, expected)
    return value


def _check_fit(body: Body, node: ast.AST, part: Type, place: Type) -> None:
    if place.may_be(part.kind, Kind.ANY):
        return
    if place.may_be(Kind.LIST, Kind.SEQUENCE, Kind.STR):
        refuse_engine_types(node, [part])
    if part.kind is Kind.BOOL and place.may_be(Kind.INT, Kind.FLOAT):
        raise unsupported(node, "A bool in the place of a number", "Write `int(...)` around it")
    if part.kind is Kind.SET and place.may_be(Kind.SEQUENCE):
        raise RefusalError(node, SET_ORDER[0], "Pass `sorted(...)`, or declare the receiver a set")
    if part.kind is Kind.TUPLE and part.name and place == types.OBJECT:
        raise unsupported(node, f"A {part} as an `object`", "Make it a frozen dataclass")
    is_iterable = any(each.name == types.ITERABLE for each in place.options)
    if part.kind is Kind.CLASS and place.may_be(Kind.SEQUENCE) and not is_iterable:
        raise unsupported(node, f"A {part} in this place", "Write `list(...)` around it")
    if part.kind in (Kind.CLASS, Kind.INSTANCE) and place.without_none.kind is Kind.CALLABLE:
        raise unsupported(node, f"{part} in the place of a function", "Wrap it in a lambda")
    if loses_enum(body, part, place):
        raise unsupported(node, "An enum member in the place of its value", "Use its `.value`")


def loses_enum(body: Body, actual: Type, expected: Type) -> bool:
    wants_value = expected.may_be(Kind.INT, Kind.FLOAT, Kind.STR)
    return wants_value and not expected.may_be(Kind.INSTANCE) and bool(mixed_in(body, actual))


def truth(body: Body, value: Value) -> Value:
    """A condition. GDScript agrees with Python on numbers, strings, containers and null."""
    program, given = body.program, value.type
    classes = program.classes_of(given)
    if given.may_be(Kind.ENGINE):
        classes += (each for each in program.all_classes() if each.engine_base)
    decides_itself = any(
        each.mixed_in or each.defines("__bool__") or each.defines("__len__") or not each.is_emitted
        for each in classes
    )
    is_freeable = program.is_freeable(given)
    if given.is_vague:
        (value,) = body.reusable(replace(value, cheap=value.cheap and value.annotation == ""))
        holds = body.accumulator(choose(value, literal(True), literal(False), types.BOOL), "holds")
        with body.when(Value(f"typeof({value.code}) == TYPE_OBJECT", types.BOOL)):
            body.assign(
                holds,
                guards.helper(body, body.place, "Py.truth", [value], types.BOOL, Effect.WRITES),
            )
        return holds
    declared = program.class_of(given)
    asking = declared.member("__bool__") if declared and declared.is_emitted else None
    if isinstance(asking, Function) and not is_freeable:
        (value,) = body.reusable(value)
        asked = method(value, "__bool__", [], types.BOOL, Effect.WRITES)
        holds = choose(value, asked, literal(False), types.BOOL)
        is_safe = guards.cannot_fail(body, asking, given)
        return holds if is_safe else guards.checked(body, body.place, holds)
    decides_itself |= given.may_be(Kind.LAZY)
    if decides_itself or (is_freeable and not given.is_only(*types.OBJECTS, Kind.NONE)):
        return guards.helper(body, body.place, "Py.truth", [value], types.BOOL, Effect.WRITES)
    if is_freeable:  # To the engine, a freed object is false.
        return negation(call("is_same", [value, NULL], types.BOOL))
    if given.kind is Kind.STR:  # The parser cannot fold `"a" or "b"`.
        return compare(value, "!=", literal(""))
    if given.may_be(*types.CONTAINERS):
        return value.at_least(Effect.READS)
    return value


def as_bool(condition: Value) -> Value:
    if condition.type.kind is Kind.BOOL:
        return condition
    return choose(condition, literal(True), literal(False), types.BOOL)


def length(body: Body, node: ast.AST, value: Value) -> Value:
    value = plain(body, value)
    require_known(node, value.type)
    if value.type.is_only(Kind.STR):
        result = method(value, "length", [], types.INT, Effect.NONE)
    elif value.type.is_only(*types.ARRAYS, Kind.DICT, Kind.SET, Kind.BYTES):
        result = method(value, "size", [], types.INT)
    elif not value.type.may_be_iterator:
        result = call("len", [value], types.INT, Effect.READS)
    elif (declared := body.program.class_of(value.type)) and _has_sure_length(declared):
        asked = method(
            guards.present(body, node, value, ""), "__len__", [], types.INT, Effect.WRITES
        )
        result = guards.checked(body, node, asked)
    else:
        value = body.keep(value.as_type(types.ANY))
        result = body.accumulator(literal(0), "size")
        with body.when(Value(f"typeof({value.code}) >= TYPE_DICTIONARY", types.BOOL)):
            body.assign(result, method(value, "size", [], types.INT))
        with body.otherwise():
            body.assign(
                result, guards.helper(body, node, "Py.length", [value], types.INT, Effect.WRITES)
            )
        return replace(result, bounds=Bounds(0, LARGEST_INT))
    return replace(result, annotation="int", bounds=SIZE)


def _has_sure_length(declared: Class) -> bool:
    """The library's are never negative."""
    is_library = declared.module.source.is_library and not declared.subclasses
    return is_library and declared.member("__len__") is not None


def compares_by_value(declared: Class) -> bool:
    family = (*declared.lineage(), *declared.descendants())
    generated = any(each.option("eq", default=True) for each in family)
    return generated or declared.defines("__eq__") or declared.flavour is Flavour.PROTOCOL
