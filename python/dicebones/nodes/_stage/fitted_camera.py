"""A camera that fits its subject into a part of the screen."""

from godot import AABB, Camera3D, Rect2, Transform3D, Vector2, Vector3, export, exposed

_FLATTEST_SLOPE = 0.1
_SMALLEST_SCALE = 0.5
# In perspective: the far plane, in distances from the camera to its subject.
_DEPTH_OF_VIEW = 6.0


@exposed(owns="near, far")
class FittedCamera(Camera3D):
    """Keeps the angle, the projection and the field of view that the scene gave it."""

    zoom = export(float, 1.0, range=(0.25, 4), unit="x", group="Framing", owns="size")
    """At 1 the subject just fits the room that the HUD leaves."""
    shift = export(Vector2, unit="px", group="Framing", owns="position")
    """Moves the subject right and down the screen."""
    depth_margin = export(float, 4.0, range=(1, 30), unit="m", group="Framing")
    """Room for what is above and below the ground. Less makes for sharper shadows."""

    def _fit(self, box: AABB, placement: Transform3D, areas: list[Rect2], largest: float) -> None:
        """Use the area that shows `box` largest, up to `largest` UI units to a world unit."""
        middle = placement * box.get_center()
        axes = self.global_basis.orthonormalized()
        corners = [(placement * box.get_endpoint(index) - middle) * axes for index in range(8)]
        screen = self.get_viewport().get_visible_rect()
        views = [self._view(area, screen) for area in areas]
        view = max(views, key=lambda view: self._scale_in(view, corners))
        scale = max(min(self._scale_in(view, corners), largest * self.zoom), _SMALLEST_SCALE)
        room = self._room_in(view, corners)
        aside = room.get_center() - view.get_center() / scale
        target = middle + axes.x * aside.x + axes.y * aside.y
        if self.projection == Camera3D.PROJECTION_ORTHOGONAL:
            self._stand_close(target, screen.size / scale)
        else:
            distance = self._focal_length() / scale
            self.global_position = target + axes.z * distance
            self.near, self.far = distance / 20, distance * _DEPTH_OF_VIEW

    def _view(self, area: Rect2, screen: Rect2) -> Rect2:
        """`area` zoomed and shifted, measured from the middle of the screen with y upward."""
        size = area.size.maxf(1.0) * self.zoom
        middle = (area.get_center() + self.shift - screen.get_center()) * Vector2(1, -1)
        return Rect2(middle - size / 2, size)

    def _scale_in(self, view: Rect2, corners: list[Vector3]) -> float:
        room = self._room_in(view, corners).size.maxf(0.001)
        return min(view.size.x / room.x, view.size.y / room.y)

    def _room_in(self, view: Rect2, corners: list[Vector3]) -> Rect2:
        """What the view's edges must span, at the depth of the subject's middle."""
        is_flat = self.projection == Camera3D.PROJECTION_ORTHOGONAL
        spread = 0.0 if is_flat else 1 / self._focal_length()
        least, most = Vector2.INF, -Vector2.INF
        for corner in corners:
            least = least.min(Vector2(corner.x, corner.y) + view.position * corner.z * spread)
            most = most.max(Vector2(corner.x, corner.y) + view.end * corner.z * spread)
        return Rect2(least, most - least)

    def _focal_length(self) -> float:
        return self.get_viewport().get_visible_rect().size.y / 2 * self.get_camera_projection().y.y

    def _stand_close(self, target: Vector3, sight: Vector2) -> None:
        """As close as the ground allows: a shallow view makes for sharp shadows."""
        axes = self.global_basis.orthonormalized()
        slope = max(axes.z.y, _FLATTEST_SLOPE)
        rise = sight.x * abs(axes.x.y) + sight.y * abs(axes.y.y)
        reach = rise / 2 / slope + self.depth_margin
        self.size = sight.y if self.keep_aspect == Camera3D.KEEP_HEIGHT else sight.x
        self.global_position = target + axes.z * (self.near + reach - target.y / slope)
        self.far = self.near + 2 * reach
