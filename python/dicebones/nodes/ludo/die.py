"""The die on the board."""

import math

from godot import MeshInstance3D, Node3D, Tween, Vector3, export, exposed, onready

# The rotations, in degrees, that turn the model's faces 1 to 6 upward.
_FACE_UP = [
    Vector3(0, 0, 0),
    Vector3(-90, 0, 0),
    Vector3(0, 0, 90),
    Vector3(0, 0, -90),
    Vector3(90, 0, 0),
    Vector3(180, 0, 0),
]
_SKEWS = [-14.0, 9.0, -5.0, 16.0, -10.0, 6.0]


@exposed
class Die(Node3D):
    """Acts out a roll whose result the rules have already drawn."""

    throw_distance = export(float, default=4.5)
    throw_height = export(float, default=2.5)

    _tumble = onready(Node3D, "%Tumble")
    _cube = onready(MeshInstance3D, "%Cube")

    def __init__(self) -> None:
        super().__init__()
        self._rest_height = 0.0

    def _ready(self) -> None:
        self._rest_height = self._tumble.position.y

    def rest(self, spot: Vector3, value: int) -> None:
        """Lie at `spot` with `value` on top."""
        self.global_position = spot
        self.rotation_degrees = Vector3(0, _SKEWS[value - 1], 0)
        self._cube.rotation_degrees = _FACE_UP[value - 1]
        self._tumble.position = Vector3(0, self._rest_height, 0)
        self._tumble.rotation = Vector3.ZERO
        self._tumble.scale = Vector3.ONE

    def throw(self, thrower: Vector3, spot: Vector3, value: int, seconds: float) -> Tween:
        """Tumble in from the direction of `thrower`, and come to rest."""
        self.rest(spot, value)
        heading = math.copysign(1.0, spot.x - thrower.x)
        self.global_position = spot - Vector3(heading * self.throw_distance, 0, 0)
        self._tumble.position = Vector3(0, self.throw_height, 0)
        self._tumble.rotation = Vector3(0.6, 0.3, 1.3 * heading) * math.tau
        self._tumble.scale = Vector3.ONE * 1.4

        tween = self.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
        tween.set_trans(Tween.TRANS_QUAD)
        tween.tween_property(self, "global_position", spot, seconds)
        tween.tween_property(self._tumble, "rotation", Vector3.ZERO, seconds)
        tween.set_trans(Tween.TRANS_BOUNCE)
        tween.tween_property(self._tumble, "position:y", self._rest_height, seconds)
        tween.tween_property(self._tumble, "scale", Vector3.ONE, seconds)
        return tween
