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
from python_export._translation.literals import literal
from python_export._translation.values import Effect, Value, call

COPIED = (*types.ARRAYS, Kind.SEQUENCE, Kind.DICT)
INT32 = range(-(2**31), 2**31)
_ALWAYS_FITS = Bounds(0, 127)
_WITH_TWINS = ("Vector2", "Vector3", "Vector4", "Rect2")
WHOLE_VALUES = tuple(f"{each}i" for each in _WITH_TWINS)
_CHECKED = (Kind.STR, Kind.BYTES, Kind.VALUE, Kind.ENGINE, Kind.CALLABLE, Kind.SIGNAL, Kind.NONE)
_SURELY_TOLD_APART = (
    *types.NUMBERS,
    Kind.STR,
    Kind.BYTES,
    Kind.VALUE,
    Kind.CALLABLE,
    Kind.SIGNAL,
    Kind.NONE,
)


def from_engine(body: Body, node: ast.AST, value: Value) -> Value:
    """Give what the engine returns the types that the binding gives it."""
    if value.type.kind is Kind.STR:
        return call("String", [value], value.type)
    if value.type.may_be(Kind.LIST, Kind.DICT, Kind.ANY, Kind.STR):
        return guards.helper(body, node, "PyEngine.taken", [value], value.type)
    if value.type.may_be(Kind.ENGINE) and not _is_used_at_once(node):
        # The engine's empty object is not null: it is another key, and another item.
        value = body.keep(value, "object")
        body.emit(tree.If(f"not {value.code}", [tree.Assign(value.code, "null")]))
    return replace(value, annotation="float") if value.type.kind is Kind.FLOAT else value


def _is_used_at_once(node: ast.AST) -> bool:
    return isinstance(syntax.parent(node), ast.Attribute | ast.Expr)


def owner_of(body: Body, receiver: Type) -> str:
    """The engine's class or type of value, as `engine_api` takes it."""
    given = (receiver.item if receiver.kind is Kind.CLASS else receiver).without_none
    return (body.program.engine_base(given) or given.name).lstrip("_") if given.name else ""


def floats_within(body: Body, node: ast.AST, value: Value, taken: range) -> Value:
    """A float, a vector of floats or a list, that the engine is about to make ints of."""
    is_real = any(each.name in _WITH_TWINS for each in value.type.options)
    is_real |= value.type.may_be(*COPIED)
    if not (is_real or value.type.may_be(Kind.FLOAT, Kind.ANY)):
        return value
    (value,) = body.reusable(value)
    test = f"not PyVector.fits({value.code}, {literal(taken[0]).code}, {taken[-1]})"
    doubt = "" if is_real else f"typeof({value.code}) != TYPE_INT"
    guards.stop_if(body, node, test, "OverflowError", _too_wide(taken), given=doubt)
    return value


def _too_wide(taken: range) -> str:
    return f"{guards.REWORDED}the engine takes from {taken[0]} to {taken[-1]} here"


def within(
    body: Body,
    node: ast.AST,
    value: Value,
    limits: Callable[[], range | None],
    declared: Type = types.ANY,
) -> Value:
    """A number of which the engine would keep only the last bits."""
    if declared.name in WHOLE_VALUES:
        value = floats_within(body, node, value, INT32)
    elif declared.may_be(*COPIED) and declared.item == types.INT and (taken := limits()):
        return floats_within(body, node, value, taken)
    elif declared.kind is Kind.INT and value.type.kind is not Kind.INT:
        value = floats_within(body, node, value, limits() or range(-(2**63), 2**63))
    if not value.type.may_be(Kind.INT, Kind.ANY) or value.bounds.within(_ALWAYS_FITS):
        return value
    taken = limits()
    if taken is None or value.bounds.within(Bounds(taken.start, taken.stop - 1)):
        return value
    (value,) = body.reusable(value)
    test = f"({value.atom} + {-taken.start}) & -{len(taken)}"
    is_int = "" if value.type.kind is Kind.INT else f"typeof({value.code}) == TYPE_INT"
    guards.stop_if(body, node, test, "OverflowError", _too_wide(taken), given=is_int)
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
    if expected.kind is Kind.DICT:
        return Type(Kind.DICT, (types.ANY, types.ANY))
    if (real := expected.name.removesuffix("i")) in _WITH_TWINS:
        return types.union(
            replace(expected, name=each) for each in (expected.name, real, f"{real}i")
        )
    if expected.name == "RID":
        return types.union([expected, Type(Kind.ENGINE, name="Object")])
    if expected.name == "Color":
        return types.union([expected, types.STR, types.INT])
    return expected if expected.kind in _CHECKED else types.ANY


def _is_amiss(value: Value, taken: Type) -> bool:
    """In a module without annotations, mypy does not see every such mistake."""
    return not all(_is_taken(*pair) for pair in types.paired(value.type, taken))


def _is_taken(given: Type, taken: Type) -> bool:
    if given.kind in types.OBJECTS:
        return taken.may_be(Kind.ENGINE, Kind.CALLABLE, Kind.DICT, Kind.SEQUENCE, *types.UNKNOWN)
    if taken.is_vague or given.kind not in (*_SURELY_TOLD_APART, *COPIED):
        return True
    if given.kind in COPIED:
        return taken.may_be(Kind.DICT if given.kind is Kind.DICT else Kind.SEQUENCE)
    if given.kind is Kind.NONE:
        return taken.may_be(Kind.NONE, Kind.ENGINE)
    return given in taken.options if given.kind is Kind.VALUE else taken.may_be(given.kind)


def _as_built_in(body: Body, node: ast.AST, value: Value, taken: Type) -> Value:
    """An unknown value may be an enum's member for its value, or a `Counter` for a dict."""
    if value.type.is_vague and taken.may_be(Kind.DICT, Kind.SEQUENCE):
        return guards.helper(body, node, "PyEngine.given", [value], types.ANY, Effect.READS)
    if value.type.is_vague and any(each.mixed_in for each in body.program.all_classes()):
        return call("Py.bare", [value], types.ANY)
    return value


def to_engine(body: Body, node: ast.expr, value: Value, expected: Type) -> Value:
    """The binding copies containers on their way to the engine, so compiled code does too."""
    if expected.kind is Kind.CALLABLE and value.type.may_be(Kind.ANY):
        value = call("PyCall.as_handler", [value], types.ANY)
    value, taken = plain(body, value), _taken_for(expected)
    if not taken.is_vague and (claims.is_unproven(value.type, expected) or _is_amiss(value, taken)):
        value = claims.claimed(body, node, _as_built_in(body, node, value, taken), taken)
    if expected.is_only(Kind.INT, Kind.FLOAT):
        return number(body, value)
    is_new = isinstance(node, ast.List | ast.Dict | ast.ListComp | ast.DictComp)
    shared = value.type.args if is_new else [value.type]
    needs_copy = any(part.mentions(*COPIED) for part in shared) or any(
        part.kind in types.UNKNOWN or mixed_in(body, part) or _stands_in(body, part)
        for part in value.type.walk()
    )
    if needs_copy or (is_new and any(map(body.program.is_freeable, shared))):
        return guards.helper(body, node, "PyEngine.given", [value], value.type, Effect.READS)
    return guards.unfreed(body, node, value)
