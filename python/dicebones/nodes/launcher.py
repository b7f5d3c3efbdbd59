"""The first scene: opens whatever the command line or the page's address asks for."""

from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.nodes._ui.words import say
from dicebones.nodes.menu._seed_field import seed_advice
from dicebones.nodes.services._browser import ask_page, is_web
from dicebones.nodes.services.app import App
from dicebones.nodes.services.notices import Notices
from dicebones.nodes.services.saves import Saves
from dicebones.seeds import read_seed
from godot import OS, FileAccess, Node, PackedScene, ResourceLoader, exposed, load, onready

_REMOTE_SCENE = "res://scenes/remote/remote.tscn"


@exposed
class Launcher(Node):
    """Understands `game`, `seed` and `load`, as in `-- --game=ludo` or `?game=dungeon&seed=7`.

    The seed of the game in progress resumes it, unless `--new` is given too.
    """

    _app = onready(App, "/root/App")
    _notices = onready(Notices, "/root/Notices")
    _saves = onready(Saves, "/root/Saves")

    def _ready(self) -> None:
        options = _launch_options()
        if "remote" in options and ResourceLoader.exists(_REMOTE_SCENE):
            remote: PackedScene = load(_REMOTE_SCENE)
            self.get_window().call_deferred("add_child", remote.instantiate())
        if "load" in options:
            mistake = self._open_file(options["load"])
        else:
            mistake = self._open_game(options)
        if mistake:
            self._app.open_menu()
            self._notices._post_for_this_screen(mistake)

    def _open_file(self, path: str) -> str:
        file = FileAccess.open(path, FileAccess.READ)
        if file is None:
            return say("{path} cannot be opened.", {"path": path})
        mistake = self._app.open_file(file.get_as_text())
        return f"{path}: {mistake}" if mistake else ""

    def _open_game(self, options: dict[str, str]) -> str:
        game, seed_text = options.get("game", "").lower(), options.get("seed", "")
        seed = read_seed(seed_text)
        if seed_text and seed is None:
            return seed_advice()
        if not game:
            self._app.first_seed = seed
            self._app.open_menu()
        elif game not in (LUDO, DUNGEON):
            return say("There is no such game. Choose ludo or dungeon.")
        elif is_web() and ask_page("isReturning", []):
            self._return_to(game, seed)
        elif seed is None:
            self._app.open_session(self._app._resume_with_tuning(game))
        elif "new" in options:
            self._app.open_session(self._app.new_session(game, seed))
        else:
            self._app._follow_link(game, seed)
        return ""

    def _return_to(self, game: str, seed: int | None) -> None:
        """A reload replaces nothing, whatever the address says, and shows how a game ended."""
        if seed is not None:
            self._app._linked_seeds[game] = seed
        saved = self._app.unfinished(game) or self._saves._slot_of(game).finished()
        self._app.open_session(saved or self._app.new_session(game, seed))
        if saved is not None and seed is not None and saved.seed != seed:
            self._app._say_caught_up()


def _launch_options() -> dict[str, str]:
    if is_web():
        query = str(ask_page("query", []))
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
