"""What happens to a value on its way into a variable, a condition, a dict or the engine."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from python_export._analysis import types
from python_export._analysis.program import Class, Flavour
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation.body import Body
from python_export._translation.literals import literal
from python_export._translation.values import Effect, Value, call, choose, compare, member, method

SET_ORDER = "A set's order differs between runtimes", "Use `sorted(...)`, or keep a list or dict"
_COPIED = (*types.ARRAYS, Kind.SEQUENCE, Kind.DICT)


def require_known(node: ast.AST, given: Type) -> None:
    """Refuse an operation whose meaning depends on a type that is not known."""
    if given.may_be(Kind.ANY):
        hint = "Say what it is with an annotation, `isinstance` or `cast`"
        raise RefusalError(node, "An operation on a value of type Any cannot be exported", hint)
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
    underlying = mixed_in(body, value.type)
    return member(value, "value", underlying) if underlying else value


def number(body: Body, value: Value) -> Value:
    """An operand for GDScript's arithmetic, which takes no bool."""
    value = plain(body, value)
    if value.type.kind is Kind.BOOL:
        return replace(call("int", [value], types.INT), annotation="int", natural=True)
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
    if _loses_enum(body, value.type, expected):
        value = plain(body, value)
    if value.type.may_be(Kind.INT) and expected.is_only(Kind.INT, Kind.FLOAT):
        value = number(body, value)
    for part, place in types.paired(value.type, expected):
        _check_fit(body, node, part, place)
    return value


def _check_fit(body: Body, node: ast.AST, part: Type, place: Type) -> None:
    if place.may_be(part.kind, Kind.ANY):
        return
    if place.may_be(Kind.LIST, Kind.SEQUENCE, Kind.STR):
        refuse_engine_types(node, [part])
    if part.kind is Kind.BOOL and place.may_be(Kind.INT, Kind.FLOAT):
        raise unsupported(node, "A bool in the place of a number", "Write `int(...)` around it")
    if part.kind is Kind.SET and (place.may_be(Kind.SEQUENCE) or place == types.OBJECT):
        raise RefusalError(node, SET_ORDER[0], "Pass `sorted(...)`, or declare the receiver a set")
    if part.kind is Kind.TUPLE and part.name and place == types.OBJECT:
        raise unsupported(node, f"A {part} as an `object`", "Make it a frozen dataclass")
    loses_identity = part.kind is Kind.RANGE and place == types.OBJECT
    if loses_identity or (part.kind is Kind.CLASS and place.may_be(Kind.SEQUENCE)):
        raise unsupported(node, f"A {part} in this place", "Write `list(...)` around it")
    if part.kind in (Kind.CLASS, Kind.INSTANCE) and place.without_none.kind is Kind.CALLABLE:
        raise unsupported(node, f"{part} in the place of a function", "Wrap it in a lambda")
    if _loses_enum(body, part, place):
        raise unsupported(node, "An enum member in the place of its value", "Use its `.value`")


def _loses_enum(body: Body, actual: Type, expected: Type) -> bool:
    wants_value = expected.may_be(Kind.INT, Kind.FLOAT, Kind.STR)
    return wants_value and not expected.may_be(Kind.INSTANCE) and bool(mixed_in(body, actual))


def truth(body: Body, value: Value) -> Value:
    """A condition. GDScript agrees with Python on numbers, strings, containers and null."""
    decides_itself = any(
        each.mixed_in or each.defines("__bool__") or each.defines("__len__") or not each.is_emitted
        for each in body.program.classes_of(value.type)
    )
    if decides_itself or value.type.may_be(*types.UNKNOWN):
        return call("Py.truth", [value], types.BOOL, Effect.WRITES)
    if value.type.kind is Kind.STR:  # The parser cannot fold `"a" or "b"`.
        return compare(value, "!=", literal(""))
    if value.type.may_be(*types.CONTAINERS):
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
    elif value.type.is_only(*types.CONTAINERS, Kind.STR, Kind.BYTES):
        result = call("len", [value], types.INT, Effect.READS)
    else:
        result = call("Py.length", [value], types.INT, Effect.WRITES)
    return replace(result, annotation="int", natural=True)


