"""The fixed camera."""

from godot import AABB, Camera3D, Rect2, Vector2, Vector3, export, exposed

# Room for the tallest thing above the floor and for the mist below it.
_DEPTH_MARGIN = 4.0


@exposed
class GridCamera(Camera3D):
    """Keeps the angle that it has in the scene, and zooms and slides to fit the grid."""

    largest_cell = export(float, default=96.0)  # in UI units, so a tiny map is not blown up
    # An upright phone has no width to spare for a turned grid, so it gets an angle of its own.
    portrait_degrees = export(Vector3, default=Vector3(-58, 0, 0))

    def __init__(self) -> None:
        super().__init__()
        self._landscape_degrees = Vector3()

    def _ready(self) -> None:
        self._landscape_degrees = self.rotation_degrees

    def frame(self, bounds: AABB, areas: list[Rect2]) -> None:
        """Show `bounds` in whichever of these parts of the screen shows it largest."""
        screen = self.get_viewport().get_visible_rect()
        is_portrait = screen.size.y > screen.size.x
        self.rotation_degrees = self.portrait_degrees if is_portrait else self._landscape_degrees
        outline = self._outline(bounds)
        area = max(areas, key=lambda area: _zoom_to_fit(outline, area))
        zoom = min(_zoom_to_fit(outline, area), self.largest_cell)
        self.size = screen.size.y / zoom
        shift = (screen.get_center() - area.get_center()) / zoom
        self._aim_at(bounds.get_center() + self.basis.x * shift.x - self.basis.y * shift.y)

    def _outline(self, bounds: AABB) -> Vector2:
        """How wide and how tall `bounds` looks, in world units."""
        return Vector2(self.basis.x.abs().dot(bounds.size), self.basis.y.abs().dot(bounds.size))

    def _aim_at(self, target: Vector3) -> None:
        """Stand as close as the ground allows: a shallow view makes for sharp shadows."""
        back = self.basis.z
        on_ground = target - back * (target.y / back.y)
        reach = self.size / 2 * self.basis.y.y / back.y + _DEPTH_MARGIN
        self.position = on_ground + back * (self.near + reach)
        self.far = self.near + 2 * reach


def _zoom_to_fit(outline: Vector2, area: Rect2) -> float:
    """UI units to a world unit. It stays above 0 when the HUD leaves no room at all."""
    return max(min(area.size.x / outline.x, area.size.y / outline.y), 0.5)
