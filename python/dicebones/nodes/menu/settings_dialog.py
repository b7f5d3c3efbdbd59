"""The settings, each applied and saved as soon as it changes."""

from dataclasses import replace

from dicebones.nodes.menu.dialog import Dialog
from dicebones.nodes.services.settings import Settings
from dicebones.preferences import Speed
from godot import Button, exposed, onready


@exposed
class SettingsDialog(Dialog):
    _settings = onready(Settings, "/root/Settings")
    _sound = onready(Button, "%Sound", owns="button_pressed")
    _reduced_motion = onready(Button, "%ReducedMotion", owns="button_pressed")
    _auto_move = onready(Button, "%AutoMove", owns="button_pressed")
    _show_chances = onready(Button, "%ShowChances", owns="button_pressed")
    _show_threats = onready(Button, "%ShowThreats", owns="button_pressed")
    _slow = onready(Button, "%Slow", owns="button_pressed")
    _normal = onready(Button, "%Normal", owns="button_pressed")
    _fast = onready(Button, "%Fast", owns="button_pressed")

    def _ready(self) -> None:
        super()._ready()
        self._show_preferences()
        self._settings._changed.connect(self._show_preferences)
        switches = [self._sound, self._reduced_motion, self._auto_move]
        switches += [self._show_chances, self._show_threats]
        for button in switches + list(self._speed_buttons().values()):
            button.pressed.connect(self._on_changed)

    def _show_preferences(self) -> None:
        preferences = self._settings.preferences
        self._sound.button_pressed = preferences.sound
        self._reduced_motion.button_pressed = preferences.reduced_motion
        self._auto_move.button_pressed = preferences.auto_move
        self._show_chances.button_pressed = preferences.show_chances
        self._show_threats.button_pressed = preferences.show_threats
        self._speed_buttons()[preferences.speed].button_pressed = True

    def _speed_buttons(self) -> dict[Speed, Button]:
        return {Speed.SLOW: self._slow, Speed.NORMAL: self._normal, Speed.FAST: self._fast}

    def _on_changed(self) -> None:
        speeds = [speed for speed, button in self._speed_buttons().items() if button.button_pressed]
        changed = replace(
            self._settings.preferences,
            sound=self._sound.button_pressed,
            reduced_motion=self._reduced_motion.button_pressed,
            auto_move=self._auto_move.button_pressed,
            show_chances=self._show_chances.button_pressed,
            show_threats=self._show_threats.button_pressed,
            speed=speeds[0],
        )
        self._settings.change(changed)
