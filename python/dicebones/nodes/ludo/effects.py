"""Flashes and marigold petals."""

from dicebones.nodes._stage.rig import play
from dicebones.nodes.services.settings import Settings
from godot import AnimationPlayer, CPUParticles3D, Node3D, Vector3, export, exposed, onready

_DRAWN_BURST_SIZE = 2.6


@exposed
class Effects(Node3D):
    """Decoration that nothing waits for, and that reduced motion leaves out."""

    burst_seconds = export(float, 0.45, range=(0.05, 3), unit="s", group="Burst")
    """The length of the `burst` animation, at a capture or a finish."""
    burst_size = export(float, _DRAWN_BURST_SIZE, range=(0.1, 10), unit="x", group="Burst")
    """Scales the `burst` animation, which plays as drawn at 2.6."""

    _settings = onready(Settings, "/root/Settings")
    _burst = onready(Node3D, "%Burst", owns="+position, +scale, visible")
    _sparks = onready(CPUParticles3D, "%Sparks", owns="+position, visible, emitting")
    _petals = onready(CPUParticles3D, "%Petals", owns="visible, emitting")
    _animator = onready(AnimationPlayer, "%Animator", plays="burst")

    def __init__(self) -> None:
        super().__init__()
        self._spot = Vector3()

    def _ready(self) -> None:
        self._burst.scale *= self.burst_size / _DRAWN_BURST_SIZE

    def burst(self, spot: Vector3) -> None:
        if self._settings.preferences.reduced_motion:
            return
        self.clear()
        self._burst.global_position += spot - self._spot
        self._sparks.global_position += spot - self._spot
        self._spot = spot
        self._burst.show()
        play(self._animator, "burst", self.burst_seconds)
        _scatter(self._sparks)

    def shower(self) -> None:
        if not self._settings.preferences.reduced_motion:
            _scatter(self._petals)

    def clear(self) -> None:
        self._animator.stop()
        self._burst.hide()
        self._sparks.hide()
        self._petals.hide()


def _scatter(particles: CPUParticles3D) -> None:
    particles.show()
    particles.restart()
