"""Work out, while compiling, the expressions that are made of literals and constants alone."""

import ast
import math
import operator
from collections.abc import Callable
from typing import Any

from python_export._analysis.program import Attribute, Program, Storage

Constant = bool | int | float | str

_MATH = {f"math.{name}": getattr(math, name) for name in ("pi", "tau", "e", "inf", "nan")}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
}
_LARGEST_EXPONENT = 1100


def constant_value(program: Program, node: ast.expr | None) -> Constant | None:
    """None if the expression is not constant, or would raise."""
    match node:
        case ast.Constant(bool() | int() | float() | str() as value):
            return value
        case ast.UnaryOp(operation, operand):
            return calculate(operation, constant_value(program, operand))
        case ast.BinOp(left, operation, right):
            return calculate(operation, *(constant_value(program, each) for each in (left, right)))
        case ast.Name() | ast.Attribute():
            found = program.resolve(node)
            if isinstance(found, Attribute):
                return attribute_constant(program, found)
            return _MATH.get(program.facts.reference(node))
    return None


def attribute_constant(program: Program, attribute: Attribute) -> Constant | None:
    return constant_value(program, attribute.value) if is_fixed(program, attribute) else None


def is_fixed(program: Program, attribute: Attribute) -> bool:
    """Whether a module's or a class's variable is assigned once and never again."""
    shared = attribute.owner is None or attribute.storage is Storage.CLASS
    return shared and bool(attribute.value) and attribute.name not in program.changing_attributes


def calculate(operation: ast.AST, *operands: Constant | None) -> Constant | None:
    numbers = [each for each in operands if isinstance(each, int | float)]
    if len(numbers) < len(operands) or type(operation) not in _OPERATORS:
        return None
    if isinstance(operation, ast.Pow | ast.LShift) and abs(numbers[1]) > _LARGEST_EXPONENT:
        return None
    try:
        result = _OPERATORS[type(operation)](*numbers)
    except (ArithmeticError, TypeError, ValueError):
        return None
    return result if isinstance(result, int | float) else None
