"""The menu: continue or start either game, read the help, or change the settings."""

from dataclasses import replace

from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.ludo.session import OpponentKind
from dicebones.nodes.menu.dialog import Dialog
from dicebones.nodes.menu.game_card import GameCard
from dicebones.nodes.menu.page import Page
from dicebones.nodes.services.app import App
from dicebones.nodes.services.notices import Notices
from dicebones.nodes.services.settings import Settings
from dicebones.seeds import SEED_ADVICE, read_seed
from godot import Button, Control, LineEdit, exposed, onready


@exposed
class Menu(Control):
    _app = onready(App, "/root/App")
    _notices = onready(Notices, "/root/Notices")
    _settings = onready(Settings, "/root/Settings")
    _page = onready(Page, "%Page")
    _ludo = onready(GameCard, "%LudoCard")
    _dungeon = onready(GameCard, "%DungeonCard")
    _classic = onready(Button, "%Classic")
    _master = onready(Button, "%Master")
    _human = onready(Button, "%Human")
    _seed = onready(LineEdit, "%Seed")
    _help = onready(Dialog, "%Help")
    _settings_dialog = onready(Dialog, "%SettingsDialog")
    _open_help = onready(Button, "%OpenHelp")
    _open_settings = onready(Button, "%OpenSettings")

    def _ready(self) -> None:
        self._ludo.new_game_requested.connect(self._start_ludo)
        self._dungeon.new_game_requested.connect(self._start_dungeon)
        self._seed.text_submitted.connect(lambda _text: self._start_dungeon())
        self._opponent_buttons()[self._settings.preferences.opponent].button_pressed = True
        for button in self._opponent_buttons().values():
            button.pressed.connect(self._on_opponent_chosen)
        self._offer(self._help, self._open_help)
        self._offer(self._settings_dialog, self._open_settings)
        self.get_window().go_back_requested.connect(self._go_back)
        # The focus ring stays hidden until a key or a gamepad moves it.
        self._ludo.main_button().grab_focus(True)

    def _start_ludo(self) -> None:
        self._app.open_session(self._app.new_session(LUDO))

    def _start_dungeon(self) -> None:
        seed = read_seed(self._seed.text)
        if seed is None and self._seed.text.strip():
            self._notices.post(self.tr(SEED_ADVICE))
        else:
            self._app.open_session(self._app.new_session(DUNGEON, seed))

    def _opponent_buttons(self) -> dict[OpponentKind, Button]:
        return {
            OpponentKind.CLASSIC: self._classic,
            OpponentKind.MASTER: self._master,
            OpponentKind.HUMAN: self._human,
        }

    def _on_opponent_chosen(self) -> None:
        for opponent, button in self._opponent_buttons().items():
            if button.button_pressed:
                self._settings.change(replace(self._settings.preferences, opponent=opponent))

    def _offer(self, dialog: Dialog, opener: Button) -> None:
        opener.pressed.connect(dialog.open)
        dialog.visibility_changed.connect(lambda: self._trap_focus(dialog, opener))

    def _trap_focus(self, dialog: Dialog, opener: Button) -> None:
        if dialog.visible:
            self._page.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_DISABLED
        else:
            self._page.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_INHERITED
            opener.grab_focus(True)

    def _go_back(self) -> None:
        if self._help.visible or self._settings_dialog.visible:
            self._help.hide()
            self._settings_dialog.hide()
        else:
            self.get_tree().quit()
