"""A flask that hovers over its cell."""

from dicebones.nodes.services.settings import Settings
from godot import AnimationPlayer, Node3D, exposed, onready


@exposed(owns="position, scale, Pivot:position")
class Potion(Node3D):
    _settings = onready(Settings, "/root/Settings")
    _animator = onready(AnimationPlayer, "%Animator", plays="bob")

    def _ready(self) -> None:
        if not self._settings.preferences.reduced_motion:
            self._animator.play("bob")
            # Starting from its place on the map keeps it out of step with the others.
            self._animator.advance(abs(self.position.x * 0.7 + self.position.z * 0.3))
