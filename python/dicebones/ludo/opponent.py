"""The interface that every Ludo AI has."""

from dataclasses import dataclass

from dicebones.ludo.board import Side


@dataclass
class Position:
    """All that an AI is shown: `side`, whose tokens are `mover`, has a legal move with `roll`."""

    side: Side
    mover: list[int]
    other: list[int]
    roll: int
    _sixes_before: int = 0


class Opponent:
    """Chooses tokens. A scene calls `begin`, then `think` once a frame; others call `choose`."""

    def begin(self, position: Position) -> None:
        """Take up a new position, dropping any unfinished thought."""
        raise NotImplementedError

    def think(self) -> int | None:
        """Do one short slice of work. Return the token to move, or None if there is more to do."""
        raise NotImplementedError

    def choose(self, position: Position) -> int:
        self.begin(position)
        token = self.think()
        while token is None:
            token = self.think()
        return token
