"""The fixed view of the board."""

import math

from dicebones.nodes._stage.fitted_camera import FittedCamera
from godot import MeshInstance3D, Rect2, Vector2, Vector3, exposed


@exposed
class BoardCamera(FittedCamera):
    """Fits the board into the room that the HUD leaves."""

    def frame(self, subject: MeshInstance3D, area: Rect2) -> None:
        """Show all of `subject`, as large as fits in `area` of the screen."""
        self._fit(subject.get_aabb(), subject.global_transform, [area], math.inf)

    def miss_distance(self, point: Vector2, spot: Vector3) -> float:
        """How far from `spot` a point on the screen seems to be, in world units."""
        to_spot = spot - self.project_ray_origin(point)
        return to_spot.cross(self.project_ray_normal(point)).length()
