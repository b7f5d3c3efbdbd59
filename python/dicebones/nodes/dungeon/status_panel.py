"""Hit points and kills."""

from dicebones.dungeon.game import DungeonGame
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes.dungeon.motion import Motion
from godot import PanelContainer, ProgressBar, Tween, exposed, onready


@exposed
class StatusPanel(PanelContainer):
    _health = onready(PatternLabel, "%Health")
    _bar = onready(ProgressBar, "%HealthBar", owns="value")
    _kills = onready(PatternLabel, "%Kills")

    def __init__(self) -> None:
        super().__init__()
        self._easing = Motion()
        self._share = 1.0

    def begin(self, game: DungeonGame) -> None:
        self.show_status(game)
        self._easing.stop()
        self._bar.value = self._share

    def show_status(self, game: DungeonGame) -> None:
        """The numbers change at once, and the bar eases after them."""
        max_hp = game.tuning.player.max_hp
        self._health.fill({"hp": game.hp, "max": max_hp})
        self._kills.fill({"kills": game.kills})
        if game.hp / max_hp != self._share:
            self._share = game.hp / max_hp
            easing = self._easing.begin(self).set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
            easing.tween_property(self._bar, "value", self._share, game.tuning.timing.health_bar)

    def is_still(self) -> bool:
        return not self._easing.is_running()
