"""One arrangement of the dungeon's HUD."""

from dicebones.nodes._ui.arrangement import Arrangement
from dicebones.nodes.dungeon.messages import Messages
from dicebones.nodes.dungeon.pad import Pad
from dicebones.nodes.dungeon.status_panel import StatusPanel
from godot import Button, exposed, onready


@exposed
class Panels(Arrangement):
    status = onready(StatusPanel, "%StatusPanel")
    messages = onready(Messages, "%Messages")
    pad = onready(Pad, "%Pad", owns="visible")
    new_run = onready(Button, "%NewRun", owns="visible")
    menu = onready(Button, "%Menu")

    def offer_touch_controls(self, is_touch: bool) -> None:
        self.pad.visible = is_touch
        self.new_run.visible = is_touch
