"""The files of one game: the one in progress, those that it replaced, and the last finished."""

from dicebones.core.numerals import is_digits
from dicebones.core.problem import FileError
from dicebones.core.session import Session
from dicebones.games import load_game
from dicebones.nodes.services.storage import Storage
from dicebones.tuning import Tuning

_MOST_REPLACED = 10
_REPLACED_PREFIX = "replaced-"
_LONGEST_NUMBER = 15


class Slot:
    """Nothing leaves it but a game without a move, and the oldest of the replaced ones."""

    def __init__(self, game: str, storage: Storage) -> None:
        self.tuning = Tuning()
        # The file of the game that was last replaced here, while that is worth offering back.
        self.offer = ""
        self._game = game
        self._storage = storage
        self._file = f"{game}.json"
        self._last_file = f"last-{game}.json"
        # The session that this copy plays, and what it last saw in that session's file.
        self._session: Session | None = None
        self._seen: str | None = None
        # Replaying a recording takes the AI's time, so the last one is remembered.
        self._finished: tuple[str, Session] | None = None

    def unfinished(self) -> Session | None:
        """The saved game, if there is one. Storing it later carries it on."""
        text = self._storage.read(self._file)
        session = self._open(self._file, text)
        if session is None or session.is_over:
            return None
        self._session, self._seen = session, text
        return session

    def finished(self) -> Session | None:
        text = self._storage.read(self._last_file)
        if text is None:
            return None
        if self._finished is None or self._finished[0] != text:
            try:
                self._finished = (text, self._load(text))
            except FileError:
                return None
        return self._finished[1] if self._finished[1].is_over else None

    def replaced(self) -> list[str]:
        """The names of their files, the latest first."""
        return [self._replaced_file(number) for number in self._replaced_numbers()]

    def peek(self, name: str) -> Session | None:
        return self._open(name, self._storage.read(name))

    def store(self, session: Session) -> bool:
        """Return False, and change nothing, if another copy has written in between."""
        if session is not self._session:
            self._begin(session)
            self._drop_oldest()
        elif not self._carry_on(session):
            return False
        return True

    def restore(self, name: str) -> Session | None:
        """Bring a replaced game back, in exchange for the one in progress."""
        text = self._storage.read(name)
        session = self._open(name, text)
        self.offer = ""
        if session is not None and text is not None:
            self._replace_with(session, text)
            self._storage.remove(name)
        return session

    def catch_up(self) -> Session | None:
        """Where another copy has got to, or None if this one is not behind."""
        played, seen = self._session, self._seen
        if played is None or self._storage.read(self._file) == seen:
            return None
        mine = None if seen is None else self._open(self._file, seen)
        newer = self.unfinished()
        is_kept = mine is not None and self._is_kept(mine, newer)
        if newer is None and is_kept:
            newer = self.finished()
        if newer is None:  # The file was deleted or damaged, so this copy has the best there is.
            self._begin(played)
            return None
        if newer.is_over:
            self._session, self._seen = None, None
        if mine is not None and seen is not None and not is_kept:
            self._put_aside(mine, seen)
            self._drop_oldest()
        return newer

    def _carry_on(self, session: Session) -> bool:
        text = None if session.is_over else session.save_text()
        if session.is_over and self._storage.read(self._file) == self._seen:
            self._finished = (session.recording_text(), session)
            self._storage.write(self._last_file, self._finished[0])
        if not self._storage._swap(self._file, self._seen, text):
            return False
        self._seen = text
        return True

    def _begin(self, session: Session) -> None:
        self._replace_with(session, session.save_text())
        if session.is_over:
            self._carry_on(session)

    def _replace_with(self, session: Session, text: str) -> None:
        while True:
            old_text = self._storage.read(self._file)
            old = self._open(self._file, old_text)
            if old is None or old_text is None:
                old_text = None
            elif old_text != text and not _is_earlier(old, session):
                self._put_aside(old, old_text)
            if self._storage._swap(self._file, old_text, text):
                self._session, self._seen = session, text
                return

    def _put_aside(self, session: Session, text: str) -> None:
        # Without a history there is no telling how much of a game has been played.
        if session.is_over or (session._length == 0 and '"history"' in text):
            return
        while True:
            self.offer = self._replaced_file(max([0, *self._replaced_numbers()]) + 1)
            if self._storage._swap(self.offer, None, text):
                return

    def _drop_oldest(self) -> None:
        for name in self.replaced()[_MOST_REPLACED:]:
            self._storage.remove(name)

    def _is_kept(self, session: Session, current: Session | None) -> bool:
        if current is not None and current._continues(session):
            return True
        others = [self.finished(), *[self.peek(name) for name in self.replaced()]]
        return any(other is not None and other._continues(session) for other in others)

    def _open(self, name: str, text: str | None) -> Session | None:
        """A file that cannot be used is set aside."""
        if text is None:
            return None
        try:
            session = self._load(text)
        except FileError as error:
            self._storage.set_aside(name, error.problem)
            return None
        session.is_resumed = True
        return session

    def _load(self, text: str) -> Session:
        session = load_played(text, self.tuning)
        if session.name != self._game:
            raise FileError("game", f"expected {self._game}")
        return session

    def _replaced_file(self, number: int) -> str:
        return f"{_REPLACED_PREFIX}{number}-{self._file}"

    def _replaced_numbers(self) -> list[int]:
        numbers: list[int] = []
        for name in self._storage._names():
            digits = name.removeprefix(_REPLACED_PREFIX).removesuffix(f"-{self._file}")
            is_number = is_digits(digits) and len(digits) <= _LONGEST_NUMBER
            if is_number and name == self._replaced_file(int(digits)):
                numbers.append(int(digits))
        return sorted(numbers, reverse=True)


def load_played(text: str, tuning: Tuning) -> Session:
    """Open a game file and play its actions. With none, an AI's turn is left for the scene."""
    session = load_game(text, tuning)
    if session.pending:
        session.catch_up()
    return session


def _is_earlier(old: Session, session: Session) -> bool:
    return session._length > old._length and session._continues(old)
