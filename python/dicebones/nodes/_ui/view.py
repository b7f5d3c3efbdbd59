"""The part of the screen that the HUD leaves to the game."""

from godot import CanvasItem, Control, exposed, signal


@exposed
class View(Control):
    """An empty Control that containers size, and that the camera frames."""

    moved = signal()

    def _ready(self) -> None:
        self.set_notify_transform(True)

    def _notification(self, what: int) -> None:
        if what in (CanvasItem.NOTIFICATION_TRANSFORM_CHANGED, Control.NOTIFICATION_RESIZED):
            self.moved.emit()
