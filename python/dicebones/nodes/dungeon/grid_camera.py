"""The fixed camera."""

import math

from dicebones.nodes._stage.fitted_camera import FittedCamera
from godot import AABB, PROPERTY_USAGE_STORAGE, Rect2, Transform3D, Vector3, export, exposed

_USUAL_PORTRAIT = Vector3(-58, 0, 0)


@exposed
class GridCamera(FittedCamera):
    """Fits the grid into the room that the HUD leaves."""

    largest_cell = export(float, 96.0, range=(16, 512, 1), unit="px", group="Framing")
    """Keeps a tiny map from being blown up."""
    portrait_turn = export(Vector3, Vector3(-3, -9, 0), unit="°", group="Framing", owns="+rotation")
    """Added to the rotation on an upright phone, which has no width to spare for a turned grid."""
    portrait_depth = export(float, 1.35, range=(1, 2), unit="x", group="Framing")
    """On an upright phone, rows are spaced up to this much further apart, to use its height."""
    portrait_degrees = export(Vector3, _USUAL_PORTRAIT, usage=PROPERTY_USAGE_STORAGE)
    """In a scene that stores it, the whole rotation on an upright phone."""

    _landscape_degrees: Vector3

    def _ready(self) -> None:
        self._landscape_degrees = self.rotation_degrees

    def frame(self, bounds: AABB, areas: list[Rect2]) -> None:
        """Show `bounds` in whichever of these parts of the screen shows it largest."""
        self.rotation_degrees = self._upright() if self._is_portrait() else self._landscape_degrees
        self._fit(bounds, Transform3D.IDENTITY, areas, self.largest_cell)

    def _depth_to_fill(self, rows_a_column: float, area: Rect2) -> float:
        """How far apart a grid's rows must be, for it to be as tall as `area` when as wide."""
        if not self._is_portrait():
            return 1.0
        seen = rows_a_column * abs(math.sin(math.radians(self._upright().x))) * area.size.x
        return min(max(area.size.y / max(seen, 1.0), 1.0), self.portrait_depth)

    def _is_portrait(self) -> bool:
        return self.get_viewport().get_visible_rect().size.aspect() < 1.0

    def _upright(self) -> Vector3:
        if self.portrait_degrees != _USUAL_PORTRAIT:
            return self.portrait_degrees
        return self._landscape_degrees + self.portrait_turn
