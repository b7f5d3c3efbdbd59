"""One line at the bottom of the screen."""

from dicebones.dungeon.messages import Message
from godot import Label, PanelContainer, exposed, onready


@exposed(owns="visible")
class MessageLine(PanelContainer):
    _text = onready(Label, "Text", owns="text")

    def say(self, message: Message) -> None:
        self._text.text = message.fill(self.tr(message.template))
        self.show()
