"""Where Ludo's rolls come from."""

from dicebones.core.json_value import JsonObject
from dicebones.core.rng import Rng
from dicebones.ludo.board import DIE_FACES


class Dice:
    """One stream for both sides: the generator's, unless a game file scripts the rolls."""

    def __init__(self, rng: Rng, script: list[int] | None = None) -> None:
        self._rng = rng
        self._script = script
        self._used = 0

    @property
    def exhausted(self) -> bool:
        return self._script is not None and self._used == len(self._script)

    def roll(self) -> int:
        if self._script is None:
            return self._rng.below(DIE_FACES) + 1
        self._used += 1
        return self._script[self._used - 1]

    def snapshot(self) -> JsonObject:
        """The keys of a game file that give the same rolls from here on."""
        data: JsonObject = {"rng": self._rng.position}
        if self._script is not None:
            data["dice"] = [*self._script[self._used :]]
        return data
