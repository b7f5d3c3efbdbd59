"""The menu: continue or start either game, read the help, or change the settings."""

from dataclasses import replace

from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.ludo.session import LudoSession, OpponentKind
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes._ui.words import say
from dicebones.nodes.menu._earlier_games import EarlierGames
from dicebones.nodes.menu._house_rules import HouseRules
from dicebones.nodes.menu._seed_field import SeedField
from dicebones.nodes.menu.dialog import Dialog
from dicebones.nodes.menu.game_card import GameCard
from dicebones.nodes.menu.page import Page
from dicebones.nodes.services._gate import Gate
from dicebones.nodes.services._records import daily_seed
from dicebones.nodes.services.app import App
from dicebones.nodes.services.settings import Settings
from dicebones.nodes.services.storage import Storage
from dicebones.seeds import read_seed
from godot import Button, Control, exposed, onready


@exposed
class Menu(Control):
    _app = onready(App, "/root/App")
    _gate = onready(Gate, "/root/Gate")
    _settings = onready(Settings, "/root/Settings")
    _storage = onready(Storage, "/root/Storage")
    _page = onready(Page, "%Page")
    _ludo = onready(GameCard, "%LudoCard")
    _dungeon = onready(GameCard, "%DungeonCard")
    _classic = onready(Button, "%Classic", owns="button_pressed")
    _master = onready(Button, "%Master", owns="button_pressed")
    _human = onready(Button, "%Human", owns="button_pressed")
    _seed = onready(SeedField, "%Seed")
    _help = onready(Dialog, "%Help")
    _ludo_goal = onready(PatternLabel, "%Help/%LudoGoal")
    _settings_dialog = onready(Dialog, "%SettingsDialog")
    _earlier = onready(EarlierGames, "%EarlierGames")
    _record = onready(Dialog, "%RecordDialog")
    _open_record = onready(Button, "%OpenRecord")
    _house_rules = onready(HouseRules, "%HouseRules")
    _open_house_rules = onready(Button, "%OpenHouseRules", owns="text")
    _daily = onready(Button, "%Daily")
    _open_earlier = onready(Button, "%OpenEarlier", owns="visible")
    _open_help = onready(Button, "%OpenHelp")
    _open_settings = onready(Button, "%OpenSettings")

    def __init__(self) -> None:
        super().__init__()
        self._dialogs: list[Dialog] = []

    def _ready(self) -> None:
        self._ludo.new_game_requested.connect(self._start_ludo)
        self._dungeon.new_game_requested.connect(self._start_dungeon)
        self._seed.text_submitted.connect(lambda _text: self._start_dungeon())
        self._seed.text_changed.connect(self._on_seed_changed)
        self._show_ludo_options()
        self._settings._changed.connect(self._show_ludo_options)
        self._settings._changed.connect(self._read_saves)  # They are told in the new language.
        self._storage._outdated.connect(self._read_saves)
        for button in self._opponent_buttons().values():
            button.pressed.connect(self._on_opponent_chosen)
        self._ludo_goal.fill({"die": self._app._tuning.ludo.rules.enter_roll})
        self._offer(self._help, self._open_help)
        self._offer(self._settings_dialog, self._open_settings)
        self._daily.pressed.connect(lambda: self._app._follow_link(DUNGEON, daily_seed()))
        self._offer(self._house_rules, self._open_house_rules)
        self._house_rules.chosen.connect(self._weigh_saved_ludo)
        self._offer(self._record, self._open_record)
        self._offer(self._earlier, self._open_earlier)
        self._open_earlier.visible = self._earlier.has_games()
        self._gate.back_requested.connect(self._go_back)
        # The focus ring stays hidden until a key or a gamepad moves it.
        self._ludo.main_button().grab_focus(True)

    def _start_ludo(self) -> None:
        self._app.open_session(self._app.new_session(LUDO))

    def _start_dungeon(self) -> None:
        if self._seed.check():
            self._app.open_session(self._app.new_session(DUNGEON, read_seed(self._seed.text)))

    def _read_saves(self) -> None:
        self._ludo._read_saves()
        self._dungeon._read_saves()
        self._open_earlier.visible = self._earlier.has_games()

    def _on_seed_changed(self, _text: str) -> None:
        self._dungeon._prefer_new(not self._seed.is_blank())

    def _show_ludo_options(self) -> None:
        self._opponent_buttons()[self._settings.preferences.opponent].button_pressed = True
        rules = self._app._ludo_tuning().rules
        count = int(rules.three_sixes) + int(rules.blockades)
        text = say("Rules +{count}", {"count": count}) if count else say("Rules")
        self._open_house_rules.text = text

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
        self._weigh_saved_ludo()

    def _weigh_saved_ludo(self) -> None:
        saved = self._ludo._saved
        if isinstance(saved, LudoSession):
            self._ludo._prefer_new(
                saved.opponent is not self._settings.preferences.opponent
                or saved.game.rules != self._app._ludo_tuning().rules
            )

    def _offer(self, dialog: Dialog, opener: Button) -> None:
        self._dialogs.append(dialog)
        opener.pressed.connect(dialog.open)
        dialog.visibility_changed.connect(lambda: self._trap_focus(dialog, opener))

    def _trap_focus(self, dialog: Dialog, opener: Button) -> None:
        if dialog.visible:
            self._page.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_DISABLED
        else:
            self._page.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_INHERITED
            opener.grab_focus(True)

    def _go_back(self) -> None:
        shown = [dialog for dialog in self._dialogs if dialog.visible]
        if shown:
            shown[0].hide()
        else:
            self.get_tree().quit()
