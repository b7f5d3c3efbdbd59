"""The panels over the board."""

from dicebones.ludo.board import HOME, Side
from dicebones.ludo.events import (
    Captured,
    ExtraRoll,
    LudoEvent,
    Moved,
    NoMove,
    Rolled,
    TurnBegan,
    Won,
)
from dicebones.ludo.game import Phase
from dicebones.ludo.session import LudoSession, OpponentKind
from dicebones.nodes.ludo import wording
from dicebones.nodes.ludo.hud_layout import HudLayout
from godot import Button, CanvasLayer, Control, Label, exposed, onready, signal


@exposed
class Hud(CanvasLayer):
    """Tells the game as it is played out, which may be a few moments behind the rules."""

    roll_pressed = signal()
    restart_pressed = signal()
    menu_pressed = signal()

    layout = onready(HudLayout, "%Layout")
    _turn = onready(Label, "%Turn")
    _red_turn = onready(Control, "%RedTurn")
    _green_turn = onready(Control, "%GreenTurn")
    _roll = onready(Label, "%Roll")
    _status = onready(Label, "%Status")
    _red_name = onready(Label, "%RedName")
    _green_name = onready(Label, "%GreenName")
    _hint = onready(Label, "%Hint")
    _banner = onready(Control, "%Banner")
    _headline = onready(Label, "%Headline")
    _roll_button = onready(Button, "%RollButton")
    _restart_button = onready(Button, "%RestartButton")
    _menu_button = onready(Button, "%MenuButton")

    def __init__(self) -> None:
        super().__init__()
        self._has_ai = True
        self._has_moved = False

    def _ready(self) -> None:
        self._roll_button.pressed.connect(lambda: self.roll_pressed.emit())
        self._restart_button.pressed.connect(lambda: self.restart_pressed.emit())
        self._menu_button.pressed.connect(lambda: self.menu_pressed.emit())

    @property
    def can_roll(self) -> bool:
        return not self._roll_button.disabled

    def allow_roll(self, is_allowed: bool) -> None:
        self._roll_button.disabled = not is_allowed

    def reset(self, session: LudoSession) -> None:
        game = session.game
        self._has_ai = session.opponent is not OpponentKind.HUMAN
        self._red_name.text = "You" if self._has_ai else "Red"
        self._green_name.text = "AI" if self._has_ai else "Green"
        self._banner.hide()
        self.allow_roll(False)
        self._show_turn(game.turn)
        self._roll.text = wording.roll(game.last_roll)
        if game.phase is Phase.OVER:
            self._show_winner(game.turn)
        elif game.phase is Phase.CHOOSE:
            self._status.text = wording.choosing(self._is_ai(game.turn))
        elif max(game.tokens(game.turn)) == HOME:
            self._status.text = wording.leave_home(game.rules.enter_roll)
        else:
            self._status.text = wording.to_roll(game.turn)

    def announce(self, event: LudoEvent) -> None:
        match event:
            case Rolled():
                self._roll.text = wording.roll(event.die)
                self._status.text = wording.choosing(self._is_ai(event.side))
                self._has_moved = False
            case NoMove():
                self._status.text = wording.no_move()
            case Moved():
                self._status.text = wording.moved(event)
                self._has_moved = True
            case Captured():
                self._status.text = wording.captured(event.side)
            case ExtraRoll() if self._has_moved:
                self._status.text = wording.and_again(self._status.text, self._is_ai(event.side))
            case TurnBegan():
                self._show_turn(event.side)
            case Won():
                self._show_winner(event.side)

    def show_banner(self, text: str) -> None:
        self._headline.text = text
        self._banner.show()
        self.layout.arrange()

    def _show_turn(self, side: Side) -> None:
        self._turn.text = "Turn: Red" if side is Side.RED else "Turn: Green"
        self._red_turn.visible = side is Side.RED
        self._green_turn.visible = side is Side.GREEN
        if side is Side.RED or self._has_ai:
            self._hint.text = "Click a highlighted red piece after you roll."
        else:
            self._hint.text = "Click a highlighted green piece after you roll."

    def _show_winner(self, side: Side) -> None:
        self._turn.text = "Game Over"
        self._status.text = wording.won(side)
        if side is Side.GREEN:
            self.show_banner("Green wins!")
        else:
            self.show_banner("You win!" if self._has_ai else "Red wins!")

    def _is_ai(self, side: Side) -> bool:
        return self._has_ai and side is Side.GREEN
