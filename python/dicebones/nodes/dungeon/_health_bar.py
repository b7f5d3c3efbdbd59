"""A wounded skeleton's health bar."""

from godot import Node3D, Vector3, export, exposed, onready


@exposed(owns="visible")
class HealthBar(Node3D):
    """Seems to be where this node is, and upright, from any camera."""

    lead = export(float, 2.0, range=(0, 5), unit="m", owns="%Sign:position")
    """How far it floats toward the camera, so that nothing hides it."""

    _sign = onready(Node3D, "%Sign", owns="rotation")
    _fill = onready(Node3D, "%Fill", owns="scale")

    def show_share(self, share: float) -> None:
        self.visible = share < 1.0
        self._fill.scale = Vector3(min(share, 1.0), 1, 1)
        self.set_process(self.visible)

    def _process(self, _delta: float) -> None:
        camera = self.get_viewport().get_camera_3d()
        if camera is not None:
            sight = camera.project_ray_normal(camera.unproject_position(self.global_position))
            self._sign.global_position = self.global_position - sight * self.lead
            self._sign.global_rotation = camera.global_rotation
