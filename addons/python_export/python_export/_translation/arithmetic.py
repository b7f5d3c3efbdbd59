"""Operators on numbers. An int is checked unless its bounds show that it fits 64 bits."""

import ast
from dataclasses import replace

from python_export._analysis import types
from python_export._analysis.constants import calculate
from python_export._analysis.types import Kind, Type
from python_export._translation import bounds, guards
from python_export._translation.body import Body
from python_export._translation.bounds import EVERY_INT, EXACT_AS_FLOAT, SMALLEST_INT, Bounds
from python_export._translation.conversions import number, unsupported
from python_export._translation.literals import is_negative_zero, literal
from python_export._translation.values import (
    Level,
    Value,
    call,
    choose,
    compare,
    infix,
)

SYMBOLS: dict[type[ast.operator], tuple[str, Level, str]] = {
    ast.Add: ("+", Level.SUM, "add"),
    ast.Sub: ("-", Level.SUM, "sub"),
    ast.Mult: ("*", Level.PRODUCT, "mul"),
    ast.Div: ("/", Level.PRODUCT, "truediv"),
    ast.FloorDiv: ("//", Level.PRODUCT, "floordiv"),
    ast.Mod: ("%", Level.PRODUCT, "mod"),
    ast.Pow: ("**", Level.PRODUCT, "pow"),
    ast.MatMult: ("@", Level.PRODUCT, "matmul"),
    ast.LShift: ("<<", Level.SHIFT, "lshift"),
    ast.RShift: (">>", Level.SHIFT, "rshift"),
    ast.BitAnd: ("&", Level.BIT_AND, "and"),
    ast.BitOr: ("|", Level.BIT_OR, "or"),
    ast.BitXor: ("^", Level.BIT_XOR, "xor"),
}
_WIDEST_SHIFT = 63
_EVERYDAY = Bounds(-(2**24), 2**24)
_NEARLY_TOO_LARGE = "9e18"


def operate(
    body: Body, node: ast.AST, operation: ast.operator, left: Value, right: Value, expected: Type
) -> Value:
    symbol, level, _ = SYMBOLS[type(operation)]
    if symbol in "&|^" and left.type.kind is right.type.kind is Kind.BOOL:
        bits = infix(number(body, left), symbol, number(body, right), level, types.INT)
        return call("bool", [bits], types.BOOL)
    left, right = number(body, left), number(body, right)
    constant = calculate(operation, left.constant, right.constant)
    if isinstance(constant, int) and not EVERY_INT.holds(constant):
        raise unsupported(node, "An integer of more than 64 bits", "Write the result as a literal")
    is_readable = symbol in ("+", "-", "*") or (symbol == "/" and _is_exact(left, right))
    if constant is not None and (not is_readable or is_negative_zero(constant)):
        return literal(constant)
    if symbol in ("&", "|", "^", "<<", ">>"):
        left, right = body.in_order(
            [lambda: guards.whole(body, node, left), lambda: guards.whole(body, node, right)]
        )
    result = _number_type(symbol, left.type, right.type)
    match symbol:
        case "+" | "-" | "*":
            value = _growing(body, node, left, symbol, right, result)
        case "/":
            value = _quotient(body, node, *_by_nonzero(body, node, left, symbol, right))
        case "//" | "%":
            value = _floor_division(
                body, node, symbol, *_by_nonzero(body, node, left, symbol, right), result
            )
        case "**":
            value = _power(body, node, left, right, result, expected)
        case "<<" | ">>":
            value = _shift(body, node, left, symbol, right)
        case _:
            value = infix(left, symbol, right, level, result)
    if value.type.kind is Kind.INT and symbol != "**":
        value = replace(
            value, bounds=bounds.of_operation(left.bounds, symbol, right.bounds).clipped
        )
    if symbol == "/" or _is_float(left) or _is_float(right):
        value = replace(value, annotation="float")
    elif left.annotation == right.annotation == "int" and value.type.kind is Kind.INT:
        value = replace(value, annotation="int")
    return value if constant is None else replace(value, constant=constant, cheap=True)


def negatable(body: Body, node: ast.AST, value: Value) -> Value:
    """The smallest int has no opposite."""
    if not (value.type.may_be(Kind.INT) and value.bounds.holds(SMALLEST_INT)):
        return value
    (value,) = body.reusable(value)
    test = compare(value, "==", literal(SMALLEST_INT)).code
    guards.report_if(body, node, f'PyInt.overflows(0, "-", {value.code})', given=test)
    return replace(value, bounds=Bounds(SMALLEST_INT + 1, value.bounds.high))


