"""What `export` tells the Inspector and the scene check, besides a value's type."""

from dataclasses import dataclass
from typing import Any

from godot import _api

_NUMBERS = {"int", "float", "Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4", "Vector4i"}
_FLOAT_STEP = 0.001


@dataclass(frozen=True)
class Hints:
    range: tuple[float, ...] | None = None
    unit: str = ""
    group: str = ""

    def check(self, engine_name: str, has_own_hint: bool) -> None:
        if self.range is None and not self.unit:
            return
        if engine_name not in _NUMBERS:
            raise TypeError(f"range and unit are for numbers and vectors, not for {engine_name}")
        if has_own_hint:
            raise TypeError("give either range and unit, or hint and hint_string")
        if self.range is not None and not _is_range(self.range):
            raise ValueError(f"range must be (least, most) or (least, most, step): {self.range}")

    def describe(self, engine_name: str) -> dict[str, Any]:
        """The keys of a property's description that these change."""
        words = []
        if self.unit:
            words.append("radians_as_degrees" if self.unit == "radians" else f"suffix:{self.unit}")
        if self.range is None:
            return {"hint_string": words[0]} if words else {}
        is_whole = engine_name == "int" or engine_name.endswith("i")
        limits = (*self.range, 1 if is_whole else _FLOAT_STEP)[:3]
        return {
            "hint": _api.constant("PROPERTY_HINT_RANGE"),
            "hint_string": ",".join([*map(str, limits), *words]),
        }


@dataclass(frozen=True)
class Needs:
    optional: bool
    root: type | None
    animation_in: str
    part_in: str

    def check(self, engine_name: str) -> None:
        if self.root is not None and engine_name != "PackedScene":
            raise TypeError(f"root is for a PackedScene, not for {engine_name}")
        if (self.animation_in or self.part_in) and engine_name != "String":
            raise TypeError(f"animation_in and part_in are for a str, not for {engine_name}")


def _is_range(limits: tuple[float, ...]) -> bool:
    return len(limits) in (2, 3) and limits[0] < limits[1] and all(step > 0 for step in limits[2:])
