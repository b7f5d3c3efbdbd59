"""A panel in front of the menu."""

from dicebones.nodes.services._gate import Gate
from dicebones.nodes.services.screen import Screen
from godot import (
    MOUSE_BUTTON_LEFT,
    Button,
    ColorRect,
    Control,
    InputEvent,
    InputEventMouseButton,
    Vector2,
    export,
    exposed,
    onready,
)


@exposed(owns="visible")
class Dialog(ColorRect):
    """As tall as its content where that fits, and scrolling where it does not."""

    widest = export(
        float, default=560.0, owns="%Panel:position, %Panel:size", range=(200, 1280, 1), unit="px"
    )
    """The panel's width, where the screen has room for that."""
    margin = export(float, default=12.0, range=(0, 100, 1), unit="px")
    """The least room between the panel and the safe area's edge."""

    _gate = onready(Gate, "/root/Gate")
    _screen = onready(Screen, "/root/Screen")
    _panel = onready(Control, "%Panel")
    _scroll = onready(Control, "%Scroll", owns="clip_contents")
    _content = onready(Control, "%Content")
    _close = onready(Button, "%Close")

    def _ready(self) -> None:
        self._close.pressed.connect(self.hide)
        self.visibility_changed.connect(lambda: self._gate.repeats.panel_changed())
        self._screen.changed.connect(self._lay_out)
        # Wrapped text knows its height only once it has its width.
        self._content.minimum_size_changed.connect(self._lay_out)
        self._panel.minimum_size_changed.connect(self._lay_out)

    def _gui_input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventMouseButton):
            return
        if event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
            self.hide()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self.hide()

    def open(self) -> None:
        self.show()
        self._lay_out()
        self._close.grab_focus(True)

    def _lay_out(self) -> None:
        room = self._screen.safe_rect().grow(-self.margin)
        height = self._panel.get_minimum_size().y + self._content.get_minimum_size().y
        # Clipping would cut into the focus ring, so it is on only while there is text to hide.
        self._scroll.clip_contents = height > room.size.y
        self._panel.size = Vector2(min(self.widest, room.size.x), min(height, room.size.y))
        self._panel.position = (room.get_center() - self._panel.size / 2).round()
