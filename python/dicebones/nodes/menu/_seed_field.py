"""Where a seed is typed or pasted."""

from dicebones.core.rng import MAX_SEED
from dicebones.nodes._ui.words import say
from dicebones.nodes.services._browser import Browser
from dicebones.nodes.services.notices import Notices
from dicebones.seeds import read_seed
from godot import LineEdit, exposed, onready


@exposed
class SeedField(LineEdit):
    _browser = onready(Browser, "/root/Browser")
    _notices = onready(Notices, "/root/Notices")

    def _ready(self) -> None:
        self._browser.pasted.connect(self._paste)
        self.text_changed.connect(lambda _text: self._notices._withdraw(seed_advice()))

    def is_blank(self) -> bool:
        return not self.text.strip()

    def check(self) -> bool:
        """Whether it is blank or holds a seed. If not, say so and let the player try again."""
        if self.is_blank() or read_seed(self.text) is not None:
            return True
        self._notices._post_for_this_screen(seed_advice())
        # Editing afresh selects the text, on a phone's keyboard too.
        self.unedit()
        self.edit()
        return False

    def _paste(self, text: str) -> None:
        if not self.has_focus():
            return
        if self.has_selection():
            self.delete_text(self.get_selection_from_column(), self.get_selection_to_column())
            self.deselect()
        self.insert_text_at_caret(text.strip())
        self.text_changed.emit(self.text)


def seed_advice() -> str:
    return say("A seed is a whole number from 0 to {most}.", {"most": MAX_SEED})
