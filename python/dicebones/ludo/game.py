"""The Ludo turn machine."""

from enum import Enum

from dicebones.ludo.board import (
    DIE_FACES,
    FINISH,
    HOME,
    TOKENS,
    LudoRules,
    Side,
    destination,
    has_finished,
    legal_tokens,
    victims,
)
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
from dicebones.ludo.opponent import Position


class Phase(Enum):
    ROLL = "roll"
    CHOOSE = "choose"
    OVER = "over"


class LudoGame:
    """A position and whose turn it is. It is handed its dice, and knows nothing of who plays."""

    def __init__(self, rules: LudoRules) -> None:
        self.rules = rules
        self.red = [HOME] * TOKENS
        self.green = [HOME] * TOKENS
        self.turn = Side.RED
        self.phase = Phase.ROLL
        self.last_roll: int | None = None
        self.legal: list[int] = []

    @property
    def winner(self) -> Side | None:
        return self.turn if self.phase is Phase.OVER else None

    def tokens(self, side: Side) -> list[int]:
        return self.red if side is Side.RED else self.green

    def position(self) -> Position:
        """A copy of the choice that the side to move faces."""
        side = self.turn
        return Position(side, list(self.tokens(side)), list(self.tokens(side.other)), self._die())

    def landing(self, token: int) -> int:
        """The progress that a legal token would reach."""
        return destination(self.tokens(self.turn)[token], self._die())

    def roll(self, die: int) -> list[LudoEvent]:
        assert self.phase is Phase.ROLL, "no roll is due"
        side = self.turn
        self.last_roll = die
        self.legal = legal_tokens(self.tokens(side), die, self.rules)
        if not self.legal:
            return [Rolled(side, die), NoMove(side), self._next_roll(die == DIE_FACES)]
        self.phase = Phase.CHOOSE
        return [Rolled(side, die)]

    def move(self, token: int) -> list[LudoEvent]:
        assert token in self.legal, "that token cannot move"
        side = self.turn
        die = self._die()
        own = self.tokens(side)
        end = destination(own[token], die)
        events: list[LudoEvent] = [Moved(side, token, own[token], end)]
        own[token] = end
        self.legal = []
        captures = self._capture_at(end)
        events.extend(captures)
        if end == FINISH and has_finished(own):
            self.phase = Phase.OVER
            events.append(Won(side))
        else:
            events.append(self._next_roll(die == DIE_FACES or len(captures) > 0))
        return events

    def _die(self) -> int:
        assert self.last_roll is not None, "nothing has been rolled"
        return self.last_roll

    def _capture_at(self, landing: int) -> list[Captured]:
        loser = self.turn.other
        others = self.tokens(loser)
        captures: list[Captured] = []
        for token in victims(self.turn, landing, others, self.rules):
            captures.append(Captured(loser, token, others[token]))
            others[token] = HOME
        return captures

    def _next_roll(self, again: bool) -> LudoEvent:
        self.phase = Phase.ROLL
        if again:
            return ExtraRoll(self.turn)
        self.turn = self.turn.other
        return TurnBegan(self.turn)
