"""Values whose types show only as the program runs, and their operators.

Such an operation is a chain of tests for the likely types, each with the ordinary translation for
that type, and last a helper for all the rest.
"""

import ast
from collections.abc import Callable, Iterable
from dataclasses import replace

from python_export._analysis import types
from python_export._analysis.types import Kind
from python_export._gdscript import tree
from python_export._problems import RefusalError
from python_export._translation import arithmetic, claims, guards, helpers
from python_export._translation.body import Body
from python_export._translation.bounds import EVERY_INT
from python_export._translation.conversions import coerce
from python_export._translation.literals import literal
from python_export._translation.values import NULL, Effect, Value, compare, item_at

Branch = tuple[str, Callable[[], Value]]
"""A test, and what gives the result if it holds."""

_INLINE = {
    Kind.INT: ("+", "-", "*", "//", "%", "&", "|", "^"),
    Kind.FLOAT: ("+", "-", "*", "/"),
}


def boxed(body: Body, node: ast.AST, value: Value) -> Value:
    """The value in a variable of which GDScript's parser knows nothing, and so refuses nothing."""
    value = replace(coerce(body, node, value, types.ANY), type=types.ANY, constant=None, parts=None)
    if not (value.annotation == "" and value.effect is Effect.NONE and value.code.isidentifier()):
        value = body.keep(value)
    return replace(value, bounds=EVERY_INT)


def switch(
    body: Body,
    node: ast.AST,
    branches: Iterable[Branch],
    otherwise: Callable[[], Value],
    *,
    is_used: bool = True,
) -> Value:
    result = body.new_variable("result", types.ANY) if is_used else NULL
    if is_used:
        body.declare(result)

    def arm(make: Callable[[], Value]) -> tree.Block:
        with body.aside() as block:
            try:
                value = make()
            except RefusalError as refusal:  # The value may never be of this type.
                block.clear()
                reason = refusal.message.replace("cannot be exported", "is not in a build")
                guards.give_up(body, node, "TypeError", f"{reason}; the build stops here")
            else:
                if is_used:
                    body.assign(result, body.finish(value))
                elif value.effect is Effect.WRITES and not value.cheap:
                    body.discard(value)
        return block

    block = body.block
    for test, make in branches:
        branch = tree.If(test, arm(make))
        block.append(branch)
        block = branch.orelse
    block += arm(otherwise)
    return result


def as_expected(body: Body, node: ast.AST, value: Value, expected: types.Type) -> Value:
    """mypy may be sure of a result's type although it knew nothing of the operands."""
    if expected.is_vague or expected.kind is Kind.NEVER or value == NULL:
        return value
    return claims.claimed(body, node, value, expected, deep=False)


def helper(body: Body, node: ast.AST, name: str, *passed: Value) -> Value:
    """The call of one that may run shipped code."""
    result = types.NONE if helpers.named(name).result == "void" else types.ANY
    return guards.helper(body, node, name, passed, result, Effect.WRITES)


def _operands(body: Body, node: ast.AST, *values: Value) -> list[Value]:
    """Those of one sure type of number keep it."""
    return [
        body.reusable(each)[0] if each.type.kind in _INLINE else boxed(body, node, each)
        for each in [body.pin(each) for each in values]
    ]


def _tests(pairs: Iterable[tuple[Value, Kind]]) -> str | None:
    """The test that each value is of its kind, or None if one surely is not."""
    tests = []
    for value, kind in pairs:
        if value.type.kind is Kind.ANY:
            tests.append(f"{value.code} is {kind.name.lower()}")
        elif value.type.kind is not kind:
            return None
    return " and ".join(dict.fromkeys(tests)) or "true"


def _as_number(value: Value, kind: Kind) -> Value:
    known = replace(value, type=types.Type(kind))
    return replace(known, annotation="float") if kind is Kind.FLOAT else known


def binary(body: Body, node: ast.AST, operation: ast.operator, left: Value, right: Value) -> Value:
    symbol = arithmetic.SYMBOLS[type(operation)][0]
    left, right = _operands(body, node, left, right)
    branches: list[Branch] = []
    for kind, symbols in _INLINE.items():
        kinds = [
            each.type.kind if kind is Kind.FLOAT and each.type.kind is Kind.INT else kind
            for each in (left, right)
        ]
        test = _tests(zip((left, right), kinds, strict=True))
        if symbol in symbols and test:

            def calculated(kinds: list[Kind] = kinds) -> Value:
                first, second = map(_as_number, (left, right), kinds)
                return arithmetic.operate(body, node, operation, first, second, types.NUMBER)

            branches.append((test, calculated))
    passed = [left, literal(symbol), right, *[literal(True)] * isinstance(node, ast.AugAssign)]
    return switch(body, node, branches, lambda: helper(body, node, "PyAny.binary", *passed))


def compared(
    body: Body, node: ast.AST, left: Value, symbol: str, right: Value, name: str, *more: Value
) -> Value:
    """`name` is the helper for operands that the engine would compare in another way."""
    left, right = _operands(body, node, left, right)
    known = next((each.type.kind for each in (left, right) if each.type.kind in _INLINE), None)
    if known:
        test = _tests([(left, known), (right, known)])
    else:
        kind = f"typeof({left.code})"
        is_plain = f"{kind} <= TYPE_STRING" + f" and {kind} >= TYPE_INT" * (symbol != "==")
        test = f"{kind} == typeof({right.code}) and {is_plain}"
    branches: list[Branch] = [(test, lambda: compare(left, symbol, right))] if test else []
    result = switch(body, node, branches, lambda: helper(body, node, name, left, right, *more))
    return result.as_type(types.BOOL)


def item(body: Body, node: ast.AST, container: Value, index: Value) -> Value:
    container, place, test = _subscript(body, node, container, index)
    branches: list[Branch] = [(test, lambda: item_at(container, place.code, types.ANY))]
    branches += [
        (
            f"{container.code} is Dictionary and {key} and not {container.code}.is_typed_value()",
            make,
        )
        for _, make in branches
        for key in [f"{place.code} is String and {place.code} in {container.code}"]
        if place.type.kind is Kind.ANY
    ]
    return switch(
        body,
        node,
        branches[not test :],
        lambda: helper(body, node, "PyAny.item", container, place),
    )


def store(body: Body, node: ast.AST, container: Value, index: Value, value: Value) -> None:
    container, place, test = _subscript(body, node, container, index)
    value = boxed(body, node, value)

    def put() -> Value:
        body.assign(item_at(container, place.code, types.ANY), value)
        return NULL

    switch(
        body,
        node,
        [(f"{test} and not {container.code}.is_read_only()", put)] if test else [],
        lambda: helper(body, node, "PyAny.store", container, place, value),
        is_used=False,
    )


def _subscript(
    body: Body, node: ast.AST, container: Value, index: Value
) -> tuple[Value, Value, str]:
    """Both operands, and the test that this is simply an item of an array."""
    container = boxed(body, node, body.pin(container))
    (place,) = _operands(body, node, index)
    if index.type.kind is Kind.FLOAT:
        return container, place, ""
    tests = [f"{container.code} is Array", *[f"{place.code} is int"] * place.type.is_vague]
    if place.bounds.high < 0:
        tests.append(f"{container.code}.size() + {place.atom} >= 0")
    else:
        tests.append(f"{place.atom} < {container.code}.size()")
        tests += [f"{place.atom} >= 0"] * (not place.natural)
    return container, place, " and ".join(tests)
