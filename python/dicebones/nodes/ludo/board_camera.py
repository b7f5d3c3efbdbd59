"""The fixed, orthographic view of the board."""

from godot import Camera3D, MeshInstance3D, Rect2, Vector2, Vector3, exposed


@exposed
class BoardCamera(Camera3D):
    """Keeps the angle that the scene gave it, and only zooms and shifts."""

    def frame(self, subject: MeshInstance3D, area: Rect2) -> None:
        """Show all of `subject`, as large as fits in `area` of the screen."""
        bounds = (
            self.global_transform.affine_inverse() * subject.global_transform
        ) * subject.get_aabb()
        screen = self.get_viewport().get_visible_rect()
        room = area.size.maxf(1.0)
        units_per_pixel = max(bounds.size.x / room.x, bounds.size.y / room.y)
        shift = (area.get_center() - screen.get_center()) * units_per_pixel
        self.size = screen.size.y * units_per_pixel
        self.h_offset = bounds.get_center().x - shift.x
        self.v_offset = bounds.get_center().y + shift.y

    def miss_distance(self, point: Vector2, spot: Vector3) -> float:
        """How far from `spot` a point on the screen seems to be, in world units."""
        to_spot = spot - self.project_ray_origin(point)
        return to_spot.cross(self.project_ray_normal(point)).length()
