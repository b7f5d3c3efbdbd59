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
    legal_moves,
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
    _Blocked,
    _SixLost,
)
from dicebones.ludo.opponent import Position

_MOST_SIXES = 2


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
        # In a row, in this turn. Counted only under `three_sixes`.
        self._sixes = 0

    @property
    def winner(self) -> Side | None:
        return self.turn if self.phase is Phase.OVER else None

    def tokens(self, side: Side) -> list[int]:
        return self.red if side is Side.RED else self.green

    def position(self) -> Position:
        """A copy of the choice that the side to move faces."""
        side = self.turn
        mover, other = list(self.tokens(side)), list(self.tokens(side.other))
        return Position(side, mover, other, self._die(), max(self._sixes - 1, 0))

    def landing(self, token: int) -> int:
        """The progress that a legal token would reach."""
        return destination(self.tokens(self.turn)[token], self._die())

    def roll(self, die: int) -> list[LudoEvent]:
        assert self.phase is Phase.ROLL, "no roll is due"
        side = self.turn
        self.last_roll = die
        events: list[LudoEvent] = [Rolled(side, die)]
        self._sixes = self._sixes + 1 if die == DIE_FACES and self.rules.three_sixes else 0
        if self._sixes > _MOST_SIXES:
            return [*events, _SixLost(side), self._next_roll(False)]
        self.legal = self._moves(side, die)
        if self._is_blocked():
            events.append(_Blocked(side))
        if not self.legal:
            return [*events, NoMove(side), self._next_roll(die == DIE_FACES)]
        self.phase = Phase.CHOOSE
        return events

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

    def _moves(self, side: Side, die: int) -> list[int]:
        return legal_moves(side, self.tokens(side), self.tokens(side.other), die, self.rules)

    def _is_blocked(self) -> bool:
        return self.rules.blockades and self.legal != legal_tokens(
            self.tokens(self.turn), self._die(), self.rules
        )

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
        self._sixes = 0
        return TurnBegan(self.turn)
