"""What an operator means: a special method, arithmetic, or an operation on containers."""

import ast
from functools import partial

from python_export._analysis import types
from python_export._analysis.constants import calculate
from python_export._analysis.types import Kind, Type
from python_export._translation import arithmetic, claims, dynamic, formatting, guards
from python_export._translation.arithmetic import SYMBOLS
from python_export._translation.body import Body
from python_export._translation.bounds import Bounds
from python_export._translation.conversions import coerce, number, plain, require_known
from python_export._translation.crossing import INT32, within
from python_export._translation.literals import literal
from python_export._translation.values import (
    Effect,
    Level,
    Value,
    call,
    infix,
    method,
)

_UNARY = {ast.USub: ("-", "__neg__"), ast.UAdd: ("+", "__pos__"), ast.Invert: ("~", "__invert__")}
SET_OPERATIONS = {"|": "union", "&": "intersection", "-": "difference", "^": "symmetric_difference"}
_COMPONENTS = {"Vector2i": "xy", "Vector3i": "xyz", "Vector4i": "xyzw"}


def symbol_of(operation: ast.operator) -> str:
    return SYMBOLS[type(operation)][0]


def special_method(
    body: Body, node: ast.AST, receiver: Value, name: str, *arguments: Value
) -> Value | None:
    """A call of a shipped class's `__add__` or the like, if it has one."""
    classes = body.program.classes_of(receiver.type)
    found = [
        owner.methods[name] for each in classes for owner in each.lineage() if name in owner.methods
    ]
    if not found or len(classes) < len(receiver.type.options):
        return None
    receiver, *passed = body.shuffleable(receiver, *arguments)
    pairs = zip(passed, found[0].parameters, strict=False)
    receiver, *fitted = body.in_order(
        [
            lambda: receiver,
            *(partial(coerce, body, node, value, parameter.type) for value, parameter in pairs),
        ]
    )
    receiver, *fitted = map(body.pin, [receiver, *fitted])
    receiver = guards.present(body, node, receiver, "")
    value = method(receiver, name, fitted, found[0].result, Effect.WRITES)
    return guards.checked(body, node, value)


def is_contested(body: Body, left: Value, right: Value, *names: str) -> bool:
    """Whether only the run can tell whose special method answers. The last name is reflected."""
    lefts, rights = (body.program.classes_of(each.type) for each in (left, right))
    family = [each for one in (*lefts, *rights) for each in (*one.lineage(), *one.descendants())]
    methods = (each.methods[name] for each in family for name in names if name in each.methods)
    # The right operand goes first if it is an instance of a subclass of the left one's class.
    subclasses = {each for one in lefts for each in one.descendants()}
    goes_first = any(
        each in subclasses and each.defines(names[-1])
        for one in rights
        for each in (one, *one.descendants())
    )
    is_mixed = 0 < len(lefts) < len(left.type.options) and len(rights) == len(right.type.options)
    is_mixed &= not any(each.mixed_in for each in rights)
    return goes_first or is_mixed or any(each.may_decline for each in methods)


def unary(body: Body, node: ast.UnaryOp, operand: Value) -> Value:
    symbol, name = _UNARY[type(node.op)]
    require_known(node, operand.type)
    if special := special_method(body, node, operand, name):
        return special
    operand = number(body, operand)
    if not operand.type.is_only(*types.NUMBERS, Kind.VALUE):
        value = dynamic.helper(body, node, "PyAny.unary", literal(symbol), operand)
        return dynamic.as_expected(body, node, value, body.type_of(node))
    if (constant := calculate(node.op, operand.constant)) is not None and constant != 2**63:
        return literal(constant)
    if operand.type.kind is Kind.VALUE:
        operand = body.unfolded(operand)
    if symbol == "-":
        operand = arithmetic.negatable(body, node, operand)
    elif symbol == "~":
        operand = guards.whole(body, node, operand)
    low, high = operand.bounds
    span = {"-": Bounds(-high, -low).clipped, "~": Bounds(~high, ~low)}.get(symbol, operand.bounds)
    code = f"{symbol}{operand.at(Level.IS)}"
    return Value(
        code, operand.type, Level.UNARY, operand.effect, annotation=operand.annotation, bounds=span
    )


