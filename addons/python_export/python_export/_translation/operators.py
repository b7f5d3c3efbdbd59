"""Arithmetic, and the other uses of its symbols."""

import ast
from dataclasses import replace

from python_export._analysis import types
from python_export._analysis.constants import Constant, calculate
from python_export._analysis.types import Kind, Type
from python_export._translation.body import Body
from python_export._translation.conversions import coerce, number, plain, require_known, unsupported
from python_export._translation.literals import is_negative_zero, literal
from python_export._translation.values import (
    Effect,
    Level,
    Value,
    call,
    choose,
    compare,
    infix,
    method,
)

_OPERATORS: dict[type[ast.operator], tuple[str, Level, str]] = {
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
_UNARY = {ast.USub: ("-", "__neg__"), ast.UAdd: ("+", "__pos__"), ast.Invert: ("~", "__invert__")}
SET_OPERATIONS = {"|": "union", "&": "intersection", "-": "difference", "^": "symmetric_difference"}
_WIDEST_SHIFT = 63


def symbol_of(operation: ast.operator) -> str:
    return _OPERATORS[type(operation)][0]


def in_place_method(operation: ast.operator) -> str:
    return f"__i{_OPERATORS[type(operation)][2]}__"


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
    fitted = [coerce(body, node, value, parameter.type) for value, parameter in pairs]
    return method(receiver, name, fitted, found[0].result, Effect.WRITES)


def unary(body: Body, node: ast.UnaryOp, operand: Value) -> Value:
    symbol, name = _UNARY[type(node.op)]
    require_known(node, operand.type)
    if special := special_method(body, node, operand, name):
        return special
    operand = number(body, operand)
    if (constant := calculate(node.op, operand.constant)) is not None:
        return literal(constant)
    code = f"{symbol}{operand.at(Level.IS)}"
    return Value(code, operand.type, Level.UNARY, operand.effect, annotation=operand.annotation)


def binary(
    body: Body, node: ast.AST, operation: ast.operator, left: Value, right: Value, result: Type
) -> Value:
    """`result` is what mypy expects; for numbers it is worked out here."""
    symbol, level, name = _OPERATORS[type(operation)]
    require_known(node, left.type)
    if not (symbol == "%" and left.type.kind is Kind.STR):
        require_known(node, right.type)
    if special := special_method(body, node, left, f"__{name}__", right):
        return special.as_type(result)
    if body.program.classes_of(right.type):
        left = body.pin(left)
        if special := special_method(body, node, right, f"__r{name}__", left):
            return special.as_type(result)
    if symbol == "%" and left.type.kind is Kind.STR:
        return call("PyFormat.percent", [left, right, body.where(node)], types.STR, Effect.WRITES)
    left, right = plain(body, left), plain(body, right)
    if left.type.is_only(*types.NUMBERS) and right.type.is_only(*types.NUMBERS):
        return _arithmetic(body, node, operation, left, right)
    if left.type.may_be(Kind.VALUE) or right.type.may_be(Kind.VALUE):
        return infix(number(body, left), symbol, number(body, right), level, result)
    if found := _on_containers(body, symbol, left, right, result):
        return found if result == types.STR else found.at_least(Effect.READS)
    raise unsupported(
        node, f"`{left.type} {symbol} {right.type}`", "Narrow the types with `isinstance`"
    )


def _on_containers(
    body: Body, symbol: str, left: Value, right: Value, result: Type
) -> Value | None:
    if symbol == "+" and any(
        left.type.is_only(kind) for kind in (Kind.STR, Kind.BYTES, Kind.LIST, Kind.TUPLE)
    ):
        joined = infix(left, "+", right, Level.SUM, result)
        return call("Py.tuple", [joined], result) if left.type.is_only(Kind.TUPLE) else joined
    if symbol == "*" and left.type.is_only(*types.NUMBERS):
        left, right = right, body.pin(left)
    if symbol == "*" and left.type.is_only(*types.INDEXED):
        return call("PyList.repeat", [left, number(body, right)], result)
    if left.type.is_only(Kind.SET) and symbol in SET_OPERATIONS:
        return call(f"PySet.{SET_OPERATIONS[symbol]}", [left, right], result)
    if left.type.is_only(Kind.DICT) and symbol == "|":
        return call("PyDict.merged", [left, right], result)
    return None


def _arithmetic(
    body: Body, node: ast.AST, operation: ast.operator, left: Value, right: Value
) -> Value:
    symbol, level, _ = _OPERATORS[type(operation)]
    if symbol in "&|^" and left.type.kind is right.type.kind is Kind.BOOL:
        bits = infix(number(body, left), symbol, number(body, right), level, types.INT)
        return call("bool", [bits], types.BOOL)
    left, right = number(body, left), number(body, right)
    constant = calculate(operation, left.constant, right.constant)
    if isinstance(constant, int) and not -(2**63) <= constant < 2**63:
        raise unsupported(node, "An integer of more than 64 bits", "Write the result as a literal")
    if constant is not None and (symbol not in ("+", "-", "*", "/") or is_negative_zero(constant)):
        return literal(constant)
    result = _number_type(symbol, left.type, right.type)
    match symbol:
        case "/":
            dividend = left if _is_float(right) else as_float(left)
            value = infix(dividend, "/", _divisor(body, node, right), level, result)
        case "//" | "%":
            value = _floor_division(body, node, symbol, left, right, result)
        case "**":
            value = _power(body, node, left, right, result)
        case "<<" | ">>":
            value = infix(_as_int(left), symbol, _shift_count(right), level, result)
        case _:
            value = infix(left, symbol, right, level, result)
    return _with_knowledge(value, symbol, left, right, constant)


def _with_knowledge(
    value: Value, symbol: str, left: Value, right: Value, constant: Constant | None
) -> Value:
    """Note what follows from the operands: it saves checks further on."""
    natural = value.type.kind is Kind.INT and {
        "%": right.natural,
        "&": left.natural or right.natural,
        ">>": left.natural,
        "-": False,
    }.get(symbol, left.natural and right.natural)
    annotation = None
    if symbol == "/" or _is_float(left) or _is_float(right):
        annotation = "float"
    elif left.annotation == right.annotation == "int":
        annotation = "int"
    cheap = constant is not None
    return replace(value, natural=natural, annotation=annotation, constant=constant, cheap=cheap)


def _number_type(symbol: str, left: Type, right: Type) -> Type:
    if symbol == "/" or Kind.FLOAT in (left.kind, right.kind):
        return types.FLOAT
    return types.INT if left.kind is right.kind is Kind.INT else types.NUMBER


def _is_float(value: Value) -> bool:
    return value.annotation == "float"


def as_float(value: Value) -> Value:
    if _is_float(value):
        return value
    if isinstance(value.constant, int):
        return literal(float(value.constant))
    return replace(call("float", [value], types.FLOAT), annotation="float")


def _as_int(value: Value) -> Value:
    """A debug build refuses to shift a negative number unless it knows it to be an int."""
    return value if value.natural or value.annotation == "int" else call("int", [value], types.INT)


def _shift_count(value: Value) -> Value:
    """The processor would take a count of 64 or more modulo 64."""
    if isinstance(value.constant, int):
        return literal(min(value.constant, _WIDEST_SHIFT))
    return call("mini", [value, literal(_WIDEST_SHIFT)], types.INT)


def _divisor(body: Body, node: ast.AST, divisor: Value) -> Value:
    if divisor.constant:
        return divisor
    checked = call("Py.divisor", [divisor, body.where(node)], divisor.type)
    if divisor.cheap:
        return choose(compare(divisor, "!=", literal(0)), divisor, checked, divisor.type)
    return checked


def _floor_division(
    body: Body, node: ast.AST, symbol: str, left: Value, right: Value, result: Type
) -> Value:
    """GDScript's `/` and `%` round towards zero, which is the same only for natural numbers."""
    if result.kind is Kind.INT:
        divisor = _divisor(body, node, right)
        if left.natural and right.natural:
            return infix(left, symbol[0], divisor, Level.PRODUCT, result)
        if symbol == "%":
            return call("posmod", [left, divisor], result)
        if left.cheap and right.constant:
            multiple = infix(left, "-", call("posmod", [left, right], result), Level.SUM, result)
            return infix(multiple, "/", right, Level.PRODUCT, result)
    helper = "PyMath.modulo" if symbol == "%" else "PyMath.floor_divide"
    return call(helper, [left, right, body.where(node)], result)


def _power(body: Body, node: ast.AST, base: Value, exponent: Value, result: Type) -> Value:
    if result.kind is Kind.INT and exponent.constant == 2 and base.cheap:
        return infix(base, "*", base, Level.PRODUCT, result)
    if result.kind is Kind.FLOAT or (isinstance(exponent.constant, int) and exponent.constant < 0):
        return call("pow", [base, exponent], types.FLOAT)
    return call("PyMath.power", [base, exponent, body.where(node)], result)
