"""How the run ended."""

from dicebones.dungeon.game import Outcome
from dicebones.dungeon.session import DungeonSession
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes._ui.seed_button import SeedButton
from dicebones.nodes.menu import _summaries
from dicebones.nodes.services._gate import Gate
from dicebones.nodes.services._records import Records, is_daily
from godot import AnimationPlayer, Button, ColorRect, Label, exposed, onready


@exposed(owns="visible")
class EndOverlay(ColorRect):
    new_run_button = onready(Button, "%NewRun")
    menu_button = onready(Button, "%Menu")

    _gate = onready(Gate, "/root/Gate")
    _records = onready(Records, "/root/Records")
    _share = onready(SeedButton, "%Seed")
    _daily = onready(Label, "%Daily", owns="text, visible")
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
        self._kills.fill({"kills": run.game.kills})
        self._share.message = _summaries.result(run)
        self._daily.visible = is_daily(run.seed)
        if self._daily.visible:
            self._daily.text = _summaries.best_of_the_day(
                self._records.read().daily_runs.get(run.seed)
            )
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
