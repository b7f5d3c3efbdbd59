"""An enemy's figure."""

from dicebones.nodes.dungeon.actor import Actor
from godot import Node3D, Vector3, export, exposed, onready


@exposed
class Skeleton(Actor):
    wounded_slump = export(Vector3, default=Vector3(0.1, 0.0, -0.2))

    _posture = onready(Node3D, "%Posture")
    _cracks = onready(Node3D, "%Cracks")
    _shield_arm = onready(Node3D, "%ShieldArm")
    _ring = onready(Node3D, "%Ring")
    _health = onready(Node3D, "%Health")
    _fill = onready(Node3D, "%Fill")

    def __init__(self) -> None:
        super().__init__()
        self._is_falling = False

    def show_health(self, share: float) -> None:
        """Below 1 it slumps, has a cracked skull, one arm and a health bar."""
        is_wounded = share < 1.0
        self._posture.rotation = self.wounded_slump if is_wounded else Vector3()
        self._cracks.visible = is_wounded
        self._shield_arm.visible = not is_wounded
        self._health.visible = is_wounded
        self._fill.scale = Vector3(min(share, 1.0), 1, 1)

    def fall(self, seconds: float) -> None:
        """Collapse, and then leave the scene."""
        self._is_falling = True
        self._ring.hide()
        self._health.hide()
        self._burst(self._chips)
        self._play("flash" if self._is_calm() else "death", seconds)
        self._animator.animation_finished.connect(self._vanish)

    def is_still(self) -> bool:
        return not self._is_falling and super().is_still()

    def _vanish(self, _animation: str) -> None:
        self.queue_free()
