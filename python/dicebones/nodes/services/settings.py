"""The player's preferences, remembered from one launch to the next."""

from dicebones.core.problem import FileError
from dicebones.nodes._ui.words import say
from dicebones.nodes.services._language import Language
from dicebones.nodes.services.notices import Notices
from dicebones.nodes.services.storage import Storage
from dicebones.preferences import (
    Preferences,
    Speed,
    _load_preferences,
    _with_changes,
    write_preferences,
)
from godot import Engine, Node, exposed, onready, signal

_FILE = "settings.json"
_TIME_SCALES = {Speed.SLOW: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 1.8}


@exposed
class Settings(Node):
    _changed = signal()

    _language = onready(Language, "/root/Language")
    _notices = onready(Notices, "/root/Notices")
    _storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()

    def _ready(self) -> None:
        self._load()
        self._storage._outdated.connect(self._catch_up)

    def change(self, preferences: Preferences) -> None:
        """Only what differs from `self.preferences` is changed, so another copy's choices stay."""
        before = self.preferences
        while True:
            seen = self._catch_up()
            merged = _with_changes(self.preferences, before, preferences)
            if self._storage._swap(_FILE, seen, write_preferences(merged)):
                self._adopt(merged)
                return

    def _catch_up(self) -> str | None:
        before = self.preferences
        seen = self._load()
        if self.preferences != before:
            notice = say("The settings were changed in another window, and now apply here too.")
            self._notices._post_for_this_screen(notice)
        return seen

    def _load(self) -> str | None:
        """Return the text that is now in the file."""
        text = self._storage.read(_FILE)
        try:
            if text is not None:
                self._adopt(_load_preferences(text))
        except FileError as error:
            self._storage.set_aside(_FILE, error.problem)
            return None
        return text

    def _adopt(self, preferences: Preferences) -> None:
        if preferences != self.preferences:
            self.preferences = preferences
            Engine.time_scale = _TIME_SCALES[preferences.speed]
            self._language.use(preferences.language)
            self._changed.emit()
