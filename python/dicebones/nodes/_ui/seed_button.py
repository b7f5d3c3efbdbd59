"""Shows a game's seed, and copies it."""

from dicebones.core.session import Session
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes.services._browser import ask_page, is_web
from dicebones.nodes.services.app import _link_query
from godot import Button, DisplayServer, InputEvent, Timer, export, exposed, onready


@exposed(owns="+text")
class SeedButton(Button):
    """It copies the number, or in a browser a link."""

    link_text = export(str, default="Copy link", group="Texts")
    """Its text in a browser, where it copies a link."""
    copied_text = export(str, default="Copied", group="Texts")
    """Its text for a moment after a press."""

    _seed = onready(PatternLabel, "%Seed")
    _pause = onready(Timer, "%Pause")

    def __init__(self) -> None:
        super().__init__()
        # Words to copy along with the seed.
        self.message = ""
        self._offer = ""
        self._session: Session | None = None

    def _ready(self) -> None:
        self._offer = self.link_text if is_web() else self.text
        self.pressed.connect(self._copy)
        self._pause.timeout.connect(self._show_offer)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("copy_seed") and self.is_visible_in_tree():
            self._copy()
            self.get_viewport().set_input_as_handled()

    def show_seed(self, session: Session) -> None:
        self._session = session
        self._seed.fill({"seed": session.seed})
        self._show_offer()

    def _show_offer(self) -> None:
        self.text = self._offer

    def _copy(self) -> None:
        if self._session is None:
            return
        if is_web():
            ask_page("copyLink", [_link_query(self._session), self.message])
        elif self.message:
            DisplayServer.clipboard_set(f"{self.message} {self._seed.text}")
        else:
            DisplayServer.clipboard_set(str(self._session.seed))
        self.text = self.copied_text
        self._pause.start()
