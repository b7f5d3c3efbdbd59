"""Long work that a scene spreads over frames."""

from collections.abc import Generator
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Thought(Generic[_T]):
    """Runs a generator that yields before each costly step, and keeps what it returns."""

    def __init__(self, steps: Generator[None, None, _T]) -> None:
        self.result: _T | None = None
        self._steps = steps
        self.advance(1)

    def advance(self, count: int) -> _T | None:
        try:
            while count > 0 and self.result is None:
                next(self._steps)
                count -= 1
        except StopIteration as end:
            self.result = end.value
        return self.result

    def finish(self) -> _T:
        while self.result is None:
            self.advance(1)
        return self.result
