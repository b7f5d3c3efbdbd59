"""The classic AI: the first of its preferences that some move satisfies."""

from dicebones.ludo.board import HOME, LANE, destination, legal_moves, victims
from dicebones.ludo.opponent import Opponent, Position
from dicebones.ludo.tuning import LudoTuning, Preference

_UNSUITED = -1


class ClassicOpponent(Opponent):
    def __init__(self, tuning: LudoTuning) -> None:
        self._rules = tuning.rules
        self._preference = tuning.ai.preference
        self._choice = 0

    def begin(self, position: Position) -> None:
        legal = legal_moves(
            position.side, position.mover, position.other, position.roll, self._rules
        )
        self._choice = legal[0] if len(legal) == 1 else self._preferred(position, legal)

    def think(self) -> int | None:
        return self._choice

    def _preferred(self, position: Position, legal: list[int]) -> int:
        # The sort is stable, so ties go to the furthest token and then to the lowest index.
        ranked = sorted(legal, key=lambda token: -position.mover[token])
        for wish in self._preference:
            if wish is Preference.FURTHEST:
                break
            merits = [self._merit(wish, position, position.mover[token]) for token in ranked]
            best = max(merits)
            if best != _UNSUITED:
                return ranked[merits.index(best)]
        return ranked[0]

    def _merit(self, wish: Preference, position: Position, start: int) -> int:
        """How well moving the token at `start` satisfies a preference."""
        end = destination(start, position.roll)
        if wish is Preference.CAPTURE:
            captured = victims(position.side, end, position.other, self._rules)
            return len(captured) * position.other[captured[0]] if captured else _UNSUITED
        suits = start < LANE <= end if wish is Preference.ENTER_LANE else start == HOME
        return 0 if suits else _UNSUITED
