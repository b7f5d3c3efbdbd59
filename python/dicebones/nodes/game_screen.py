"""What the scenes of both games do alike: start, save, restart and leave."""

from dicebones.core.json_value import write_json
from dicebones.core.session import Session
from dicebones.nodes.playback import Playback
from dicebones.nodes.services.app import App
from dicebones.nodes.services.saves import Saves
from dicebones.nodes.services.screen import Screen
from dicebones.nodes.services.settings import Settings
from dicebones.nodes.services.sounds import Sounds
from godot import InputEvent, Node3D, exposed, onready


@exposed
class GameScreen(Node3D):
    """The base of a game's root script, which fills in the first four methods."""

    playback = onready(Playback, "%Playback")
    screen = onready(Screen, "/root/Screen")
    settings = onready(Settings, "/root/Settings")
    sounds = onready(Sounds, "/root/Sounds")
    _app = onready(App, "/root/App")
    _saves = onready(Saves, "/root/Saves")
    _shown: Session

    def game_name(self) -> str:
        raise NotImplementedError

    def begin(self, session: Session) -> None:
        """Show a game from scratch, in whatever phase it is."""
        raise NotImplementedError

    def is_settled(self) -> bool:
        """Whether the view has caught up with the rules and only the player can change them."""
        raise NotImplementedError

    def lay_out(self) -> None:
        """Fit the camera and the HUD to the screen."""
        raise NotImplementedError

    def _ready(self) -> None:
        self.screen.changed.connect(self.lay_out)
        self.get_window().go_back_requested.connect(self.leave)
        self.lay_out()
        self._show_session(self._app.take_session(self.game_name()))

    def _exit_tree(self) -> None:
        # A scene that has left the tree lives until the end of the frame.
        self.screen.changed.disconnect(self.lay_out)
        self.get_window().go_back_requested.disconnect(self.leave)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("restart"):
            self.restart()
        elif event.is_action_pressed("menu"):
            self.leave()

    def save(self) -> None:
        """Call this after each change to the game, before showing the change."""
        self._saves.store(self._shown)

    def restart(self) -> None:
        self.playback.cancel()
        self._show_session(self._app.rematch(self._shown))
        self.save()

    def leave(self) -> None:
        self._app.open_menu()

    def report_text(self) -> str:
        """The state of the rules, as `replay` prints it."""
        return write_json(self._shown.report())

    def _show_session(self, session: Session) -> None:
        self._shown = session
        self.begin(session)
