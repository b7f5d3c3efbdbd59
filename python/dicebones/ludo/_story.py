"""What a player needs to be told of a game, gathered from its events."""

from dicebones.ludo.board import FINISH, HOME, Side
from dicebones.ludo.events import (
    Captured,
    ExtraRoll,
    LudoEvent,
    Moved,
    NoMove,
    Rolled,
    TurnBegan,
    Won,
    _Blocked,
    _SixLost,
)
from dicebones.ludo.game import Phase
from dicebones.ludo.session import LudoSession, OpponentKind


class Story:
    """Follows the events as they are shown, which may be a few moments behind the rules."""

    def __init__(self, session: LudoSession) -> None:
        game = session.game
        self.opponent = session.opponent
        self.enter_roll = game.rules.enter_roll
        self.turn = game.turn
        # What is due next. None while a roll or a move is being played out.
        self.due: Phase | None = game.phase
        self.die = game.last_roll
        self.roller: Side | None = None if game.phase is Phase.ROLL else game.turn
        self.latest: LudoEvent | None = None
        self.is_extra_roll = False
        # A blockade has stopped a token from using the last roll.
        self.is_blocked = game.phase is Phase.CHOOSE and game._is_blocked()
        # The tokens that were captured since a person last acted.
        self.captures: list[Captured] = []
        # The person's last roll, if a house rule took it. It is told again after the AI's turn.
        self.lost_roll: NoMove | None = None
        # What the coach has said since anything last happened.
        self.advice = ""
        self._game = game
        for event in session._recall():
            self.note(event)

    @property
    def has_ai(self) -> bool:
        return self.opponent is not OpponentKind.HUMAN

    @property
    def is_ai_turn(self) -> bool:
        return self.has_ai and self.turn is Side.GREEN

    @property
    def must_leave_home(self) -> bool:
        return all(progress in (HOME, FINISH) for progress in self._game.tokens(self.turn))

    def note(self, event: LudoEvent) -> None:
        self.advice = ""
        match event:
            case Rolled():
                self.turn, self.roller, self.die = event.side, event.side, event.die
                self.latest, self.due = event, Phase.CHOOSE
                self.is_blocked = False
                if not self.is_ai_turn:
                    self.captures, self.lost_roll = [], None
            case _Blocked():
                self.is_blocked = True
            case NoMove() | Moved():
                self.turn, self.roller = event.side, event.side
                self.latest, self.due = event, None
                is_lost = self.is_blocked or isinstance(event, _SixLost)
                if isinstance(event, NoMove) and is_lost and not self.is_ai_turn:
                    self.lost_roll = event
            case Captured():
                self.latest = event
                self.captures.append(event)
            case ExtraRoll() | TurnBegan():
                self.turn, self.due = event.side, Phase.ROLL
                self.is_extra_roll = isinstance(event, ExtraRoll)
            case Won():
                self.turn, self.due = event.side, Phase.OVER
