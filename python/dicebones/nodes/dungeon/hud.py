"""Everything drawn over the dungeon, and the room that it leaves for the grid."""

from dicebones.dungeon.messages import resuming_messages
from dicebones.dungeon.session import DungeonSession
from dicebones.nodes.dungeon.end_overlay import EndOverlay
from dicebones.nodes.dungeon.messages import Messages
from dicebones.nodes.dungeon.pad import Pad
from dicebones.nodes.dungeon.status_panel import StatusPanel
from dicebones.nodes.services.screen import Screen
from godot import Button, CanvasLayer, Control, Rect2, Vector2, export, exposed, onready, signal

# Below this height, messages go side by side if the screen is wide enough for the longest two.
_LOW_SCREEN = 480.0
_WIDE_ENOUGH = 600.0


@exposed
class Hud(CanvasLayer):
    steered = signal(direction=str)
    new_run_requested = signal()
    menu_requested = signal()

    margin = export(float, default=10.0)
    gap = export(float, default=4.0)

    _screen = onready(Screen, "/root/Screen")
    _safe_area = onready(Control, "%SafeArea")
    _status = onready(StatusPanel, "%StatusPanel")
    _buttons = onready(Control, "%Buttons")
    _new_run_button = onready(Button, "%NewRun")
    _menu_button = onready(Button, "%Menu")
    _messages = onready(Messages, "%Messages")
    _pad = onready(Pad, "%Pad")
    _overlay = onready(EndOverlay, "%EndOverlay")

    def _ready(self) -> None:
        self._pad.steered.connect(lambda direction: self.steered.emit(direction))
        for button in [self._new_run_button, self._overlay.new_run_button]:
            button.pressed.connect(lambda: self.new_run_requested.emit())
        for button in [self._menu_button, self._overlay.menu_button]:
            button.pressed.connect(lambda: self.menu_requested.emit())

    def begin(self, run: DungeonSession) -> None:
        self._status.begin(run.game)
        greeting = resuming_messages() if run.is_resumed else run.messages
        self._messages.announce(greeting, run.tuning.timing.opening_message)
        self._overlay.dismiss()
        if run.is_over:
            self.show_end(run)

    def show_turn(self, run: DungeonSession) -> None:
        self._status.show_status(run.game)
        self._messages.announce(run.messages, run.tuning.timing.message)

    def show_end(self, run: DungeonSession) -> None:
        self._overlay.present(run)

    def is_still(self) -> bool:
        return self._status.is_still() and self._messages.is_still() and self._overlay.is_still()

    def lay_out(self) -> list[Rect2]:
        """Fit the screen, and return the areas that are left clear, the tidiest first.

        They lie between the corner panels, below them, and between them off centre.
        """
        safe = self._screen.safe_rect().grow(-self.margin)
        self._safe_area.position = safe.position
        self._safe_area.size = safe.size
        self._pad.visible = self._screen.is_touch
        self._new_run_button.visible = self._screen.is_touch
        strip, footer = self._place_messages_and_pad(safe)
        status = self._status.get_combined_minimum_size() + Vector2(self.gap, self.gap)
        buttons = self._buttons.get_combined_minimum_size() + Vector2(self.gap, self.gap)
        right = max(buttons.x, self._pad.size.x + self.gap if self._pad.visible else 0.0)
        side = max(status.x, right)
        return [
            safe.grow_individual(-side, 0, -side, -strip),
            safe.grow_individual(self.margin, -max(status.y, buttons.y), self.margin, -footer),
            safe.grow_individual(-status.x, 0, -right, -strip),
        ]

    def _place_messages_and_pad(self, safe: Rect2) -> tuple[float, float]:
        """Return how far up from the bottom the messages reach, and how far both do."""
        pad = self._pad.size
        pad_room = pad.y + self.gap if self._pad.visible else 0.0
        if self._screen.is_portrait():
            self._messages.offset_bottom = -pad_room
            strip = pad_room + self._messages.reserve(3) + self.gap
            self._pad.position = Vector2((safe.size.x - pad.x) / 2, safe.size.y - pad.y)
            return strip, strip
        is_low = safe.size.y < _LOW_SCREEN and safe.size.x >= _WIDE_ENOUGH
        self._messages.offset_bottom = 0
        strip = self._messages.reserve(1 if is_low else 2) + self.gap
        self._pad.position = safe.size - pad - Vector2(0, strip)
        return strip, strip + pad_room
