"""The player's figure."""

from dicebones.nodes.dungeon.actor import Actor
from godot import CPUParticles3D, exposed, onready


@exposed
class Adventurer(Actor):
    _sparkles = onready(CPUParticles3D, "%Sparkles")

    def balk(self, seconds: float) -> None:
        """A shake of the head, at a wall."""
        self._perform("balk", seconds)

    def drink(self) -> None:
        self._burst(self._sparkles)

    def fall(self, seconds: float) -> None:
        self._play("death", 0.0 if self._is_calm() else seconds)

    def cheer(self, seconds: float) -> None:
        if not self._is_calm():
            self._play("cheer", seconds)