def compares_by_value(declared: Class) -> bool:
    family = (*declared.lineage(), *declared.descendants())
    generated = any(each.option("eq", default=True) for each in family)
    return generated or declared.defines("__eq__") or declared.flavour is Flavour.PROTOCOL


def key(body: Body, node: ast.AST, value: Value, declared: Type) -> Value:
    """A dict key or set item. Equal dataclasses are replaced by one canonical instance."""
    if declared.is_only(Kind.INT) and value.type.may_be(Kind.FLOAT, Kind.BOOL):
        return call("Py.whole", [value], types.INT)
    if declared.is_only(Kind.FLOAT) and value.type.is_only(*types.NUMBERS):
        return value if value.annotation == "float" else call("float", [value], types.FLOAT)
    if _loses_enum(body, value.type, declared):
        value = plain(body, value)
    elif mixed_in(body, declared) and value.type.is_only(Kind.INT, Kind.STR):
        raise unsupported(
            node, f"Looking for {value.type} among keys of {declared}", "Make a member of it"
        )
    _check_key(body, node, value.type, set())
    _check_key(body, node, declared, set())
    classes = [each for part in value.type.walk() for each in body.program.classes_of(part)]
    by_value = any(
        each.flavour is not Flavour.NAMED_TUPLE and compares_by_value(each) for each in classes
    )
    if by_value or value.type.mentions(*types.UNKNOWN):
        return call("Py.key", [value], value.type)
    return value


def _check_key(body: Body, node: ast.AST, given: Type, seen: set[Class]) -> None:
    for part in given.walk():
        if part.kind is Kind.SET:
            raise unsupported(node, "A frozenset as a key", "Use `tuple(sorted(...))`")
        if not seen and part.may_be(Kind.FLOAT) and part.may_be(Kind.INT, Kind.BOOL):
            raise unsupported(node, f"A key that is {part}", "Convert every key to one type")
        declared = body.program.class_of(part)
        if declared is None or declared in seen:
            continue
        by_hand = declared.defines("__eq__") or declared.defines("__hash__")
        if by_hand or not all(field.compared for field in declared.fields.values()):
            what = f"A key of type {part}, which has an equality of its own,"
            raise unsupported(node, what, "Use a tuple or a plain frozen dataclass as the key")
        for field in declared.fields.values():
            _check_key(body, node, field.parameter.type, seen | {declared})


def from_engine(value: Value) -> Value:
    """Give what the engine returns the types that the binding gives it."""
    if value.type.kind is Kind.STR:
        return call("String", [value], value.type)
    if value.type.kind in (Kind.LIST, Kind.DICT, Kind.ANY):
        return call("Py.from_engine", [value], value.type)
    return replace(value, annotation="float") if value.type.kind is Kind.FLOAT else value


def receive(body: Body, parameter: ast.arg) -> None:
    """Convert what the engine passes to a parameter that has no GDScript type to do that."""
    variable = body.program.scopes.variable[parameter]
    if variable.type.may_be(Kind.STR, Kind.LIST, *types.UNKNOWN) and parameter.arg[0] != "_":
        body.store(
            variable, call("Py.received", [body.load(variable, variable.type)], variable.type)
        )


def to_engine(body: Body, node: ast.expr, value: Value, expected: Type) -> Value:
    """The binding copies containers on their way to the engine, so compiled code does too."""
    if expected.is_only(Kind.INT, Kind.FLOAT):
        return number(body, value)
    value = plain(body, value)
    if any(part.kind in types.UNKNOWN or mixed_in(body, part) for part in value.type.walk()):
        return call("Py.to_engine_bare", [value], value.type, Effect.READS)
    is_new = isinstance(node, ast.List | ast.Dict | ast.ListComp | ast.DictComp)
    shared = value.type.args if is_new else [value.type]
    if any(part.mentions(*_COPIED) for part in shared):
        return call("Py.to_engine", [value], value.type, Effect.READS)
    return value
