"""What the adventurer and the skeletons have in common."""

import math

from dicebones.nodes.dungeon.motion import Motion
from dicebones.nodes.services.settings import Settings
from godot import (
    AnimationPlayer,
    CPUParticles3D,
    Node3D,
    Tween,
    Vector3,
    export,
    exposed,
    lerp_angle,
    onready,
)

_SHORTEST_ANIMATION = 0.001


@exposed
class Actor(Node3D):
    """A figure of rigid parts. It goes where it is told and knows no rules.

    Every order replaces the last of its kind, from wherever that one had got to.
    """

    # Radians by which the head turns toward the camera, so that a profile still has a face.
    glance = export(float, default=0.7)

    _settings = onready(Settings, "/root/Settings")
    _facing = onready(Node3D, "%Facing")
    _neck = onready(Node3D, "%Neck")
    _animator = onready(AnimationPlayer, "%Animator")
    _chips = onready(CPUParticles3D, "%Chips")

    def __init__(self) -> None:
        super().__init__()
        self._walk = Motion()
        self._turn = Motion()
        self._heading = 0.0

    def _ready(self) -> None:
        if not self._is_calm():
            self._animator.play("idle")

    def walk_to(self, place: Vector3, seconds: float) -> None:
        glide = self._walk.begin(self).tween_property(self, "global_position", place, seconds)
        glide.set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_OUT)
        self._perform("step", seconds)

    def face(self, dx: int, dy: int, seconds: float = 0.0) -> None:
        """Turn the short way round, to look along an offset in cells."""
        heading = math.atan2(dx, dy)
        if heading == self._heading:
            return
        self._heading = heading
        self._neck.rotation = Vector3(0, -self.glance * math.sin(heading), 0)
        rotation = Vector3(0, lerp_angle(self._facing.rotation.y, heading, 1.0), 0)
        if seconds > 0.0:
            self._turn.begin(self).tween_property(self._facing, "rotation", rotation, seconds)
        else:
            self._facing.rotation = rotation

    def strike(self, seconds: float) -> None:
        self._perform("attack", seconds)

    def flinch(self, seconds: float) -> None:
        self._burst(self._chips)
        if self._is_calm():
            self._play("flash", seconds)
        else:
            self._perform("hit", seconds)

    def is_still(self) -> bool:
        is_moving = self._walk.is_running() or self._turn.is_running()
        return not is_moving and self._animator.current_animation in ("", "idle")

    def _is_calm(self) -> bool:
        return self._settings.preferences.reduced_motion

    def _perform(self, animation: str, seconds: float) -> None:
        """Play an animation that reduced motion does without, and go back to idling."""
        if not self._is_calm():
            self._play(animation, seconds)
            self._animator.queue("idle")

    def _play(self, animation: str, seconds: float) -> None:
        """Play an animation from its start, and hold its last pose."""
        speed = self._animator.get_animation(animation).length / max(seconds, _SHORTEST_ANIMATION)
        self._animator.play(animation, -1, speed)
        self._animator.seek(0.0)

    def _burst(self, particles: CPUParticles3D) -> None:
        if not self._is_calm():
            particles.restart()
