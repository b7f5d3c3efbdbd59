"""The die on the board."""

import math

from dicebones.nodes._stage.motion import follow
from dicebones.nodes._stage.rig import Rig, heighten
from godot import AnimationPlayer, Curve, Node3D, Tween, Vector3, export, exposed, onready

_DRAWN_THROW_HEIGHT = 2.5
_FACE_UP = [
    Vector3(0, 0, 0),
    Vector3(-90, 0, 0),
    Vector3(0, 0, 90),
    Vector3(0, 0, -90),
    Vector3(90, 0, 0),
    Vector3(180, 0, 0),
]


@exposed(owns="position")
class Die(Node3D):
    """Acts out a roll whose result the rules have already drawn. It lands on a side's DieMat."""

    throw_curve = export(Curve, group="Throw")
    """How much of the way to the mat is behind it, over the time of a roll."""
    throw_distance = export(float, 4.5, range=(0, 20), unit="m", group="Throw")
    """How far from the mat it starts."""
    throw_height = export(float, _DRAWN_THROW_HEIGHT, range=(0, 10), unit="m", group="Throw")
    """Scales the heights of the `throw` animation, which plays as drawn at 2.5."""
    skews = export(
        list[float], [-14.0, 9.0, -5.0, 16.0, -10.0, 6.0], group="Throw", owns="rotation"
    )
    """How far from square it lies after each of the rolls 1 to 6, in degrees."""
    faces = export(list[Vector3], _FACE_UP, group="Model", owns="%Face:rotation")
    """The rotations, in degrees, that turn the model's faces 1 to 6 upward."""
    throw_animation = export(str, group="Model", animation_in="%Face")
    """The model's own animation for a throw, if it has one."""

    _face = onready(Node3D, "%Face", holds=[Node3D])
    _tumble = onready(Node3D, "%Tumble", owns="position, rotation, scale")
    _animator = onready(AnimationPlayer, "%Animator", plays="throw")
    _rig: Rig

    def _ready(self) -> None:
        assert len(self.faces) == 6, f"Faces on {self.name} needs a rotation for each of six rolls"
        heighten(self._animator, "throw", self.throw_height / _DRAWN_THROW_HEIGHT)
        self._rig = Rig(self._animator, self._tumble, "")

    def rest(self, spot: Vector3, value: int) -> None:
        """Lie at `spot` with `value` on top."""
        self.global_position = spot
        skew = self.skews[value - 1] if value <= len(self.skews) else 0.0
        self.rotation_degrees = Vector3(0, skew, 0)
        self._face.rotation_degrees = self.faces[value - 1]
        self._rig.rest()

    def throw(self, thrower: Vector3, spot: Vector3, value: int, seconds: float) -> Tween:
        """Tumble in from the direction of `thrower`, and come to rest."""
        self.rest(spot, value)
        heading = math.copysign(1.0, spot.x - thrower.x)
        self.global_position = spot - Vector3(heading * self.throw_distance, 0, 0)
        if heading < 0:  # The animation rolls it toward its own right.
            self.rotate_y(math.pi)
        self._rig.perform("throw", self.throw_animation, seconds)
        tween = self.create_tween()
        follow(self.throw_curve, tween.tween_property(self, "global_position", spot, seconds))
        return tween
