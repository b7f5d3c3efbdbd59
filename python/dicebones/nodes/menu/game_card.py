"""One game's picture and buttons in the menu."""

from dicebones.core.session import Session
from dicebones.nodes.menu import _summaries
from dicebones.nodes.services.app import App
from dicebones.nodes.services.saves import Saves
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
    """Whose saves the card shows and continues."""
    new_game_requested = signal()

    _app = onready(App, "/root/App")
    _saves = onready(Saves, "/root/Saves")
    _summary = onready(Label, "%Summary", owns="text, visible")
    _tagline = onready(Label, "%Tagline", owns="visible")
    _continue = onready(Button, "%Continue", owns="visible, theme_type_variation")
    _new_game = onready(Button, "%NewGame", owns="theme_type_variation")

    def __init__(self) -> None:
        super().__init__()
        self._saved: Session | None = None
        self._is_compact = False
        self._prefers_new = False

    def _ready(self) -> None:
        self._continue.pressed.connect(self._on_continue_pressed)
        self._new_game.pressed.connect(self._on_new_game_pressed)
        self._read_saves()

    def main_button(self) -> Button:
        return self._new_game if self._saved is None or self._prefers_new else self._continue

    def set_compact(self, is_compact: bool) -> None:
        self._is_compact = is_compact
        self._tagline.visible = not is_compact and not self._summary.visible

    def _read_saves(self) -> None:
        self._saved = self._app.unfinished(self.game)
        if self._saved is not None:
            self._summary.text = _summaries.saved(self._saved)
        else:
            finished = self._saves._slot_of(self.game).finished()
            self._summary.text = "" if finished is None else _summaries.finished(finished)
        self._summary.visible = self._summary.text != ""
        self._continue.visible = self._saved is not None
        self.set_compact(self._is_compact)
        self._prefer_new(self._prefers_new)

    def _prefer_new(self, prefers_new: bool) -> None:
        """For when the player has chosen something that only a new game would have."""
        self._prefers_new = prefers_new
        for button in (self._continue, self._new_game):
            button.theme_type_variation = "GoldButton" if button is self.main_button() else ""

    def _on_continue_pressed(self) -> None:
        self._app.open_session(self._app.resume_or_start(self.game))

    def _on_new_game_pressed(self) -> None:
        self.new_game_requested.emit()