def convertible(body: Body, node: ast.AST, value: Value) -> Value:
    """A number that is about to be made an int."""
    if not value.type.may_be(Kind.FLOAT):
        return value
    (value,) = body.reusable(value)
    is_large = f"not absf({value.code}) < {_NEARLY_TOO_LARGE}"
    guards.report_if(body, node, f"PyInt.is_no_int({value.code})", given=is_large)
    return value


def comparable(body: Body, node: ast.AST, left: Value, right: Value) -> list[Value]:
    """The engine rounds an int to compare it with a float, and Python does not."""
    if not (_may_be_rounded(left, right) or _may_be_rounded(right, left)):
        return [left, right]
    left, right = body.reusable(left, right)
    test = f"PyCompare.is_rounded({left.code}, {right.code})"
    guards.report_if(body, node, test, given=compare(left, "==", right).code)
    return [left, right]


def _may_be_rounded(whole: Value, other: Value) -> bool:
    is_small = isinstance(other.constant, float) and abs(other.constant) < EXACT_AS_FLOAT.high
    is_mixed = whole.type.may_be(Kind.INT) and other.type.may_be(Kind.FLOAT)
    return is_mixed and not is_small and not whole.bounds.within(EXACT_AS_FLOAT)


def as_float(value: Value) -> Value:
    if _is_float(value):
        return value
    if isinstance(value.constant, int):
        return literal(float(value.constant))
    return replace(call("float", [value], types.FLOAT), annotation="float")


def _is_float(value: Value) -> bool:
    return value.annotation == "float"


def _number_type(symbol: str, left: Type, right: Type) -> Type:
    if symbol == "/" or Kind.FLOAT in (left.kind, right.kind):
        return types.FLOAT
    return types.INT if left.kind is right.kind is Kind.INT else types.NUMBER


def _growing(
    body: Body, node: ast.AST, left: Value, symbol: str, right: Value, result: Type
) -> Value:
    """A quick test lets nearly every good result pass, and a helper decides the rest."""
    level = Level.PRODUCT if symbol == "*" else Level.SUM
    exact = bounds.of_operation(left.bounds, symbol, right.bounds)
    if result.kind is Kind.FLOAT or exact.within(EVERY_INT):
        return infix(left, symbol, right, level, result)
    left, right = body.reusable(left, right)
    value = infix(left, symbol, right, level, result)
    if result.kind is not Kind.INT:
        value = body.keep(value)
        test = f"{value.code} is int"
    elif outside := _outside(left, symbol, right.bounds, is_left=True) or _outside(
        right, symbol, left.bounds, is_left=False
    ):
        test = outside
    elif symbol == "*" and left.code == right.code:
        test = _outside(left, symbol, Bounds(0, 2**32), is_left=True)
    elif symbol == "*":
        test = f"absf({as_float(left).atom} * {right.atom}) > {_NEARLY_TOO_LARGE}"
    else:
        value = body.keep(value)
        test = compare(value, "<" if symbol == "+" else ">", left).code
        test = test if right.natural else f"({test}) != ({right.atom} < 0)"
    overflows = f'PyInt.overflows({left.code}, "{symbol}", {right.code})'
    guards.report_if(body, node, overflows, given=test)
    body.checks_ints = True
    return value


def _outside(operand: Value, symbol: str, other: Bounds, *, is_left: bool) -> str:
    """The test that an operand is beyond what is surely safe, or "" if it often would be."""
    safe = bounds.safe_operand(symbol, other, is_left=is_left)
    if not _EVERYDAY.within(safe) or operand.constant is not None:
        return ""
    if operand.bounds.low >= safe.low:
        return compare(operand, ">", literal(safe.high)).code
    if operand.bounds.high <= safe.high:
        return compare(operand, "<", literal(safe.low)).code
    half = 1 << min(-safe.low, safe.high, 2**61).bit_length() - 1  # A mask is quicker than an `or`.
    return f"({operand.atom} + {half}) & -{2 * half}"


def _by_nonzero(
    body: Body, node: ast.AST, left: Value, symbol: str, right: Value
) -> tuple[Value, Value]:
    if right.constant or (right.type.kind is Kind.INT and not right.bounds.holds(0)):
        return left, right
    # The parser would divide by a constant zero itself.
    left = body.pin(left)
    right = body.keep(right) if right.constant == 0 else body.reusable(right)[0]
    unsure = [each for each in (left, right) if each.type.kind not in (Kind.INT, Kind.FLOAT)]
    left = body.reusable(left)[0] if unsure else left
    are_whole = [
        str(each.type.kind is Kind.INT).lower()
        if each.type.kind in (Kind.INT, Kind.FLOAT)
        else f"typeof({each.code}) == TYPE_INT"
        for each in (left, right)
    ]
    noted = f'PyMath.by_zero("{symbol}", {" and ".join(dict.fromkeys(are_whole))})'
    failure = f"{noted}; Py.report({body.where(node).code})"
    body.emit(guards.guard(body, compare(right, "==", literal(0)), failure))
    return left, right


