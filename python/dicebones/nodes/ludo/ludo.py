"""Ludo Dhaka.

A round: `_prompt` looks at whose turn it is, and waits for the player or sets the AI going.
Either hands the rules one roll or one move. The rules change at once and return events;
`_perform` saves the game, has the events acted out, and prompts again.
"""

from dicebones.core.game_file import LUDO
from dicebones.core.session import Session
from dicebones.ludo._picking import meant_move
from dicebones.ludo.board import Side
from dicebones.ludo.events import LudoEvent, Moved
from dicebones.ludo.game import Phase
from dicebones.ludo.session import LudoSession
from dicebones.nodes.game_screen import GameScreen
from dicebones.nodes.ludo.animator import Animator
from dicebones.nodes.ludo.board import Board
from dicebones.nodes.ludo.board_camera import BoardCamera
from dicebones.nodes.ludo.hud import Hud
from dicebones.nodes.ludo.picker import NO_TOKEN, Picker
from dicebones.nodes.ludo.preview import Preview
from godot import Rect2, exposed, onready, start


@exposed
class Ludo(GameScreen):
    """Passes input to the rules, and their events to the scene."""

    _board = onready(Board, "%Board")
    _camera = onready(BoardCamera, "%Camera")
    _preview = onready(Preview, "%Preview")
    _hud = onready(Hud, "%Hud")
    _picker = onready(Picker, "%Picker")
    _animator = onready(Animator, "%Animator")

    _ludo: LudoSession

    def _prompt(self) -> None:
        game = self._ludo.game
        if self._ludo.is_over:
            return
        if self._ludo.out_of_dice:
            self._hud.show_banner("No more dice")
        elif self._ludo.is_ai_turn:
            start(self._roll_for_ai() if game.phase is Phase.ROLL else self._move_for_ai())
        elif game.phase is Phase.ROLL:
            self._hud.allow_roll(True)
        elif self.settings.preferences.auto_move and self._has_one_choice():
            start(self._move_after_a_pause(game.legal[0]))
        else:
            tokens = self._board.team(game.turn).tokens
            self._picker.offer({index: tokens[index] for index in game.legal})
            for side in Side:
                for index, token in enumerate(self._board.team(side).tokens):
                    self._picker._meanings[token] = meant_move(game, side, index)

    async def _perform(self, events: list[LudoEvent]) -> None:
        self._hud.allow_roll(False)
        self._picker.withdraw()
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
            return
        game = self._ludo.game
        move = Moved(game.turn, token, game.tokens(game.turn)[token], game.landing(token))
        self._preview.trace([self._board.spot(game.turn, progress) for progress in move.path])

    def _ready(self) -> None:
        self._hud.roll_pressed.connect(self._roll_for_player)
        self._hud.restart_pressed.connect(self.restart)
        self._hud.menu_pressed.connect(self.leave)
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
        self._picker.withdraw()
        self._animator.reset(session)
        self._prompt()

    def is_settled(self) -> bool:
        return self.playback.is_idle()

    def lay_out(self) -> None:
        self._hud.layout.arrange()

    def _frame_board(self, area: Rect2) -> None:
        self._camera.frame(self._board.base, area)