def binary(
    body: Body, node: ast.AST, operation: ast.operator, left: Value, right: Value, result: Type
) -> Value:
    """`result` is what mypy expects; for numbers it is worked out here."""
    symbol, level, name = SYMBOLS[type(operation)]
    require_known(node, left.type)
    if symbol == "%" and left.type.kind is Kind.STR:
        return formatting.percent(body, node, left, right)
    require_known(node, right.type)
    if left.type.is_vague or (right.type.is_vague and not body.program.classes_of(left.type)):
        return _dynamic(body, node, operation, left, right, result)
    if special := _by_special_method(body, node, symbol, name, left, right, result):
        return special
    left, right = body.in_order([partial(plain, body, left), partial(plain, body, right)])
    both = types.union([left.type, right.type])
    may_give_bool = symbol in "&|^" and all(each.type.may_be(Kind.BOOL) for each in (left, right))
    if may_give_bool and both.kind is not Kind.BOOL:
        return _dynamic(body, node, operation, left, right, types.union([types.INT, types.BOOL]))
    if both.is_only(*types.NUMBERS):
        return arithmetic.operate(body, node, operation, left, right, result)
    if both.may_be(Kind.VALUE) and both.is_only(
        Kind.VALUE, *types.NUMBERS, Kind.LIST, Kind.FOREIGN
    ):
        left, right = number(body, left), number(body, right)
        if symbol not in "+-" and right.effect is Effect.NONE:
            left = body.unfolded(left)
        if not {left.type.name, right.type.name}.isdisjoint(_COMPONENTS):
            left, right = body.in_order(
                partial(within, body, node, each, lambda: INT32) for each in (left, right)
            )
        if symbol in "/%" and left.type.name in _COMPONENTS:
            left, right = _by_nonzero_components(body, node, left, right)
        return infix(left, symbol, right, level, result)
    if found := _on_containers(body, node, symbol, left, right, result):
        return found if result == types.STR or found.cheap else found.at_least(Effect.READS)
    return _dynamic(body, node, operation, left, right, result)


def _dynamic(
    body: Body, node: ast.AST, operation: ast.operator, left: Value, right: Value, result: Type
) -> Value:
    value = dynamic.binary(body, node, operation, left, right)
    # An update's target says what it takes when it is assigned.
    is_foreseen = isinstance(node, ast.BinOp) and not types.union([left.type, right.type]).is_vague
    return dynamic.as_expected(body, node, value, result.widened()) if is_foreseen else value


def _by_special_method(
    body: Body, node: ast.AST, symbol: str, name: str, left: Value, right: Value, result: Type
) -> Value | None:
    is_in_place = isinstance(node, ast.AugAssign)
    own = [f"__i{name}__"] * is_in_place + [f"__{name}__"]
    if is_contested(body, left, right, *own, f"__r{name}__"):
        passed = [left, right, literal(name), literal(symbol), literal(is_in_place)]
        value = guards.helper(body, node, "PyCompare.operate", passed, types.OBJECT, Effect.WRITES)
        return claims.claimed(body, node, value, result, deep=False)
    for each in own:
        if special := special_method(body, node, left, each, right):
            return special if is_in_place or special.type.is_vague else special.as_type(result)
    if any(each.member(f"__r{name}__") for each in body.program.classes_of(right.type)):
        special = special_method(body, node, right, f"__r{name}__", body.pin(left))
        return special.as_type(result) if special else None
    return None


def _by_nonzero_components(body: Body, node: ast.AST, left: Value, right: Value) -> list[Value]:
    """The processor traps when a vector of ints is divided by zero, or its least value by -1."""
    if isinstance(right.constant, int) and right.constant > 0:
        return [left, right]
    left, right = body.keep(left), body.keep(right)
    parts = [f"{right.code}.{axis}" for axis in _COMPONENTS.get(right.type.name, "")]
    doubt = " or ".join(f"{each} <= 0" for each in parts or [right.code])
    guards.report_if(body, node, f"PyVector.cannot_divide({left.code}, {right.code})", given=doubt)
    return [left, right]


def _on_containers(
    body: Body, node: ast.AST, symbol: str, left: Value, right: Value, result: Type
) -> Value | None:
    if symbol == "+" and any(
        left.type.is_only(kind) and right.type.is_only(kind, Kind.NEVER)
        for kind in (Kind.STR, Kind.BYTES, Kind.LIST, Kind.TUPLE)
    ):
        joined = infix(left, "+", right, Level.SUM, result)
        return call("Py.tuple", [joined], result) if left.type.is_only(Kind.TUPLE) else joined
    if symbol == "*" and left.type.is_only(*types.NUMBERS) and right.type.is_only(*types.INDEXED):
        left, right = right, body.pin(left)
    if symbol == "*" and left.type.is_only(*types.INDEXED) and right.type.is_only(*types.NUMBERS):
        passed = body.in_order(
            [lambda: left, lambda: guards.whole(body, node, number(body, right))]
        )
        return guards.helper(body, node, "PyList.repeat", passed, result, Effect.READS)
    if left.type.is_only(Kind.SET) and right.type.is_only(Kind.SET) and symbol in SET_OPERATIONS:
        return guards.helper(body, node, f"PySet.{SET_OPERATIONS[symbol]}", [left, right], result)
    if left.type.is_only(Kind.DICT) and right.type.is_only(Kind.DICT) and symbol == "|":
        return guards.helper(body, node, "PyDict.merged", [left, right], result)
    return None
