"""Ludo Dhaka.

A round: `_prompt` looks at whose turn it is, and waits for the player or sets the AI going.
Either hands the rules one roll or one move. The rules change at once and return events;
`_perform` saves the game, has the events acted out, and prompts again.
"""

from dicebones.core.game_file import LUDO
from dicebones.core.session import Session
from dicebones.ludo._picking import meant_move
from dicebones.ludo.board import Side
from dicebones.ludo.events import LudoEvent
from dicebones.ludo.game import Phase
from dicebones.ludo.session import LudoSession
from dicebones.nodes._ui.words import noted
from dicebones.nodes.game_screen import GameScreen
from dicebones.nodes.ludo._coach.adviser import Adviser
from dicebones.nodes.ludo._coach.review_screen import ReviewScreen
from dicebones.nodes.ludo.animator import Animator
from dicebones.nodes.ludo.board import Board
from dicebones.nodes.ludo.board_camera import BoardCamera
from dicebones.nodes.ludo.hud import Hud
from dicebones.nodes.ludo.picker import NO_TOKEN, Picker
from dicebones.nodes.ludo.preview import Preview
from godot import InputEvent, PackedScene, Rect2, export, exposed, onready, start


@exposed
class Ludo(GameScreen):
    """Passes input to the rules, and their events to the scene."""

    review_scene = export(PackedScene)
    """Takes the HUD's place when the player asks for a review."""

    _board = onready(Board, "%Board")
    _camera = onready(BoardCamera, "%Camera")
    _preview = onready(Preview, "%Preview")
    _hud = onready(Hud, "%Hud", owns="visible")
    _picker = onready(Picker, "%Picker")
    _animator = onready(Animator, "%Animator")
    _adviser = onready(Adviser, "%Adviser")

    _ludo: LudoSession

    def __init__(self) -> None:
        super().__init__()
        self._review_screen: ReviewScreen | None = None

    def _prompt(self) -> None:
        game = self._ludo.game
        if self._ludo.is_over:
            return
        if self._ludo.out_of_dice:
            self._hud.show_banner(noted("No more dice"))
        elif self._ludo.is_ai_turn:
            start(self._roll_for_ai() if game.phase is Phase.ROLL else self._move_for_ai())
        elif game.phase is Phase.ROLL:
            self._hud.allow_roll(True)
        elif self.settings.preferences.auto_move and self._has_one_choice():
            start(self._move_after_a_pause(game.legal[0]))
        else:
            tokens = self._board.team(game.turn).tokens
            self._adviser.consider(game)
            self._picker.offer({index: tokens[index] for index in game.legal})
            for side in Side:
                for index, token in enumerate(self._board.team(side).tokens):
                    self._picker._meanings[token] = meant_move(game, side, index)

    async def _perform(self, events: list[LudoEvent]) -> None:
        self._hud.allow_roll(False)
        self._picker.withdraw()
        self._adviser.withdraw()
        if self.save() and await self._animator.play(events):
            self._prompt()

    async def _roll_for_player(self) -> None:
        if self._hud.can_roll:
            await self._perform(self._ludo.roll())

    async def _move(self, token: int) -> None:
        await self._perform(self._ludo.move(token))

    async def _roll_for_ai(self) -> None:
        if await self.playback.wait(self._ludo.tuning.timing.ai_roll_delay):
            await self._perform(self._ludo.roll())

    async def _move_for_ai(self) -> None:
        # A slice of thought a frame keeps the scene moving.
        while await self.playback.next_frame():
            token = self._ludo.think()
            if token is not None:
                await self._move_after_a_pause(token)
                return

    async def _move_after_a_pause(self, token: int) -> None:
        self._preview_move(token)
        if await self.playback.wait(self._ludo.tuning.timing.ai_move_delay):
            await self._move(token)

    def _has_one_choice(self) -> bool:
        """Tokens that land on the same cell started together, so it makes no odds which moves."""
        game = self._ludo.game
        return len({game.landing(token) for token in game.legal}) == 1

    def _preview_move(self, token: int) -> None:
        if token == NO_TOKEN:
            self._preview.hide()
        else:
            self._preview.trace(self._board._route(self._ludo.game, token))

    def _ask_coach(self) -> None:
        if not self._ludo.is_over:
            self._adviser.give_hint()
            return
        review = self._records.review(self._ludo.recording_text())
        if review is None:
            self._adviser.decline()
            return
        self.begin(self._ludo)
        screen = self.review_scene.instantiate()
        assert isinstance(screen, ReviewScreen)
        self._review_screen = screen
        self.add_child(screen)
        screen.closed.connect(lambda: self.begin(self._ludo))
        screen.layout.arranged.connect(self._frame_board)
        screen.begin(review, self._board, self._animator)
        self._swap_huds()

    def _close_review(self) -> None:
        if self._review_screen is not None:
            self._review_screen.clear_board()
            self.remove_child(self._review_screen)
            self._review_screen.queue_free()
            self._review_screen = None
            self._swap_huds()

    def _swap_huds(self) -> None:
        self._hud.visible = self._review_screen is None
        self._gate.repeats.panel_changed()
        self.lay_out()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("coach"):
            self._ask_coach()
        else:
            super()._unhandled_input(event)

    def _ready(self) -> None:
        self._hud.roll_pressed.connect(self._roll_for_player)
        self._hud.restart_pressed.connect(self.restart)
        self._hud.menu_pressed.connect(self.leave)
        self._hud._coach_pressed.connect(self._ask_coach)
        self._hud.layout.arranged.connect(self._frame_board)
        self._picker.roll_asked.connect(self._roll_for_player)
        self._picker.focused.connect(self._preview_move)
        self._picker.picked.connect(self._move)
        super()._ready()

    def game_name(self) -> str:
        return LUDO

    def begin(self, session: Session) -> None:
        assert isinstance(session, LudoSession)
        self._ludo = session
        self.playback.cancel()
        self._close_review()
        self._picker.withdraw()
        self._adviser.withdraw()
        self._animator.reset(session)
        self._prompt()

    def is_settled(self) -> bool:
        thinker = self._review_screen or self._adviser
        return self.playback.is_idle() and not thinker.is_processing()

    def lay_out(self) -> None:
        layout = self._hud.layout if self._review_screen is None else self._review_screen.layout
        layout.arrange()

    def _frame_board(self, area: Rect2) -> None:
        self._camera.frame(self._board.base, area)
