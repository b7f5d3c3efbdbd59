"""One line at the bottom of the screen."""

from dicebones.dungeon.messages import Message
from godot import Label, PanelContainer, exposed, onready


@exposed
class MessageLine(PanelContainer):
    _text = onready(Label, "Text")

    def say(self, message: Message) -> None:
        self._text.text = message.fill(self.tr(message.template))
        self.show()
