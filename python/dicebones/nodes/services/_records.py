"""The owner of the player's record."""

from collections.abc import Callable

from dicebones._record import DailyRun, Record, load_record, write_record
from dicebones.core.problem import FileError
from dicebones.core.session import Session
from dicebones.dungeon.game import Outcome
from dicebones.dungeon.session import DungeonSession
from dicebones.ludo._coach.review import Review, review_of
from dicebones.ludo.board import Side
from dicebones.ludo.session import LudoSession
from dicebones.nodes.services.storage import Storage
from godot import Node, Time, exposed, onready, signal

_FILE = "record.json"
_SECONDS_A_DAY = 24 * 60 * 60


@exposed
class Records(Node):
    """Counts each game as it ends, and then has the coach judge it, a step a frame."""

    changed = signal()

    _storage = onready(Storage, "/root/Storage")

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[str] = []
        self._reviewed = ""
        self._review: Review | None = None

    def _ready(self) -> None:
        self._wait_for(self.read().unjudged)

    def _process(self, _delta: float) -> None:
        recording = self._waiting[-1]
        review = self.review(recording)
        if review is not None and not review.is_done:
            review.advance(1)
            return
        losses = [] if review is None else [move.loss for move in review.human_moves()]
        self._change(lambda record: record.add_losses(recording, losses))

    def read(self) -> Record:
        return self._open(self._storage.read(_FILE)) or Record()

    def review(self, recording: str) -> Review | None:
        """The same one for all who ask, so that a game is judged once."""
        if recording != self._reviewed:
            self._reviewed, self._review = recording, review_of(recording)
        return self._review

    def count(self, session: Session) -> None:
        if isinstance(session, LudoSession):
            opponent, has_won = session.opponent, session.game.winner is Side.RED
            self._change(
                lambda record: record.add_game(opponent, has_won, session.recording_text())
            )
        elif isinstance(session, DungeonSession) and is_daily(session.seed):
            has_escaped = session.game.outcome is Outcome.ESCAPED
            run = DailyRun(session.seed, has_escaped, session._length, session.game.kills)
            self._change(lambda record: record.add_daily_run(run))

    def forget_ludo(self) -> None:
        self._change(lambda record: record.forget_ludo())

    def _change(self, edit: Callable[[Record], None]) -> None:
        """Edit what the file holds now, which another copy of the game may have written."""
        while True:
            seen = self._storage.read(_FILE)
            stored = self._open(seen)
            record = stored or Record()
            edit(record)
            is_needless = stored is None and record == Record()
            if is_needless or self._storage._swap(
                _FILE, seen if stored else None, write_record(record)
            ):
                self._wait_for(record.unjudged)
                self.changed.emit()
                return

    def _wait_for(self, recordings: list[str]) -> None:
        self._waiting = recordings
        self.set_process(len(recordings) > 0)

    def _open(self, text: str | None) -> Record | None:
        try:
            return None if text is None else load_record(text)
        except FileError as error:
            self._storage.set_aside(_FILE, error.problem)
            return None


def daily_seed(days_ago: int = 0) -> int:
    """The date in UTC, as in 20270131."""
    moment = int(Time.get_unix_time_from_system()) - days_ago * _SECONDS_A_DAY
    return int(Time.get_date_string_from_unix_time(moment).replace("-", ""))


def is_daily(seed: int) -> bool:
    """A run that began before midnight still counts."""
    return seed in (daily_seed(), daily_seed(1))
