"""The player's preferences, remembered from one launch to the next."""

from dicebones.core.problem import Problem
from dicebones.nodes.services.storage import Storage
from dicebones.preferences import Preferences, Speed, read_preferences, write_preferences
from godot import Engine, Node, exposed, onready

_FILE = "settings.json"
_TIME_SCALES = {Speed.SLOW: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 1.8}


@exposed
class Settings(Node):
    _storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()

    def _ready(self) -> None:
        text = self._storage.read(_FILE)
        stored = Preferences() if text is None else read_preferences(text)
        if isinstance(stored, Problem):
            self._storage.set_aside(_FILE, stored)
        else:
            self._adopt(stored)

    def change(self, preferences: Preferences) -> None:
        self._adopt(preferences)
        self._storage.write(_FILE, write_preferences(preferences))

    def _adopt(self, preferences: Preferences) -> None:
        self.preferences = preferences
        Engine.time_scale = _TIME_SCALES[preferences.speed]
