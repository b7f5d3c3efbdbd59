"""Four arrow buttons for touch screens."""

from godot import Control, exposed, signal


@exposed
class Pad(Control):
    """Each button is connected in the scene, with the value of its `Direction` bound."""

    steered = signal(direction=str)

    def _on_arrow_pressed(self, direction: str) -> None:
        self.steered.emit(direction)
