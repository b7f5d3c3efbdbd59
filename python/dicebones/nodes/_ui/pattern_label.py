"""A label with values in its text."""

from godot import Label, exposed


@exposed(owns="+text")
class PatternLabel(Label):
    """Its text in the scene is a pattern, such as `Kills: {kills}`."""

    def __init__(self) -> None:
        super().__init__()
        self._pattern = ""

    def _ready(self) -> None:
        self._pattern = self.text

    def fill(self, values: dict[str, str]) -> None:
        text = self.tr(self._pattern)
        for name, value in values.items():
            text = text.replace("{" + name + "}", value)
        self.text = text
