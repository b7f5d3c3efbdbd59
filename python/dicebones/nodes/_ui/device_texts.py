"""A text that depends on what the player is playing with."""

from dicebones.nodes.services._gate import Device, Gate
from godot import Control, Node, export, exposed, onready


@exposed
class DeviceTexts(Node):
    """Words the label or button above it, whose own text is the one for a finger."""

    mouse = export(str, group="Texts")
    """The text for a player with a mouse."""
    keyboard = export(str, group="Texts")
    """The text for a player with a keyboard."""
    gamepad = export(str, group="Texts")
    """The text for a player with a gamepad."""

    _gate = onready(Gate, "/root/Gate")
    _control = onready(Control, "..", owns="+text")

    def __init__(self) -> None:
        super().__init__()
        self._touch = ""

    def _ready(self) -> None:
        self._touch = str(self._control.get("text"))
        self._gate.device_changed.connect(self._follow_device)
        self._follow_device()

    def _follow_device(self) -> None:
        texts = {
            Device.TOUCH: self._touch,
            Device.MOUSE: self.mouse,
            Device.KEYBOARD: self.keyboard,
            Device.GAMEPAD: self.gamepad,
        }
        self._control.set("text", texts[self._gate.device])
