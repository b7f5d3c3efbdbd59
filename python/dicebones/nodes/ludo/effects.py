"""Flashes and marigold petals."""

from dicebones.nodes.services.settings import Settings
from godot import CPUParticles3D, Node3D, Sprite3D, Tween, Vector3, export, exposed, onready


@exposed
class Effects(Node3D):
    """Decoration that nothing waits for, and that reduced motion leaves out."""

    burst_seconds = export(float, default=0.45)
    burst_size = export(float, default=2.6)

    _settings = onready(Settings, "/root/Settings")
    _burst = onready(Sprite3D, "%Burst")
    _sparks = onready(CPUParticles3D, "%Sparks")
    _petals = onready(CPUParticles3D, "%Petals")

    def __init__(self) -> None:
        super().__init__()
        self._swell: Tween | None = None

    def burst(self, spot: Vector3) -> None:
        if self._settings.preferences.reduced_motion:
            return
        self.clear()
        self._burst.global_position = spot
        self._burst.scale = Vector3.ONE
        self._burst.show()
        swell = self.create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC)
        full_size = Vector3.ONE * self.burst_size
        swell.tween_property(self._burst, "scale", full_size, self.burst_seconds).set_ease(
            Tween.EASE_OUT
        )
        swell.tween_property(self._burst, "modulate:a", 0.0, self.burst_seconds).from_(1.0)
        swell.chain().tween_callback(self._burst.hide)
        self._swell = swell
        self._sparks.global_position = spot + Vector3.UP
        _scatter(self._sparks)

    def shower(self) -> None:
        if not self._settings.preferences.reduced_motion:
            _scatter(self._petals)

    def clear(self) -> None:
        if self._swell is not None:
            self._swell.kill()
        self._burst.hide()
        self._sparks.hide()
        self._petals.hide()


def _scatter(particles: CPUParticles3D) -> None:
    particles.show()
    particles.restart()
