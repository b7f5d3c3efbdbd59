"""A playing piece."""

from dicebones.nodes._stage.coating import Coating
from dicebones.nodes._stage.motion import follow
from dicebones.nodes._stage.rig import Rig, heighten, play, reset
from dicebones.nodes.services.settings import Settings
from godot import (
    AnimationPlayer,
    Curve,
    Label3D,
    Node3D,
    Tween,
    Vector3,
    export,
    exposed,
    onready,
)

_DRAWN_HOP_HEIGHT = 0.9


@exposed(owns="+position, +scale")
class Token(Node3D):
    """One pawn. It goes where it is told and knows no rules. Its home is where the scene put it."""

    slide_curve = export(Curve, group="Motion")
    """How much of the way to the next cell is behind it, over the time of a hop."""
    hop_height = export(float, _DRAWN_HOP_HEIGHT, range=(0, 5), unit="m", group="Motion")
    """Scales the height of the `hop` animation, which plays as drawn at 0.9."""
    revolution_seconds = export(float, 40.0, range=(1, 120), unit="s", group="Motion")
    """The length of the `spin` animation."""
    glow = export(float, 0.55, range=(0, 2), group="Highlight", owns="+%Paint:glow_colour")
    """Scales the glow of a token that may move."""
    pulse_seconds = export(float, 1.0, range=(0.1, 5), unit="s", group="Highlight")
    """The length of the `pulse` animation."""
    idle_animation = export(str, group="Model", animation_in="%Pivot")
    """The model's own animation at rest, if it has one."""
    hop_animation = export(str, group="Model", animation_in="%Pivot")
    """The model's own animation for a hop, if it has one."""
    capture_animation = export(str, group="Model", animation_in="%Pivot")
    """The model's own animation for being sent home, if it has one."""
    cheer_animation = export(str, group="Model", animation_in="%Pivot")
    """The model's own animation for a victory, if it has one."""

    _settings = onready(Settings, "/root/Settings")
    _pivot = onready(Node3D, "%Pivot", owns="position, scale, Spin:rotation")
    _paint = onready(Coating, "%Paint", owns="glow", holds=[Node3D])
    _halo = onready(Node3D, "%Halo", owns="visible, scale")
    _ring = onready(Node3D, "%Halo/Ring", owns="visible")
    _chosen = onready(Node3D, "%Chosen", owns="visible")
    _key = onready(Label3D, "%Key", owns="text, visible")
    _animator = onready(AnimationPlayer, "%Animator", plays="hop, capture, cheer")
    _pulser = onready(AnimationPlayer, "%Pulser", plays="pulse")
    _spinner = onready(AnimationPlayer, "%Spinner", plays="spin")
    _rig: Rig

    def __init__(self) -> None:
        super().__init__()
        self.home = Vector3()
        self._full_scale = Vector3.ONE

    def _ready(self) -> None:
        self.home = self.global_position
        self._full_scale = self.scale
        self._paint.glow_colour *= self.glow
        heighten(self._animator, "hop", self.hop_height / _DRAWN_HOP_HEIGHT)
        self._rig = Rig(self._animator, self._pivot, "" if self._is_calm() else self.idle_animation)
        if not self._is_calm():
            play(self._spinner, "spin", self.revolution_seconds)

    def stand(self, spot: Vector3, size: float) -> None:
        """Be at `spot` at once, whatever was going on."""
        self.global_position = spot
        self.scale = self._full_scale * size
        self._rig.rest()

    def slide(self, spot: Vector3, size: float, seconds: float) -> Tween:
        tween = self.create_tween().set_parallel()
        scale = self._full_scale * size
        follow(self.slide_curve, tween.tween_property(self, "global_position", spot, seconds))
        follow(self.slide_curve, tween.tween_property(self, "scale", scale, seconds))
        return tween

    def hop(self, spot: Vector3, size: float, seconds: float) -> Tween:
        self._perform("hop", self.hop_animation, seconds)
        return self.slide(spot, size, seconds)

    def fly_home(self, seconds: float) -> Tween:
        self._perform("capture", self.capture_animation, seconds)
        return self.slide(self.home, 1.0, seconds)

    def cheer(self, seconds: float) -> Tween:
        self._perform("cheer", self.cheer_animation, seconds)
        return self.slide(self.global_position, self.scale.x / self._full_scale.x, seconds)

    def highlight(self, is_on: bool) -> None:
        self._halo.visible = is_on
        if is_on and not self._is_calm():
            play(self._pulser, "pulse", self.pulse_seconds)
        else:
            reset(self._pulser)
            self._paint.glow = 1.0 if is_on else 0.0

    def show_key(self, key: str) -> None:
        """Name the key that moves this token; "" for none."""
        self._key.text = key
        self._key.visible = key != ""

    def _mark_chosen(self, is_chosen: bool) -> None:
        self._chosen.visible = is_chosen
        self._ring.visible = not is_chosen  # The mark takes its place.

    def _is_calm(self) -> bool:
        return self._settings.preferences.reduced_motion

    def _perform(self, own: str, models: str, seconds: float) -> None:
        if not self._is_calm():
            self._rig.perform(own, models, seconds)
