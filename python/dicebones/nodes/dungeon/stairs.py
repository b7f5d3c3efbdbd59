"""The way out."""

from dicebones.nodes.services.settings import Settings
from godot import CPUParticles3D, Node3D, exposed, onready


@exposed
class Stairs(Node3D):
    _settings = onready(Settings, "/root/Settings")
    _motes = onready(CPUParticles3D, "%Motes")

    def _ready(self) -> None:
        self._motes.visible = not self._settings.preferences.reduced_motion
