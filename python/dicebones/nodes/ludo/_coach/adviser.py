"""Hints, and the chance on a route's preview."""

from dicebones.ludo._coach.appraisal import Appraisal, can_judge
from dicebones.ludo.game import LudoGame
from dicebones.nodes._ui.words import percent, say
from dicebones.nodes.ludo._coach.tag import Tag
from dicebones.nodes.ludo.board import Board
from dicebones.nodes.ludo.hud import Hud
from dicebones.nodes.ludo.picker import NO_TOKEN, Picker
from dicebones.nodes.services.settings import Settings
from godot import Node, exposed, onready


@exposed
class Adviser(Node):
    """Thinks only when asked to, and then a step a frame."""

    _settings = onready(Settings, "/root/Settings")
    _board = onready(Board, "%Board")
    _hud = onready(Hud, "%Hud")
    _picker = onready(Picker, "%Picker")
    _tag = onready(Tag, "%Hud/%ChanceTag")

    def __init__(self) -> None:
        super().__init__()
        self._game: LudoGame | None = None
        self._appraisal: Appraisal | None = None
        self._is_hint_due = False
        self._is_hint_shown = False
        self._previewed = NO_TOKEN

    def _ready(self) -> None:
        self._picker.focused.connect(self._follow_preview)
        self.withdraw()

    def _process(self, _delta: float) -> None:
        appraisal = self._appraisal
        assert appraisal is not None
        if not appraisal.is_done:
            appraisal.advance()
            return
        self.set_process(False)
        if self._is_hint_due:
            self._is_hint_due = False
            self._picker._suggest(appraisal.best())
            self._is_hint_shown = True
            chance = {"chance": percent(appraisal.chance(appraisal.best()))}
            self._hud._advise(say("The best move is marked.\nChance to win: {chance}%", chance))
        self._follow_preview(self._previewed)

    def consider(self, game: LudoGame) -> None:
        """A person has a move to choose."""
        self._game = game
        if can_judge(game.rules):
            self._appraisal = Appraisal(game.position())
            self.set_process(self._settings.preferences.show_chances)

    def withdraw(self) -> None:
        self._game, self._appraisal, self._is_hint_due = None, None, False
        self.set_process(False)
        self._tag.hide()

    def give_hint(self) -> None:
        if self._appraisal is not None:
            self._is_hint_due = True
            self.set_process(True)
        elif self._game is not None:
            self.decline()

    def decline(self) -> None:
        self._hud._advise(say("The coach cannot judge\nunder these rules."))

    def _follow_preview(self, token: int) -> None:
        self._previewed = token
        self._tag.hide()
        if self._is_hint_shown and self._picker._suggested == NO_TOKEN:  # The keys took the mark.
            self._is_hint_shown = False
            self._hud._advise("")
        appraisal = self._appraisal
        if token == NO_TOKEN or appraisal is None or not appraisal.is_done:
            return
        if self._settings.preferences.show_chances:
            landing = self._board.spot(appraisal.game.turn, appraisal.game.landing(token))
            self._tag.pin(landing, appraisal.chance(token))
