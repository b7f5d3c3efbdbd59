"""The buttons."""

from godot import Button, PanelContainer, exposed, onready


@exposed
class Actions(PanelContainer):
    roll = onready(Button, "%RollButton", owns="disabled")
    restart = onready(Button, "%RestartButton")
    menu = onready(Button, "%MenuButton")
