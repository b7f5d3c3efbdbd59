"""For each game, the one in progress and a recording of the last one finished."""

from dicebones.core.problem import Problem
from dicebones.core.session import Session
from dicebones.games import open_game
from dicebones.nodes.services.storage import Storage
from dicebones.tuning import Tuning
from godot import Node, exposed, onready, signal


@exposed
class Saves(Node):
    stored = signal(game=str)

    _storage = onready(Storage, "/root/Storage")

    def store(self, session: Session) -> None:
        if session.is_over:
            self._storage.write(f"last-{session.name}.json", session.recording_text())
            self._storage.remove(f"{session.name}.json")
        else:
            self._storage.write(f"{session.name}.json", session.save_text())
        self.stored.emit(session.name)

    def unfinished(self, game: str, tuning: Tuning) -> Session | None:
        """The saved game, if there is one. A file that cannot be used is set aside."""
        name = f"{game}.json"
        text = self._storage.read(name)
        if text is None:
            return None
        session = open_and_catch_up(text, tuning)
        if isinstance(session, Session) and session.name != game:
            session = Problem("game", f"expected {game}")
        if isinstance(session, Problem):
            self._storage.set_aside(name, session)
            return None
        session.is_resumed = True
        return None if session.is_over else session


def open_and_catch_up(text: str, tuning: Tuning) -> Session | Problem:
    """Open a game file and play its actions. With none, an AI's turn is left for the scene."""
    session = open_game(text, tuning)
    if isinstance(session, Problem) or not session.pending:
        return session
    return session.play_pending() or session
