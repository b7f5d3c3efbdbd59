"""A playing piece."""

import math
from typing import cast

from dicebones.nodes.services.settings import Settings
from godot import (
    Label3D,
    MeshInstance3D,
    Node3D,
    Sprite3D,
    StandardMaterial3D,
    Tween,
    Vector3,
    export,
    exposed,
    onready,
)

_GLOW = "emission_energy_multiplier"
# From above, height hardly shows, so a token also grows as it rises.
_GROWTH_PER_HEIGHT = 0.3
_LEAP_HEIGHT = 2.6


@exposed
class Token(Node3D):
    """One pawn. It goes where it is told and knows no rules. Its home is where the scene put it."""

    hop_height = export(float, default=0.9)
    glow = export(float, default=0.55)
    pulse_seconds = export(float, default=1.0)
    revolution_seconds = export(float, default=40.0)

    _settings = onready(Settings, "/root/Settings")
    _body = onready(MeshInstance3D, "%Body")
    _halo = onready(Sprite3D, "%Halo")
    _chosen = onready(Sprite3D, "%Chosen", owns="visible")
    _key = onready(Label3D, "%Key")
    _paint: StandardMaterial3D

    def __init__(self) -> None:
        super().__init__()
        self.home = Vector3()
        self._full_scale = Vector3.ONE
        self._pulse: Tween | None = None

    def _ready(self) -> None:
        self.home = self.global_position
        self._full_scale = self.scale
        # A side shares one material, but its tokens glow one by one.
        self._paint = cast(StandardMaterial3D, self._body.material_override).duplicate()
        self._body.material_override = self._paint
        if not self._settings.preferences.reduced_motion:
            spin = self.create_tween().set_loops()
            turn = spin.tween_property(self._body, "rotation:y", math.tau, self.revolution_seconds)
            turn.as_relative()

    def stand(self, spot: Vector3, size: float) -> None:
        """Be at `spot` at once, whatever was going on."""
        self.global_position = spot
        self.scale = self._full_scale * size
        self._body.position = Vector3.ZERO
        self._body.scale = Vector3.ONE

    def slide(self, spot: Vector3, size: float, seconds: float) -> Tween:
        tween = self.create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
        tween.tween_property(self, "global_position", spot, seconds)
        tween.tween_property(self, "scale", self._full_scale * size, seconds)
        return tween

    def hop(self, spot: Vector3, size: float, seconds: float) -> Tween:
        return self._with_arc(self.slide(spot, size, seconds), self.hop_height, seconds)

    def fly_home(self, seconds: float) -> Tween:
        return self._with_arc(self.slide(self.home, 1.0, seconds), _LEAP_HEIGHT, seconds)

    def cheer(self, seconds: float) -> Tween:
        return self._with_arc(self.create_tween().set_parallel(), _LEAP_HEIGHT, seconds)

    def highlight(self, is_on: bool) -> None:
        if self._pulse is not None:
            self._pulse.kill()
            self._pulse = None
        self._halo.visible = is_on
        self._paint.emission_energy_multiplier = self.glow if is_on else 0.0
        if is_on and not self._settings.preferences.reduced_motion:
            self._pulse = self._start_pulse()

    def show_key(self, key: str) -> None:
        """Name the key that moves this token; "" for none."""
        self._key.text = key
        self._key.visible = key != ""

    def _mark_chosen(self, is_chosen: bool) -> None:
        self._chosen.visible = is_chosen

    def _with_arc(self, tween: Tween, height: float, seconds: float) -> Tween:
        if self._settings.preferences.reduced_motion:
            tween.tween_interval(seconds)
            return tween
        arc = self.create_tween().set_trans(Tween.TRANS_QUAD)
        for level, ease in [(height, Tween.EASE_OUT), (0.0, Tween.EASE_IN)]:
            size = Vector3.ONE * (1.0 + _GROWTH_PER_HEIGHT * level)
            arc.tween_property(self._body, "position:y", level, seconds / 2).set_ease(ease)
            arc.parallel().tween_property(self._body, "scale", size, seconds / 2).set_ease(ease)
        tween.tween_subtween(arc)
        return tween

    def _start_pulse(self) -> Tween:
        pulse = self.create_tween().set_loops().set_trans(Tween.TRANS_SINE)
        half = self.pulse_seconds / 2
        for energy, size in [(0.0, 0.95), (self.glow, 1.15)]:
            pulse.tween_property(self._paint, _GLOW, energy, half)
            pulse.parallel().tween_property(self._halo, "scale", Vector3.ONE * size, half)
        return pulse
