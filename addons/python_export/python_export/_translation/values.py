"""A translated expression: its code, and what may safely be done with that code."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from python_export._analysis import types
from python_export._analysis.constants import Constant
from python_export._analysis.types import Type
from python_export._translation.bounds import EVERY_INT, Bounds


class Level(IntEnum):
    """GDScript's operator precedence, loosest first."""

    LAMBDA = auto()
    TERNARY = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    IN = auto()
    COMPARISON = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    UNARY = auto()
    IS = auto()
    AWAIT = auto()
    ATOM = auto()


class Effect(IntEnum):
    NONE = auto()  # Gives the same result if evaluated later in the statement.
    READS = auto()  # Depends on something that a call could change.
    WRITES = auto()  # May change things itself.


@dataclass(slots=True, unsafe_hash=True)
class Value:
    """Never changed. It is not frozen only because those take five times as long to make."""

    code: str
    type: Type
    level: Level = Level.ATOM
    effect: Effect = Effect.NONE
    cheap: bool = False
    """Whether the code may be repeated."""
    read_late: bool = False
    """GDScript reads such a variable only when it applies the operator, after later operands."""
    annotation: str | None = None
    """The GDScript type that the value surely has; "" if it is surely a Variant."""
    bounds: Bounds = EVERY_INT
    """What it lies between, if it is an int."""
    is_present: bool = False
    """Whether it is surely an object that stays alive."""
    constant: Constant | None = None
    parts: tuple["Value", ...] | None = None
    """The items of a tuple display, for users that need no array."""
    operation: tuple[str, str, str] | None = None
    """The left operand, the symbol and the right operand, if the code is just that."""
    conjuncts: tuple[str, ...] = ()
    """The operands, if the code is a row of `and`s."""

    @property
    def natural(self) -> bool:
        """Whether it is surely an int that is not negative."""
        return self.bounds.low >= 0

    def at(self, level: Level) -> str:
        """The code, in parentheses if it binds more loosely than `level`."""
        return self.code if self.level >= level else f"({self.code})"

    @property
    def atom(self) -> str:
        return self.at(Level.ATOM)

    def at_least(self, effect: Effect) -> "Value":
        return replace(self, effect=max(self.effect, effect))

    def as_type(self, given: Type) -> "Value":
        return replace(self, type=given)


class Given(ast.expr):
    """Stands in a syntax tree for a value that is already translated."""

    def __init__(self, value: Value, place: ast.AST) -> None:
        super().__init__()
        self.value = value
        ast.copy_location(self, place)


NULL = Value("null", types.NONE, cheap=True)


def effect_of(values: Iterable[Value], least: Effect = Effect.NONE) -> Effect:
    return max([least, *(value.effect for value in values)])


def conflict(earlier: Value, later: Value, shuffled: bool) -> bool:
    effects = sorted([earlier.effect, later.effect])
    if shuffled:
        return effects[0] > Effect.NONE and effects[1] is Effect.WRITES
    return earlier.read_late and later.effect is Effect.WRITES


def listed(values: Iterable[Value]) -> str:
    return ", ".join(value.code for value in values)


def call(
    function: str, arguments: Iterable[Value], result: Type, least: Effect = Effect.NONE
) -> Value:
    arguments = list(arguments)
    return Value(f"{function}({listed(arguments)})", result, effect=effect_of(arguments, least))


def method(
    receiver: Value,
    name: str,
    arguments: Iterable[Value],
    result: Type,
    least: Effect = Effect.READS,
) -> Value:
    return call(f"{receiver.atom}.{name}", arguments, result, max(least, receiver.effect))


def member(receiver: Value, name: str, result: Type, least: Effect = Effect.NONE) -> Value:
    effect = max(least, receiver.effect)
    cheap = receiver.cheap and effect is not Effect.WRITES
    return Value(f"{receiver.atom}.{name}", result, effect=effect, cheap=cheap)


def item_at(container: Value, index: object, result: Type, least: Effect = Effect.NONE) -> Value:
    """An index that is known to be in range."""
    effect = max(least, container.effect)
    return Value(f"{container.atom}[{index}]", result, effect=effect, cheap=container.cheap)


def infix(left: Value, symbol: str, right: Value, level: Level, result: Type) -> Value:
    # Comparisons in a row are legal GDScript, but would read as Python's chains.
    left_level = Level.BIT_OR if level in (Level.COMPARISON, Level.IN) else level
    right_level = max(left_level, Level(level + 1))
    operation = left.at(left_level), symbol, right.at(right_level)
    return Value(" ".join(operation), result, level, effect_of([left, right]), operation=operation)


def compare(left: Value, symbol: str, right: Value) -> Value:
    return infix(left, symbol, right, Level.COMPARISON, types.BOOL)


def choose(condition: Value, chosen: Value, otherwise: Value, result: Type) -> Value:
    code = f"{chosen.at(Level.OR)} if {condition.at(Level.OR)} else {otherwise.at(Level.TERNARY)}"
    return Value(code, result, Level.TERNARY, effect_of([condition, chosen, otherwise]))


def negation(condition: Value) -> Value:
    return Value(f"not {condition.at(Level.UNARY)}", types.BOOL, Level.NOT, condition.effect)


def all_of(conditions: Iterable[Value]) -> Value:
    conditions = list(conditions)
    parts = tuple(part for each in conditions for part in each.conjuncts or [each.code])
    joined = _joined(conditions, "and", Level.AND, empty=True)
    return replace(joined, conjuncts=parts) if len(conditions) > 1 else joined


def any_of(conditions: Iterable[Value]) -> Value:
    return _joined(list(conditions), "or", Level.OR, empty=False)


def _joined(conditions: list[Value], word: str, level: Level, *, empty: bool) -> Value:
    if len(conditions) == 1:
        return conditions[0]
    if not conditions:
        return Value(str(empty).lower(), types.BOOL, cheap=True, constant=empty)
    code = f" {word} ".join(condition.at(level) for condition in conditions)
    return Value(code, types.BOOL, level, effect_of(conditions))


def array(items: Iterable[Value], result: Type) -> Value:
    items = list(items)
    code = ", ".join(item.at(Level.TERNARY) for item in items)
    return Value(f"[{code}]", result, effect=effect_of(items))


def tuple_value(items: Iterable[Value]) -> Value:
    """A tuple is an array that is marked read-only, which is how helpers tell it from a list."""
    parts = tuple(items)
    result = types.tuple_of(part.type for part in parts)
    return replace(call("Py.tuple", [array(parts, result)], result), parts=parts)


def unmarked(value: Value) -> Value:
    """A tuple display as a bare array, for a use that cannot tell the difference."""
    return value if value.parts is None else array(value.parts, value.type)
