"""The fingers on the screen, and which of them mean something."""

from dataclasses import dataclass

from godot import Rect2, Vector2

# A finger that rests still trembles by this much.
_SLOP = 12.0
# Fingers of one gesture land within this time of each other.
_TOGETHER_SECONDS = 0.25
# A thumb that holds the phone lies within this distance of its edge.
_RIM = 44.0


@dataclass
class Finger:
    """`origin` is where it was when the latest finger landed."""

    place: Vector2
    origin: Vector2
    landed: float
    is_at_rim: bool
    is_void: bool = False

    @property
    def has_moved(self) -> bool:
        return self.place.distance_to(self.origin) > _SLOP


class Fingers:
    """Two fingers that move as one gesture, such as a pinch, are void. A resting thumb is not."""

    def __init__(self) -> None:
        self.down: dict[int, Finger] = {}

    def land(self, index: int, place: Vector2, screen: Rect2, now: float) -> None:
        for finger in self.down.values():
            finger.origin = finger.place
        self.down[index] = Finger(place, place, now, not screen.grow(-_RIM).has_point(place))

    def move(self, index: int, place: Vector2) -> None:
        finger = self.down[index]
        finger.place = place
        for other in self.down.values():
            if other is not finger and finger.has_moved and _is_partner(other, finger):
                finger.is_void = True
                other.is_void = True

    def void_all(self) -> None:
        for finger in self.down.values():
            finger.is_void = True


def _is_partner(other: Finger, mover: Finger) -> bool:
    came_along = abs(other.landed - mover.landed) < _TOGETHER_SECONDS and not other.is_at_rim
    return other.has_moved or came_along
