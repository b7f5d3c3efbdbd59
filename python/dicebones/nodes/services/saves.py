"""The owner of the saved games."""

from dicebones.core.problem import Problem, _or_problem
from dicebones.core.session import Session
from dicebones.nodes.services._slot import Slot, load_played
from dicebones.nodes.services.storage import Storage
from dicebones.tuning import Tuning
from godot import Node, exposed, onready, signal


@exposed
class Saves(Node):
    stored = signal(game=str)

    _storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        super().__init__()
        self._slots: dict[str, Slot] = {}

    def store(self, session: Session) -> bool:
        """Save a game; one that it replaces is kept. False means that another copy is ahead."""
        is_stored = self._slot_of(session.name).store(session)
        if is_stored:
            self.stored.emit(session.name)
        return is_stored

    def unfinished(self, game: str, tuning: Tuning) -> Session | None:
        """The saved game, if there is one. A file that cannot be used is set aside."""
        slot = self._slot_of(game)
        slot.tuning = tuning
        return slot.unfinished()

    def _slot_of(self, game: str) -> Slot:
        if game not in self._slots:
            self._slots[game] = Slot(game, self._storage)
        return self._slots[game]


def open_and_catch_up(text: str, tuning: Tuning) -> Session | Problem:
    return _or_problem(lambda: load_played(text, tuning))
