"""One game's picture and buttons in the menu."""

from dicebones.nodes.services.app import App
from godot import (
    PROPERTY_HINT_ENUM,
    Button,
    Label,
    PanelContainer,
    export,
    exposed,
    onready,
    signal,
)


@exposed
class GameCard(PanelContainer):
    """Continues a saved game by itself. A new one is up to the menu, which knows the options."""

    game = export(str, default="ludo", hint=PROPERTY_HINT_ENUM, hint_string="ludo,dungeon")
    new_game_requested = signal()

    _app = onready(App, "/root/App")
    _tagline = onready(Label, "%Tagline")
    _continue = onready(Button, "%Continue")
    _new_game = onready(Button, "%NewGame")

    def _ready(self) -> None:
        self._continue.visible = self._app.unfinished(self.game) is not None
        self.main_button().theme_type_variation = "GoldButton"
        self._continue.pressed.connect(self._on_continue_pressed)
        self._new_game.pressed.connect(self._on_new_game_pressed)

    def main_button(self) -> Button:
        return self._continue if self._continue.visible else self._new_game

    def set_compact(self, is_compact: bool) -> None:
        self._tagline.visible = not is_compact

    def _on_continue_pressed(self) -> None:
        self._app.open_session(self._app.resume_or_start(self.game))

    def _on_new_game_pressed(self) -> None:
        self.new_game_requested.emit()
