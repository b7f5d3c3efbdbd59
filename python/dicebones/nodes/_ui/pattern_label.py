"""A label with values in its text."""

from dicebones.nodes._ui.words import Values, say
from godot import Label, Node, exposed


@exposed(owns="+text")
class PatternLabel(Label):
    """Its text in the scene is a pattern, such as `Kills: {kills}`."""

    def __init__(self) -> None:
        super().__init__()
        self._pattern = ""
        self._values: Values | None = None

    def _ready(self) -> None:
        self._pattern = self.text

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._values is not None:
            self.fill(self._values)

    def fill(self, values: Values) -> None:
        self._values = values
        self.text = say(self._pattern, values)
