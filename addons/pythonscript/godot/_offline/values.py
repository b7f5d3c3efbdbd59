"""Value types without the engine. Vectors and colours have components; the rest are opaque."""

import math
import operator
import re
from array import array
from collections.abc import Callable
from typing import Any, Self

from godot._constructors import order_keywords
from godot._errors import EngineNotRunningError


class ValueBase:
    __slots__ = ("_known",)

    def __init__(self, *args: Any, **keywords: Any) -> None:
        numbers = self._numbers_from(order_keywords(type(self), args, keywords))
        self._known = None if numbers is None else self._stored(numbers)

    @property
    def _names(self) -> str:
        name = type(self).__name__
        if name == "Color":
            return "rgba"
        return "xyzw"[: int(name[6])] if name.startswith("Vector") else ""

    @property
    def _is_integral(self) -> bool:
        return type(self).__name__.endswith("i")

    @property
    def _numbers(self) -> "array[Any]":
        if self._known is None:
            raise EngineNotRunningError(f"Looking into this {type(self).__name__}")
        return self._known

    def _stored(self, numbers: Any) -> "array[Any]":
        """In 32 bits, as the engine keeps them."""
        return array("i", map(int, numbers)) if self._is_integral else array("f", numbers)

    def _numbers_from(self, args: tuple[Any, ...]) -> list[float] | None:
        """None if only the engine could tell."""
        if not self._names:
            return None
        numbers: list[float] = []
        for each in args or [0] * (3 if self._names == "rgba" else len(self._names)):
            parts = _parts(each, is_color=self._names == "rgba")
            if parts is None:
                return None
            numbers += parts
        if self._names == "rgba" and len(numbers) in (3, 5):
            numbers = [*numbers[:3], numbers[4] if len(numbers) == 5 else 1.0]
        if len(numbers) != len(self._names):
            raise TypeError(f"no constructor of {type(self)!r} takes {args!r}")
        return numbers

    def _place(self, name: str) -> int:
        if len(name) != 1 or name not in self._names:
            raise EngineNotRunningError(f"{type(self).__name__}.{name}")
        return self._names.index(name)

    def _component(self, name: str) -> Any:
        return self[self._place(name)]

    def _assign(self, name: str, number: float) -> None:
        self[self._place(name)] = number

    def __getitem__(self, index: int) -> Any:
        return self._numbers[index]

    def __setitem__(self, index: int, number: float) -> None:
        self._numbers[index] = self._stored([number])[0]

    def _combine(self, other: Any, operation: Callable[[Any, Any], Any]) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return type(self)(*map(operation, self._numbers, other._numbers))

    def _scale(self, other: Any, operation: Callable[[Any, Any], Any]) -> Any:
        if not isinstance(other, int | float):
            return self._combine(other, operation)
        if self._is_integral and isinstance(other, float):
            raise EngineNotRunningError(f"Scaling a {type(self).__name__} by a float")
        return self._combine(type(self)(*[other] * len(self._numbers)), operation)

    def __add__(self, other: Any) -> Any:
        return self._combine(other, operator.add)

    def __sub__(self, other: Any) -> Any:
        return self._combine(other, operator.sub)

    def __mul__(self, other: Any) -> Any:
        return self._scale(other, operator.mul)

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        return self._scale(other, operator.truediv if self._is_integral else _divide)

    def __neg__(self) -> Self:
        is_color = self._names == "rgba"
        return type(self)(*(1 - each if is_color else -each for each in self._numbers))

    def __bool__(self) -> bool:
        return self != type(self)()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ValueBase) or type(other) is not type(self):
            return NotImplemented
        return self._numbers == other._numbers

    def __lt__(self, other: Self) -> bool:
        return self._numbers < other._numbers

    def __le__(self, other: Self) -> bool:
        return self._numbers <= other._numbers

    def __hash__(self) -> int:
        return hash(tuple(self._known or ()))

    def __copy__(self) -> Self:
        return type(self)(self)

    def __repr__(self) -> str:
        inside = "..." if self._known is None else ", ".join(f"{each:g}" for each in self._known)
        return f"{type(self).__name__}({inside})"


def _parts(argument: Any, *, is_color: bool) -> list[float] | None:
    if isinstance(argument, ValueBase):
        return None if argument._known is None else list(argument._known)
    if is_color and isinstance(argument, str):
        found = re.fullmatch(r"#?([0-9a-fA-F]{6})([0-9a-fA-F]{2})?", argument)
        digits = found[1] + (found[2] or "ff") if found else ""
        return [byte / 255 for byte in bytes.fromhex(digits)] or None
    return [argument]


def _divide(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)
