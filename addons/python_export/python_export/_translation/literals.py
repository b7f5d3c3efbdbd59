"""Constants as GDScript source, bit for bit."""

import math
from decimal import Decimal

from python_export._analysis import types
from python_export._analysis.constants import Constant
from python_export._translation.bounds import EVERY_INT, SMALLEST_INT, Bounds
from python_export._translation.values import Level, Value

_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_NAMED_FLOATS = {math.inf: "INF", math.pi: "PI", math.tau: "TAU"}

# GDScript reads a float as digits times a power of ten. That is exact only while both are.
_EXACT_DIGITS = 15
_EXACT_POWER = 22


def literal(constant: Constant) -> Value:
    match constant:
        case bool():
            code, result, annotation = str(constant).lower(), types.BOOL, "bool"
        case int():
            code, result, annotation = _int(constant), types.INT, "int"
        case float():
            code, result, annotation = _float(constant), types.FLOAT, "float"
        case str():
            code, result, annotation = quoted(constant), types.STR, "String"
    level = Level.UNARY if code.startswith("-") else Level.ATOM
    bounds = Bounds(constant, constant) if type(constant) is int else EVERY_INT
    return Value(
        code, result, level, cheap=True, annotation=annotation, bounds=bounds, constant=constant
    )


def is_negative_zero(constant: Constant | None) -> bool:
    """GDScript keeps one constant for both zeros, so this one has to be a variable."""
    return isinstance(constant, float) and constant == 0 and math.copysign(1, constant) < 0


def quoted(text: str) -> str:
    if text.isprintable() and "\\" not in text and '"' not in text:
        return f'"{text}"'
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    return character if character.isprintable() else f"\\U{ord(character):06x}"


def _int(number: int) -> str:
    return f"({SMALLEST_INT + 1} - 1)" if number == SMALLEST_INT else str(number)


def _float(number: float) -> str:
    if math.isnan(number):
        return "NAN"
    if is_negative_zero(number):
        return "Py.negative_zero"
    if number < 0:
        return f"-{_float(-number)}"
    if number in _NAMED_FLOATS:
        return _NAMED_FLOATS[number]
    text = repr(number)
    digits = text.partition("e")[0].replace(".", "")
    if len(digits) <= _EXACT_DIGITS and abs(int(Decimal(text).as_tuple().exponent)) <= _EXACT_POWER:
        return text
    numerator, denominator = number.as_integer_ratio()
    zeros = (numerator & -numerator).bit_length() - 1
    return f"({numerator >> zeros} * pow(2.0, {zeros - denominator.bit_length() + 1}))"
