"""The player's switches for Ludo's house rules."""

from dataclasses import replace

from dicebones.nodes.menu.dialog import Dialog
from dicebones.nodes.services.app import App
from dicebones.nodes.services.settings import Settings
from godot import Button, exposed, onready, signal


@exposed
class HouseRules(Dialog):
    """A rule that the tuning has switched on cannot be switched off here."""

    chosen = signal()

    _app = onready(App, "/root/App")
    _settings = onready(Settings, "/root/Settings")
    _three_sixes = onready(Button, "%ThreeSixes", owns="button_pressed, disabled")
    _blockades = onready(Button, "%Blockades", owns="button_pressed, disabled")

    def _ready(self) -> None:
        super()._ready()
        self._three_sixes.disabled = self._app._tuning.ludo.rules.three_sixes
        self._blockades.disabled = self._app._tuning.ludo.rules.blockades
        self._show_rules()
        self._settings._changed.connect(self._show_rules)
        self._three_sixes.pressed.connect(self._on_three_sixes_pressed)
        self._blockades.pressed.connect(self._on_blockades_pressed)

    def _show_rules(self) -> None:
        rules = self._app._ludo_tuning().rules
        self._three_sixes.button_pressed = rules.three_sixes
        self._blockades.button_pressed = rules.blockades

    def _on_three_sixes_pressed(self) -> None:
        is_on = self._three_sixes.button_pressed
        self._settings.change(replace(self._settings.preferences, three_sixes=is_on))
        self.chosen.emit()

    def _on_blockades_pressed(self) -> None:
        is_on = self._blockades.button_pressed
        self._settings.change(replace(self._settings.preferences, blockades=is_on))
        self.chosen.emit()
