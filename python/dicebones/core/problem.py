"""What is wrong with a file, and where."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

_T = TypeVar("_T")


@dataclass(frozen=True)
class Problem:
    """A mistake in a file. `place` is a path such as `state.red[2]`, a line, or empty."""

    place: str
    cause: str
    newer_format: bool = False

    @property
    def text(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class FileError(ValueError):
    """A game, settings or tuning file cannot be used."""

    def __init__(self, place: str, cause: str) -> None:
        self.problem = Problem(place, cause, isinstance(self, NewerFormatError))
        super().__init__(self.problem.text)


class NewerFormatError(FileError):
    """The file is not damaged: a later release wrote it."""


class IllegalActionError(FileError):
    """The file's start is sound, but the rules forbid one of its actions."""


def _or_problem(read: Callable[[], _T]) -> _T | Problem:
    """For the released functions that return their error."""
    try:
        return read()
    except FileError as error:
        return error.problem


def key_place(parent: str, key: str) -> str:
    return f"{parent}.{key}" if parent else key


def item_place(parent: str, index: int) -> str:
    return f"{parent}[{index}]"
