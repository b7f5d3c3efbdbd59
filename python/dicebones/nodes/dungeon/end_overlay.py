"""How the run ended."""

from dicebones.dungeon.game import Outcome
from dicebones.dungeon.session import DungeonSession
from dicebones.nodes.dungeon.motion import Motion
from godot import Button, ColorRect, Label, exposed, onready

_FADE = 0.2


@exposed
class EndOverlay(ColorRect):
    new_run_button = onready(Button, "%NewRun")
    menu_button = onready(Button, "%Menu")

    _died_title = onready(Label, "%DiedTitle")
    _died_hint = onready(Label, "%DiedHint")
    _escaped_title = onready(Label, "%EscapedTitle")
    _escaped_hint = onready(Label, "%EscapedHint")
    _kills = onready(Label, "%Kills")
    _seed = onready(Label, "%Seed")

    def __init__(self) -> None:
        super().__init__()
        self._fade = Motion()

    def present(self, run: DungeonSession) -> None:
        has_died = run.game.outcome is Outcome.DIED
        self._died_title.visible = has_died
        self._died_hint.visible = has_died
        self._escaped_title.visible = not has_died
        self._escaped_hint.visible = not has_died
        self._kills.text = self.tr("Final kills: {kills}").format(kills=run.game.kills)
        self._seed.text = self.tr("Seed: {seed}").format(seed=run.seed)
        self.show()
        self._fade.begin(self).tween_property(self, "modulate:a", 1.0, _FADE).from_(0.0)

    def dismiss(self) -> None:
        self._fade.stop()
        self.hide()

    def is_still(self) -> bool:
        return not self._fade.is_running()
