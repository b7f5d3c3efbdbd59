"""Spares the battery while nobody is playing."""

from godot import Engine, Node, export, exposed

_UNLIMITED = 0


@exposed
class FrameLimiter(Node):
    """Draws slowly without focus. A minimised window or a hidden tab does not draw at all."""

    unfocused_fps = export(int, default=10, range=(1, 60), unit="fps")
    """The frame rate while the window has no focus."""

    def _ready(self) -> None:
        self.get_window().focus_entered.connect(self._on_focus_entered)
        self.get_window().focus_exited.connect(self._on_focus_exited)

    def _on_focus_entered(self) -> None:
        Engine.max_fps = _UNLIMITED

    def _on_focus_exited(self) -> None:
        Engine.max_fps = self.unfocused_fps
