"""The player's figure."""

from dicebones.nodes.dungeon.actor import Actor
from godot import AnimationPlayer, CPUParticles3D, export, exposed, onready


@exposed
class Adventurer(Actor):
    balk_animation = export(str, "balk", group="Model", animation_in="%Pivot")
    """The model's animation for walking into a wall."""
    cheer_animation = export(str, "cheer", group="Model", animation_in="%Pivot")
    """The model's animation for reaching the stairs."""

    _sparkles = onready(CPUParticles3D, "%Sparkles", owns="emitting")
    _cheering = onready(AnimationPlayer, "%Animator", plays="cheer")

    def balk(self, seconds: float) -> None:
        """A shake of the head, at a wall."""
        self._perform("", self.balk_animation, seconds)

    def drink(self) -> None:
        self._burst(self._sparkles)

    def fall(self, seconds: float) -> None:
        self._rig.hold("death", self.death_animation, 0.0 if self._is_calm() else seconds)

    def cheer(self, seconds: float) -> None:
        if not self._is_calm():
            self._rig.hold("cheer", self.cheer_animation, seconds)
