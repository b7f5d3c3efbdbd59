"""One way to place a HUD's panels."""

from dicebones.nodes._ui.view import View
from godot import MarginContainer, Vector2, export, exposed, onready


@exposed
class Arrangement(MarginContainer):
    """In the editor it has the size of a typical screen. In the game it fills the safe area."""

    is_portrait = export(bool)
    """Whether it is for screens that are taller than they are wide."""
    least_size = export(Vector2, range=(0, 4096, 1), unit="px")
    """On a smaller safe area, the next arrangement is tried."""

    view = onready(View, "%View")

    def suits(self, room: Vector2) -> bool:
        is_large_enough = room.x >= self.least_size.x and room.y >= self.least_size.y
        return is_large_enough and self.is_portrait == (room.y > room.x)
