"""How the run ended."""

from dicebones.dungeon.game import Outcome
from dicebones.dungeon.session import DungeonSession
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes.services._gate import Gate
from godot import AnimationPlayer, Button, ColorRect, Label, exposed, onready


@exposed(owns="visible")
class EndOverlay(ColorRect):
    new_run_button = onready(Button, "%NewRun")
    menu_button = onready(Button, "%Menu")

    _gate = onready(Gate, "/root/Gate")
    _entrance = onready(AnimationPlayer, "%Entrance")
    _died_title = onready(Label, "%DiedTitle", owns="visible")
    _died_hint = onready(Label, "%DiedHint", owns="visible")
    _escaped_title = onready(Label, "%EscapedTitle", owns="visible")
    _escaped_hint = onready(Label, "%EscapedHint", owns="visible")
    _kills = onready(PatternLabel, "%Kills")

    def present(self, run: DungeonSession) -> None:
        has_died = run.game.outcome is Outcome.DIED
        self._died_title.visible = has_died
        self._died_hint.visible = has_died
        self._escaped_title.visible = not has_died
        self._escaped_hint.visible = not has_died
        self._kills.fill({"kills": str(run.game.kills)})
        self.show()
        self._entrance.play("appear")
        self._entrance.advance(0.0)
        self._gate.repeats.panel_changed()

    def dismiss(self) -> None:
        if self.visible:
            self._gate.repeats.panel_changed()
        self._entrance.stop(True)
        self.hide()

    def is_still(self) -> bool:
        return not self._entrance.is_playing()
