"""The review of a finished game, in place of the HUD."""

from dicebones.ludo._coach.review import Review, Verdict
from dicebones.ludo.game import LudoGame
from dicebones.nodes._ui.layout import Layout
from dicebones.nodes.ludo._coach.review_panel import ReviewPanel
from dicebones.nodes.ludo._coach.tag import Tag
from dicebones.nodes.ludo.animator import Animator
from dicebones.nodes.ludo.board import Board
from dicebones.nodes.ludo.preview import Preview
from godot import CanvasLayer, Input, InputEvent, export, exposed, onready, signal

_STEPS = {"move_left": -1, "move_up": -1, "move_right": 1, "move_down": 1}


@exposed
class ReviewScreen(CanvasLayer):
    """Puts each of the costliest moves on the board, beside the better one."""

    closed = signal()

    most_mistakes = export(int, 5, range=(1, 20), group="Review")
    """How many of the costliest moves it shows."""
    steps_a_frame = export(int, 12, range=(1, 40), group="Review")
    """More gives the result sooner, and longer frames until then."""

    layout = onready(Layout, "%Layout")
    _played_route = onready(Preview, "%PlayedRoute")
    _better_route = onready(Preview, "%BetterRoute")
    _played_tag = onready(Tag, "%PlayedTag")
    _better_tag = onready(Tag, "%BetterTag")
    _review: Review
    _board: Board
    _animator: Animator

    def __init__(self) -> None:
        super().__init__()
        self._panels: list[ReviewPanel] = []
        self._mistakes: list[Verdict] = []
        self._shown = 0

    def _ready(self) -> None:
        self.set_process(False)
        self._better_tag.neighbour = self._played_tag
        for panel in self.layout.find_children("*", "PanelContainer", True, False):
            if isinstance(panel, ReviewPanel):
                self._panels.append(panel)
                panel.earlier.pressed.connect(lambda: self._step(-1))
                panel.later.pressed.connect(lambda: self._step(1))
                panel.close.pressed.connect(lambda: self.closed.emit())

    def _process(self, _delta: float) -> None:
        self._review.advance(self.steps_a_frame)
        if self._review.is_done:
            self.set_process(False)
            self._mistakes = self._review.costliest(self.most_mistakes)
        self._step(0)

    def _unhandled_input(self, event: InputEvent) -> None:
        if any(event.is_action_pressed(action) for action in ("ui_cancel", "coach")):
            self.get_viewport().set_input_as_handled()
            self.closed.emit()
            return
        for action, step in _STEPS.items():
            if event.is_action(action) and Input.is_action_just_pressed_by_event(action, event):
                self._step(step)

    def begin(self, review: Review, board: Board, animator: Animator) -> None:
        self._review, self._board, self._animator = review, board, animator
        self._played_tag.hide()
        self._better_tag.hide()
        self.set_process(True)
        self._step(0)

    def clear_board(self) -> None:
        if self._mistakes:
            self._mark(self._mistakes[self._shown], False)

    def _step(self, step: int) -> None:
        if self._mistakes:
            self.clear_board()
            self._shown = min(max(self._shown + step, 0), len(self._mistakes) - 1)
            self._stage(self._mistakes[self._shown])
        for panel in self._panels:
            panel.tell(self._review, self._mistakes, self._shown)

    def _stage(self, move: Verdict) -> None:
        self._animator._pose(move.game, move.game.turn)
        self._mark(move, True)
        self._trace(move.game, move.token, self._played_route, self._played_tag, move.chance)
        better_chance = move.chance + move.loss
        self._trace(move.game, move.best, self._better_route, self._better_tag, better_chance)

    def _trace(self, game: LudoGame, token: int, route: Preview, tag: Tag, chance: float) -> None:
        spots = self._board._route(game, token)
        route.trace(spots)
        tag.pin(spots[-1], chance)

    def _mark(self, move: Verdict, is_on: bool) -> None:
        tokens = self._board.team(move.game.turn).tokens
        tokens[move.best].highlight(is_on)
        tokens[move.token]._mark_chosen(is_on)
