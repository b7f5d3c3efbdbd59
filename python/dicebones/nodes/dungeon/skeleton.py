"""An enemy's figure."""

from dicebones.nodes._stage.model import part_in
from dicebones.nodes.dungeon._health_bar import HealthBar
from dicebones.nodes.dungeon.actor import Actor
from godot import Node3D, Vector3, export, exposed, onready


@exposed
class Skeleton(Actor):
    wounded_slump = export(Vector3, Vector3(0.1, 0.0, -0.2), unit="radians", group="Wounds")
    """How far the slumping part leans."""
    slumping_part = export(str, "Posture", group="Wounds", part_in="%Pivot", owns="+rotation")
    """The part of the model that leans once it is wounded."""
    scar_part = export(str, "Cracks", group="Wounds", part_in="%Pivot", owns="visible")
    """The part of the model that shows only once it is wounded."""
    lost_part = export(str, "ShieldArm", group="Wounds", part_in="%Pivot", owns="visible")
    """The part of the model that is gone once it is wounded."""

    _shade = onready(Node3D, "%Shade")
    _threat = onready(Node3D, "%Threat", owns="visible")
    _health = onready(HealthBar, "%Health")

    def __init__(self) -> None:
        super().__init__()
        self._is_wounded = False
        self._is_falling = False

    def show_health(self, share: float) -> None:
        """Below 1 it slumps, has a cracked skull, one arm and a health bar."""
        self._health.show_share(share)
        is_wounded = share < 1.0
        if scar := part_in(self._pivot, self.scar_part):
            scar.visible = is_wounded
        if is_wounded == self._is_wounded:
            return
        self._is_wounded = is_wounded
        if slumping := part_in(self._pivot, self.slumping_part):
            slumping.rotation += self.wounded_slump if is_wounded else -self.wounded_slump
        if lost := part_in(self._pivot, self.lost_part):
            lost.visible = not is_wounded

    def fall(self, seconds: float) -> None:
        """Collapse, and then leave the scene."""
        self._is_falling = True
        self._shade.hide()
        self._threat.hide()
        self._health.hide()
        self._burst(self._chips)
        own, models = ("flash", "") if self._is_calm() else ("death", self.death_animation)
        self._rig.hold(own, models, seconds).tween_callback(self.queue_free)

    def is_still(self) -> bool:
        return not self._is_falling and super().is_still()

    def _show_threat(self, is_threat: bool) -> None:
        self._threat.visible = is_threat
