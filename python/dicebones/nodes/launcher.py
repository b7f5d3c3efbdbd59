"""The first scene: opens whatever the command line or the page's address asks for."""

from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.nodes.services.app import App
from dicebones.nodes.services.notices import Notices
from dicebones.seeds import SEED_ADVICE, read_seed
from godot import (
    OS,
    FileAccess,
    JavaScriptBridge,
    Node,
    PackedScene,
    ResourceLoader,
    exposed,
    load,
    onready,
)

_REMOTE_SCENE = "res://scenes/remote/remote.tscn"


@exposed
class Launcher(Node):
    """Understands `game`, `seed` and `load`, as in `-- --game=ludo` or `?game=dungeon&seed=7`."""

    _app = onready(App, "/root/App")
    _notices = onready(Notices, "/root/Notices")

    def _ready(self) -> None:
        options = _launch_options()
        if "remote" in options and ResourceLoader.exists(_REMOTE_SCENE):
            remote: PackedScene = load(_REMOTE_SCENE)
            self.get_window().call_deferred("add_child", remote.instantiate())
        if "load" in options:
            mistake = self._open_file(options["load"])
        else:
            mistake = self._open_game(options.get("game", "").lower(), options.get("seed", ""))
        if mistake:
            self._notices.post(mistake)
            self._app.open_menu()

    def _open_file(self, path: str) -> str:
        file = FileAccess.open(path, FileAccess.READ)
        if file is None:
            return self.tr("{path} cannot be opened.").replace("{path}", path)
        mistake = self._app.open_file(file.get_as_text())
        return f"{path}: {mistake}" if mistake else ""

    def _open_game(self, game: str, seed_text: str) -> str:
        seed = read_seed(seed_text)
        if seed_text and seed is None:
            return self.tr(SEED_ADVICE)
        if not game:
            self._app.first_seed = seed
            self._app.open_menu()
        elif game not in (LUDO, DUNGEON):
            return self.tr("There is no such game. Choose ludo or dungeon.")
        elif seed is None:
            self._app.open_session(self._app.resume_or_start(game))
        else:
            self._app.open_session(self._app.new_session(game, seed))
        return ""


def _launch_options() -> dict[str, str]:
    if OS.has_feature("web"):
        query = str(JavaScriptBridge.eval("location.search"))
        # A link must not be able to name a file, or to start the remote.
        pairs = query.removeprefix("?").split("&")
        arguments = [pair for pair in pairs if pair.startswith(("game=", "seed="))]
    else:
        arguments = [argument.removeprefix("--") for argument in OS.get_cmdline_user_args()]
    options: dict[str, str] = {}
    for argument in arguments:
        name, _, value = argument.partition("=")
        options[name] = value
    return options
