"""The games that new ones replaced, each a button that brings it back."""

from dicebones.core.game_file import DUNGEON, LUDO
from dicebones.nodes.menu import _summaries
from dicebones.nodes.menu.dialog import Dialog
from dicebones.nodes.services._slot import Slot
from dicebones.nodes.services.app import App
from dicebones.nodes.services.saves import Saves
from godot import Button, Control, PackedScene, export, exposed, onready


@exposed
class EarlierGames(Dialog):
    row_scene = export(PackedScene, root=Button)
    """The button for each game."""

    _app = onready(App, "/root/App")
    _saves = onready(Saves, "/root/Saves")
    _rows = onready(Control, "%Games")

    def has_games(self) -> bool:
        return any(self._saves._slot_of(game).replaced() for game in (LUDO, DUNGEON))

    def open(self) -> None:
        self._list_games()
        super().open()

    def _list_games(self) -> None:
        for row in self._rows.get_children():
            self._rows.remove_child(row)
            row.queue_free()
        for game in (LUDO, DUNGEON):
            slot = self._saves._slot_of(game)
            for name in slot.replaced():
                self._add_row(slot, name)

    def _add_row(self, slot: Slot, name: str) -> None:
        session = slot.peek(name)
        if session is None:
            return
        row = self.row_scene.instantiate()
        assert isinstance(row, Button)
        row.text = _summaries.replaced(session)
        row.pressed.connect(lambda: self._restore(slot, name))
        self._rows.add_child(row)

    def _restore(self, slot: Slot, name: str) -> None:
        session = slot.restore(name)
        if session is None:  # Another copy of the game has taken it.
            self.hide()
        else:
            slot.offer = ""
            self._app.open_session(session)
