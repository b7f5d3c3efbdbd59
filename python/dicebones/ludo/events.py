"""What a roll or a move did, in the order that it should be shown."""

from dataclasses import dataclass

from dicebones.ludo.board import Side


@dataclass
class LudoEvent:
    """Something that happened to `side`."""

    side: Side


@dataclass
class Rolled(LudoEvent):
    die: int


@dataclass
class NoMove(LudoEvent):
    """The roll allows no move."""


@dataclass
class _SixLost(NoMove):
    """The roll is a third 6 in a row."""


@dataclass
class _Blocked(LudoEvent):
    """A blockade stops a token that could otherwise move by this roll."""


@dataclass
class Moved(LudoEvent):
    token: int
    start: int
    end: int

    @property
    def path(self) -> list[int]:
        """The progress after each hop."""
        return list(range(self.start + 1, self.end + 1))


@dataclass
class Captured(LudoEvent):
    """One of this side's tokens was sent home from `progress`."""

    token: int
    progress: int


@dataclass
class ExtraRoll(LudoEvent):
    """The side keeps the turn."""


@dataclass
class TurnBegan(LudoEvent):
    """The turn has passed to this side."""


@dataclass
class Won(LudoEvent):
    """The side's last token has finished."""
