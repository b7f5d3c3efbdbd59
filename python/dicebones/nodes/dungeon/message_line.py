"""One line at the bottom of the screen."""

from dicebones.dungeon.messages import Message
from dicebones.nodes._ui import words
from godot import Label, PanelContainer, exposed, onready


@exposed(owns="visible")
class MessageLine(PanelContainer):
    _text = onready(Label, "Text", owns="text")

    def say(self, message: Message) -> None:
        self._text.text = words.say(message.template, {"amount": message.amount})
        self.show()
