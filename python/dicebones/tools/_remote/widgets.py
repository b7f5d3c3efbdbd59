"""The interface as the remote reports it."""

from dataclasses import dataclass

Point = tuple[float, float]

# Layout works in floats, so edges that are meant to meet may miss by a hair.
_TOLERANCE = 0.51


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @classmethod
    def around(cls, points: list[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def overlaps(self, other: "Rect") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return across > _TOLERANCE and down > _TOLERANCE

    def contains(self, other: "Rect") -> bool:
        overhangs = (
            self.x - other.x,
            self.y - other.y,
            other.right - self.right,
            other.bottom - self.bottom,
        )
        return max(overhangs) <= _TOLERANCE


@dataclass(frozen=True)
class Widget:
    """A visible label, button, field, panel or bar. `kind` is its engine class."""

    path: str
    kind: str
    text: str
    rect: Rect
    font_size: int
    disabled: bool
