"""The few engine functions that have a Python version for use without the engine."""

import math
from collections.abc import Callable
from typing import Any


def _dot(a: Any, b: Any) -> Any:
    return sum(x * y for x, y in zip(a, b, strict=True))


def _length(vector: Any) -> float:
    return math.sqrt(_dot(vector, vector))


def _lerp(start: Any, end: Any, weight: float) -> Any:
    return start + (end - start) * weight


def _clamp(value: Any, low: Any, high: Any) -> Any:
    return max(low, min(value, high))


VECTOR_METHODS: dict[str, Callable[..., Any]] = {
    "abs": lambda vector: type(vector)(*map(abs, vector)),
    "distance_to": lambda a, b: _length(b - a),
    "dot": _dot,
    "length": _length,
    "length_squared": lambda vector: _dot(vector, vector),
    "lerp": _lerp,
    "normalized": lambda vector: vector / (_length(vector) or 1.0),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "clampf": _clamp,
    "clampi": _clamp,
    "deg_to_rad": math.radians,
    "lerpf": _lerp,
    "rad_to_deg": math.degrees,
}
