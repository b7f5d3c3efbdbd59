"""A button for each language."""

from dataclasses import replace

from dicebones.nodes.services._language import Language
from dicebones.nodes.services.settings import Settings
from godot import Button, HFlowContainer, TranslationServer, exposed, onready


@exposed
class LanguageRow(HFlowContainer):
    """The scene has the button for English, and the others are copies of it."""

    _language = onready(Language, "/root/Language")
    _settings = onready(Settings, "/root/Settings")
    _english = onready(Button, "English", owns="button_pressed")

    def __init__(self) -> None:
        super().__init__()
        self._buttons: dict[str, Button] = {}

    def _ready(self) -> None:
        for code, name in self._language.names.items():
            self._offer(code, name)
        self._settings._changed.connect(self._show_language)
        self._show_language()

    def _offer(self, code: str, name: str) -> None:
        button = self._english
        if self._buttons:
            copy = self._english.duplicate(0)
            assert isinstance(copy, Button)
            button = copy
            button.text = name
            self.add_child(button)
        self._buttons[code] = button
        button.pressed.connect(lambda: self._choose(code))

    def _choose(self, code: str) -> None:
        self._language.given = ""
        self._language.use(code)
        self._settings.change(replace(self._settings.preferences, language=code))
        self._settings._changed.emit()  # Also if only the command line had said otherwise.

    def _show_language(self) -> None:
        self._buttons[TranslationServer.get_locale()].button_pressed = True
