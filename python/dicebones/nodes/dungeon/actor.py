"""What the adventurer and the skeletons have in common."""

import math

from dicebones.nodes._stage.model import part_in
from dicebones.nodes._stage.motion import Motion, follow
from dicebones.nodes._stage.rig import Rig
from dicebones.nodes.services.settings import Settings
from godot import (
    AnimationPlayer,
    CPUParticles3D,
    Curve,
    Node3D,
    Vector3,
    export,
    exposed,
    lerp_angle,
    onready,
)


@exposed(owns="position, scale")
class Actor(Node3D):
    """A figure. It goes where it is told and knows no rules.

    Every order replaces the last of its kind, from wherever that one had got to.
    """

    walk_curve = export(Curve, group="Motion")
    """How much of the way to the next cell is behind it, over the time of a step."""
    turn_curve = export(Curve, group="Motion")
    """How much of a turn is behind it, over the time of that turn."""
    glance = export(float, 0.7, range=(0, 90), unit="radians", group="Motion")
    """How far the head turns toward the camera, so that a profile still has a face."""
    impact = export(float, 0.42, range=(0, 1), group="Motion")
    """How far into its attack the blow lands, from 0 to 1."""
    idle_animation = export(str, "idle", group="Model", animation_in="%Pivot")
    """The model's animation at rest."""
    step_animation = export(str, "step", group="Model", animation_in="%Pivot")
    """The model's animation for walking one cell."""
    attack_animation = export(str, "attack", group="Model", animation_in="%Pivot")
    """The model's animation for a blow."""
    hit_animation = export(str, "hit", group="Model", animation_in="%Pivot")
    """The model's animation for being struck."""
    death_animation = export(str, "death", group="Model", animation_in="%Pivot")
    """The model's animation for falling."""
    neck_part = export(str, "Neck", group="Model", part_in="%Pivot", owns="+rotation")
    """The part of the model that turns for a glance."""

    _settings = onready(Settings, "/root/Settings")
    _facing = onready(Node3D, "%Facing", owns="rotation")
    _pivot = onready(Node3D, "%Pivot", owns="position, rotation, scale", holds=[Node3D])
    _animator = onready(AnimationPlayer, "%Animator", plays="step, attack, hit, flash, death")
    _chips = onready(CPUParticles3D, "%Chips", owns="emitting")
    _rig: Rig

    def __init__(self) -> None:
        super().__init__()
        self._walk = Motion()
        self._turn = Motion()
        self._heading = 0.0

    def _ready(self) -> None:
        self._rig = Rig(self._animator, self._pivot, "" if self._is_calm() else self.idle_animation)

    def walk_to(self, place: Vector3, seconds: float) -> None:
        walk = self._walk.begin(self)
        # In its parent's space, the goal stays right if the screen is turned on the way.
        parent = self.get_parent_node_3d()
        goal = parent.to_local(place) if parent else place
        follow(self.walk_curve, walk.tween_property(self, "position", goal, seconds))
        self._perform("step", self.step_animation, seconds)

    def face(self, dx: int, dy: int, seconds: float = 0.0) -> None:
        """Turn the short way round, to look along an offset in cells."""
        heading = math.atan2(dx, dy)
        if heading == self._heading:
            return
        if neck := part_in(self._pivot, self.neck_part):
            neck.rotate_y(self.glance * (math.sin(self._heading) - math.sin(heading)))
        self._heading = heading
        rotation = Vector3(0, lerp_angle(self._facing.rotation.y, heading, 1.0), 0)
        if seconds > 0.0:
            turn = self._turn.begin(self)
            follow(
                self.turn_curve, turn.tween_property(self._facing, "rotation", rotation, seconds)
            )
        else:
            self._facing.rotation = rotation

    def strike(self, seconds: float) -> None:
        self._perform("attack", self.attack_animation, seconds)

    def flinch(self, seconds: float) -> None:
        self._burst(self._chips)
        if self._is_calm():
            self._rig.perform("flash", "", seconds)
        else:
            self._rig.perform("hit", self.hit_animation, seconds)

    def is_still(self) -> bool:
        return not (self._walk.is_running() or self._turn.is_running() or self._rig.is_playing())

    def _is_calm(self) -> bool:
        return self._settings.preferences.reduced_motion

    def _perform(self, own: str, models: str, seconds: float) -> None:
        """Play what reduced motion does without."""
        if not self._is_calm():
            self._rig.perform(own, models, seconds)

    def _burst(self, particles: CPUParticles3D) -> None:
        if not self._is_calm():
            particles.restart()