def _is_exact(*operands: Value) -> bool:
    """Whether dividing as floats rounds only once."""
    has_float = any(each.type.kind is Kind.FLOAT for each in operands)
    return has_float or all(each.bounds.within(EXACT_AS_FLOAT) for each in operands)


def _quotient(body: Body, node: ast.AST, left: Value, right: Value) -> Value:
    if _is_exact(left, right):
        return infix(
            left if _is_float(right) else as_float(left), "/", right, Level.PRODUCT, types.FLOAT
        )
    left, right = body.reusable(left, right)
    result = body.keep(infix(as_float(left), "/", right, Level.PRODUCT, types.FLOAT))
    large = [each for each in (left, right) if not each.bounds.within(EXACT_AS_FLOAT)]
    limit = EXACT_AS_FLOAT.high
    test = " or ".join(
        f"({each.atom} + {limit}) & -{2 * limit}"
        if each.type.kind is Kind.INT
        else f"absf({each.code}) >= {limit}"
        for each in large
    )
    with body.when(Value(test, types.BOOL)):
        body.assign(result, guards.helper(body, node, "PyMath.divide", [left, right], types.FLOAT))
    return result


def _floor_division(
    body: Body, node: ast.AST, symbol: str, left: Value, right: Value, result: Type
) -> Value:
    """GDScript's `/` and `%` round towards zero, and trap on the smallest int and -1."""
    if result.kind is not Kind.INT:
        name = "PyMath.modulo" if symbol == "%" else "PyMath.floor_divide"
        return guards.helper(body, node, name, [left, right], result)
    if left.natural and right.natural:
        return infix(left, symbol[0], right, Level.PRODUCT, result)
    may_trap = left.bounds.holds(SMALLEST_INT) and right.bounds.holds(-1)
    if symbol == "%":
        if may_trap:
            left, right = body.reusable(left, right)
            right = choose(compare(right, "!=", literal(-1)), right, literal(1), result)
        return call("posmod", [left, right], result)
    if not right.natural:
        return guards.helper(body, node, "PyInt.floor_divide", [left, right], result)
    left, right = body.reusable(left, right)
    is_below = compare(infix(left, "%", right, Level.PRODUCT, result), "<", literal(0))
    quotient = infix(left, "/", right, Level.PRODUCT, result)
    return infix(quotient, "-", call("int", [is_below], result), Level.SUM, result)


def _power(
    body: Body, node: ast.AST, base: Value, exponent: Value, result: Type, expected: Type
) -> Value:
    if result.kind is Kind.FLOAT or (isinstance(exponent.constant, int) and exponent.constant < 0):
        base, exponent = body.reusable(base, exponent)
        value = body.keep(call("pow", [base, exponent], types.FLOAT))
        failing = f"PyMath.is_bad_power({base.code}, {exponent.code})"
        guards.report_if(body, node, failing, given=f"not is_finite({value.code})")
        return value
    if result.kind is Kind.INT and exponent.constant == 2:
        (base,) = body.reusable(base)
        return operate(body, node, ast.Mult(), base, base, result)
    if result.kind is Kind.INT and not expected.may_be(Kind.FLOAT):
        return guards.helper(body, node, "PyInt.power", [base, exponent], result)
    return guards.helper(body, node, "PyMath.power", [base, exponent], types.NUMBER)


def _shift(body: Body, node: ast.AST, left: Value, symbol: str, count: Value) -> Value:
    fits = bounds.of_operation(left.bounds, symbol, count.bounds).within(EVERY_INT)
    if not fits:
        return guards.helper(body, node, "PyInt.shifted", [left, count], types.INT)
    if not count.natural:
        left, count = body.pin(left), body.keep(count)
        guards.stop_if(body, node, f"{count.code} < 0", "ValueError", "negative shift count")
    if count.bounds.high > _WIDEST_SHIFT:  # The processor would take it modulo 64.
        count = call("mini", [count, literal(_WIDEST_SHIFT)], types.INT)
    # A debug build refuses to shift a negative number unless it knows it to be an int.
    if not (left.natural or left.annotation == "int"):
        left = call("int", [left], types.INT)
    return infix(left, symbol, count, Level.SHIFT, types.INT)
