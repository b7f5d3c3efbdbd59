"""What the scenes of both games do alike: start, save, restart, undo that, and leave."""

from dicebones.core.json_value import write_json
from dicebones.core.session import Session
from dicebones.nodes._ui.seed_button import SeedButton
from dicebones.nodes._ui.undo_button import UndoButton
from dicebones.nodes.playback import Playback
from dicebones.nodes.services._gate import Gate
from dicebones.nodes.services._records import Records
from dicebones.nodes.services._slot import Slot
from dicebones.nodes.services.app import App
from dicebones.nodes.services.saves import Saves
from dicebones.nodes.services.screen import Screen
from dicebones.nodes.services.settings import Settings
from dicebones.nodes.services.sounds import Sounds
from dicebones.nodes.services.storage import Storage
from godot import InputEvent, Node3D, exposed, onready

# Whoever hits R by accident in mid-play makes a few more moves before they notice.
_ACTIONS_WITH_UNDO = 5


@exposed
class GameScreen(Node3D):
    """The base of a game's root script, which fills in the first four methods."""

    playback = onready(Playback, "%Playback")
    screen = onready(Screen, "/root/Screen")
    settings = onready(Settings, "/root/Settings")
    sounds = onready(Sounds, "/root/Sounds")
    _app = onready(App, "/root/App")
    _gate = onready(Gate, "/root/Gate")
    _records = onready(Records, "/root/Records")
    _saves = onready(Saves, "/root/Saves")
    _storage = onready(Storage, "/root/Storage")
    _shown: Session
    _slot: Slot

    def __init__(self) -> None:
        super().__init__()
        self._seed_buttons: list[SeedButton] = []
        self._undo_buttons: list[UndoButton] = []
        self._undo_ends_at = 0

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
        self._slot = self._saves._slot_of(self.game_name())
        for button in self.find_children("*", "Button", True, False):
            if isinstance(button, SeedButton):
                self._seed_buttons.append(button)
            elif isinstance(button, UndoButton):
                self._undo_buttons.append(button)
                button.pressed.connect(self._undo)
        self.screen.changed.connect(self.lay_out)
        self._gate.back_requested.connect(self.leave)
        self._storage._outdated.connect(self._catch_up)
        self.lay_out()
        self._start(self._app.take_session(self.game_name()))

    def _exit_tree(self) -> None:
        # A scene that has left the tree lives until the end of the frame.
        self.screen.changed.disconnect(self.lay_out)
        self._gate.back_requested.disconnect(self.leave)
        self._storage._outdated.disconnect(self._catch_up)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("restart"):
            self.restart()
        elif event.is_action_pressed("undo"):
            self._undo()
        elif event.is_action_pressed("menu"):
            self.leave()

    def save(self) -> bool:
        """Call this after each change to the game, before showing the change.

        False means that there is nothing to show: another copy was ahead, and its game has begun.
        """
        if not self._saves.store(self._shown) and self._catch_up():
            return False
        if self._shown.is_over:
            self._records.count(self._shown)
        if self._slot.offer and (self._shown._length >= self._undo_ends_at or self._shown.is_over):
            self._drop_undo()
        return True

    def restart(self) -> None:
        self._start(self._app.rematch(self._shown))

    def leave(self) -> None:
        self._app.open_menu()

    def report_text(self) -> str:
        """The state of the rules, as `replay` prints it."""
        return write_json(self._shown.report())

    def _start(self, session: Session) -> None:
        if not session.is_resumed and not session.is_over:
            self._saves.store(session)
        self._show_session(session)

    def _undo(self) -> None:
        if not self._slot.offer:
            return
        self._gate.repeats.panel_changed()
        session = self._slot.restore(self._slot.offer)
        if session is not None:
            self._show_session(session)
        elif not self._catch_up():
            self._drop_undo()

    def _drop_undo(self) -> None:
        self._slot.offer = ""
        self._offer_undo()

    def _offer_undo(self) -> None:
        for button in self._undo_buttons:
            button.visible = self._slot.offer != ""

    def _catch_up(self) -> bool:
        newer = self._slot.catch_up()
        if newer is not None:
            self._show_session(newer)
            self._app._say_caught_up()
        return newer is not None

    def _show_session(self, session: Session) -> None:
        self.playback.cancel()
        self._shown = session
        self._undo_ends_at = session._length + _ACTIONS_WITH_UNDO
        self._offer_undo()
        for button in self._seed_buttons:
            button.show_seed(session)
        self._app._note_shown(session)
        self.begin(session)
