"""The way out."""

from dicebones.nodes.services.settings import Settings
from godot import CPUParticles3D, Node3D, exposed, onready


@exposed(owns="position")
class Stairs(Node3D):
    _settings = onready(Settings, "/root/Settings")
    _motes = onready(CPUParticles3D, "%Motes")
    _landing = onready(Node3D, "%Landing")  # The castle looks for it, also in the editor.

    def _ready(self) -> None:
        if self._settings.preferences.reduced_motion:
            self._motes.hide()
