"""Tells the player about things outside the game, such as a save that could not be used."""

from dicebones.nodes.services.screen import Screen
from godot import Button, CanvasLayer, Control, InputEvent, Label, Vector2, export, exposed, onready


@exposed
class Notices(CanvasLayer):
    """One panel above every scene. It stays until it is dismissed, so nobody misses it."""

    widest = export(float, default=520.0)
    margin = export(float, default=12.0)

    _screen = onready(Screen, "/root/Screen")
    _frame = onready(Control, "%Frame")
    _text = onready(Label, "%Text")
    _dismiss = onready(Button, "%Dismiss")

    def _ready(self) -> None:
        self._dismiss.pressed.connect(self.hide)
        self._screen.changed.connect(self._lay_out)
        self._lay_out()

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self.hide()
            self.get_viewport().set_input_as_handled()

    def post(self, text: str) -> None:
        """Show `text`, below any notice that is still up."""
        if not self.visible:
            self._text.text = text
        elif text not in self._text.text:
            self._text.text += f"\n\n{text}"
        self.show()

    def _lay_out(self) -> None:
        room = self._screen.safe_rect().grow(-self.margin)
        width = min(self.widest, room.size.x)
        self._frame.position = Vector2(room.get_center().x - width / 2, room.position.y)
        self._frame.size = Vector2(width, room.size.y)
