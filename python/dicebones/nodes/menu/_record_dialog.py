"""The player's record, and the way to reset it."""

from dicebones._record import Record
from dicebones.core.game_file import LUDO
from dicebones.ludo.session import OpponentKind
from dicebones.nodes._ui.words import noted, points, say, say_count
from dicebones.nodes.menu import _summaries
from dicebones.nodes.menu.dialog import Dialog
from dicebones.nodes.services._records import Records, daily_seed
from dicebones.nodes.services.app import App
from dicebones.nodes.services.saves import Saves
from godot import Button, Control, Label, exposed, onready

_TALLIES = {
    OpponentKind.CLASSIC: noted("Against Classic AI: won {wins}, lost {losses}"),
    OpponentKind.MASTER: noted("Against Master AI: won {wins}, lost {losses}"),
    OpponentKind.HUMAN: noted("2 players: Red won {wins}, Green {losses}"),
}


@exposed
class RecordDialog(Dialog):
    _app = onready(App, "/root/App")
    _saves = onready(Saves, "/root/Saves")
    _last_game = onready(Button, "%LastGame", owns="visible")
    _records = onready(Records, "/root/Records")
    _ludo = onready(Label, "%LudoRecord", owns="text")
    _daily = onready(Label, "%DailyRecord", owns="text")
    _reset = onready(Button, "%Reset", owns="visible")
    _question = onready(Control, "%Question", owns="visible")
    _erase = onready(Button, "%Erase")
    _keep = onready(Button, "%Keep")

    def _ready(self) -> None:
        super()._ready()
        self._last_game.pressed.connect(self._open_last_game)
        self._reset.pressed.connect(lambda: self._ask(True))
        self._keep.pressed.connect(lambda: self._ask(False))
        self._erase.pressed.connect(self._records.forget_ludo)
        self._records.changed.connect(self._show_record)

    def open(self) -> None:
        self._show_record()
        self._last_game.visible = self._saves._slot_of(LUDO).finished() is not None
        super().open()

    def _open_last_game(self) -> None:
        """At its end, where its review is."""
        if finished := self._saves._slot_of(LUDO).finished():
            self._app.open_session(finished)

    def _show_record(self) -> None:
        record = self._records.read()
        self._ludo.text = "\n".join(_ludo_lines(record)) or say("No game has been finished yet.")
        self._daily.text = _summaries.best_of_the_day(record.daily_runs.get(daily_seed()))
        self._ask(False)
        self._reset.visible = len(record.tallies) > 0

    def _ask(self, is_asking: bool) -> None:
        self._question.visible = is_asking
        self._reset.visible = not is_asking
        if self.visible:
            self._gate.repeats.panel_changed()
            (self._keep if is_asking else self._close).grab_focus(True)


def _ludo_lines(record: Record) -> list[str]:
    lines = [
        say(_TALLIES[kind], {"wins": tally.wins, "losses": tally.losses})
        for kind, tally in record.tallies.items()
    ]
    if record.streak > 0:
        lines.append(say_count("Streak: {count} win", "Streak: {count} wins", record.streak))
    elif record.streak < 0:
        lines.append(say_count("Streak: {count} loss", "Streak: {count} losses", -record.streak))
    if record.judged_moves > 0:
        loss = {"loss": points(record.mean_loss)}
        lines.append(say("Mean loss a move: {loss} points", loss))
    return lines
