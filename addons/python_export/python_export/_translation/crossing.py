"""Values on their way to and from the engine. docs/subset.md has the table that this follows."""

import ast
from collections.abc import Callable
from dataclasses import replace

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import claims, guards
from python_export._translation.body import Body
from python_export._translation.bounds import Bounds
from python_export._translation.conversions import mixed_in, number, plain
from python_export._translation.values import Effect, Value, call

COPIED = (*types.ARRAYS, Kind.SEQUENCE, Kind.DICT)
_ALWAYS_FITS = Bounds(0, 127)
_WITH_TWINS = ("Vector2", "Vector3", "Vector4", "Rect2")
_CHECKED = (Kind.STR, Kind.VALUE, Kind.ENGINE, Kind.CALLABLE, Kind.NONE)


def from_engine(body: Body, node: ast.AST, value: Value) -> Value:
    """Give what the engine returns the types that the binding gives it."""
    if value.type.kind is Kind.STR:
        return call("String", [value], value.type)
    if value.type.kind in (Kind.LIST, Kind.DICT, Kind.ANY):
        return guards.helper(body, node, "PyEngine.taken", [value], value.type)
    if value.type.may_be(Kind.ENGINE) and not _is_used_at_once(node):
        # The engine's empty object is not null: it is another key, and another item.
        value = body.keep(value, "object")
        body.emit(tree.If(f"not {value.code}", [tree.Assign(value.code, "null")]))
    return replace(value, annotation="float") if value.type.kind is Kind.FLOAT else value


def _is_used_at_once(node: ast.AST) -> bool:
    return isinstance(syntax.parent(node), ast.Attribute | ast.Expr)


def owner_of(body: Body, receiver: Type) -> str:
    """The engine's class or type of value, as `widths` takes it."""
    given = (receiver.item if receiver.kind is Kind.CLASS else receiver).without_none
    return (body.program.engine_base(given) or given.name).lstrip("_") if given.name else ""


def within(body: Body, node: ast.AST, value: Value, limits: Callable[[], range | None]) -> Value:
    """An int of which the engine would keep only the last bits."""
    if not value.type.may_be(Kind.INT, Kind.ANY) or value.bounds.within(_ALWAYS_FITS):
        return value
    taken = limits()
    if taken is None or value.bounds.within(Bounds(taken.start, taken.stop - 1)):
        return value
    (value,) = body.reusable(value)
    test = f"({value.atom} + {-taken.start}) & -{len(taken)}"
    is_int = "" if value.type.kind is Kind.INT else f"typeof({value.code}) == TYPE_INT"
    message = f"{guards.REWORDED}the engine takes from {taken[0]} to {taken[-1]} here"
    guards.stop_if(body, node, test, "OverflowError", message, given=is_int)
    return value


def _stands_in(body: Body, given: Type) -> bool:
    """Whether it is one of the library's kinds of dict or tuple."""
    classes = body.program.classes_of(given)
    return any(each.member("__mapping__") or each.member("__tuple__") for each in classes)


def _taken_for(expected: Type) -> Type:
    """All that the binding and the engine convert alike."""
    if expected.kind is Kind.UNION:
        return types.union(map(_taken_for, expected.args))
    if expected.kind in types.NUMBERS:
        return types.union([types.INT, types.FLOAT, types.BOOL])
    if expected.kind in (Kind.LIST, Kind.SEQUENCE):
        return Type(Kind.SEQUENCE, (_taken_for(expected.item),))
    if expected.kind is Kind.VALUE and expected.name in _WITH_TWINS:
        return types.union([expected, replace(expected, name=f"{expected.name}i")])
    if expected.name == "Color":
        return types.union([expected, types.STR])
    return expected if expected.kind in _CHECKED else types.ANY


def to_engine(body: Body, node: ast.expr, value: Value, expected: Type) -> Value:
    """The binding copies containers on their way to the engine, so compiled code does too."""
    if expected.kind is Kind.CALLABLE and value.type.may_be(Kind.ANY):
        value = call("PyCall.as_function", [value], types.ANY)
    if claims.is_unproven(value.type, expected) and not (taken := _taken_for(expected)).is_vague:
        value = claims.claimed(body, node, value, taken)
    if expected.is_only(Kind.INT, Kind.FLOAT):
        return number(body, value)
    value = plain(body, value)
    is_new = isinstance(node, ast.List | ast.Dict | ast.ListComp | ast.DictComp)
    shared = value.type.args if is_new else [value.type]
    needs_copy = any(part.mentions(*COPIED) for part in shared) or any(
        part.kind in types.UNKNOWN or mixed_in(body, part) or _stands_in(body, part)
        for part in value.type.walk()
    )
    if needs_copy or (is_new and any(map(body.program.is_freeable, shared))):
        return guards.helper(body, node, "PyEngine.given", [value], value.type, Effect.READS)
    return guards.unfreed(body, node, value)
