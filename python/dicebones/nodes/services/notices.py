"""Tells the player about things outside the game, such as a save that could not be used."""

from dicebones.nodes.services._gate import Gate
from dicebones.nodes.services.screen import Screen
from godot import Button, CanvasLayer, Control, InputEvent, Label, Vector2, export, exposed, onready


@exposed(owns="visible")
class Notices(CanvasLayer):
    """One panel above every scene. It stays until it is dismissed, so nobody misses it."""

    widest = export(
        float, default=520.0, owns="%Frame:position, %Frame:size", range=(200, 1280, 1), unit="px"
    )
    """The panel's width, where the screen has room for that."""
    margin = export(float, default=12.0, range=(0, 100, 1), unit="px")
    """The least room between the panel and the safe area's edge."""

    _gate = onready(Gate, "/root/Gate")
    _screen = onready(Screen, "/root/Screen")
    _frame = onready(Control, "%Frame")
    _text = onready(Label, "%Text", owns="text")
    _dismiss = onready(Button, "%Dismiss")

    def __init__(self) -> None:
        super().__init__()
        self._texts: list[str] = []
        self._local_texts: list[str] = []

    def _ready(self) -> None:
        self._dismiss.pressed.connect(self._close)
        self._screen.changed.connect(self._lay_out)
        self._lay_out()

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self.hide()
            self.get_viewport().set_input_as_handled()

    def post(self, text: str) -> None:
        """Show `text`, below any notice that is still up."""
        if not self.visible:
            self._texts.clear()
        if text not in self._texts:
            self._texts.append(text)
        self._show_texts()

    def _post_for_this_screen(self, text: str) -> None:
        """For what would make no sense after a change of scene."""
        self.post(text)
        if text not in self._local_texts:
            self._local_texts.append(text)

    def _leave_screen(self) -> None:
        for text in self._local_texts:
            self._withdraw(text)
        self._local_texts.clear()

    def _withdraw(self, text: str) -> None:
        if self.visible and text in self._texts:
            self._texts.remove(text)
            self._show_texts()

    def _show_texts(self) -> None:
        self._text.text = "\n\n".join(self._texts)
        self.visible = len(self._texts) > 0

    def _close(self) -> None:
        self.hide()
        self._gate.repeats.panel_changed()

    def _lay_out(self) -> None:
        room = self._screen.safe_rect().grow(-self.margin)
        width = min(self.widest, room.size.x)
        self._frame.position = Vector2(room.get_center().x - width / 2, room.position.y)
        self._frame.size = Vector2(width, room.size.y)
