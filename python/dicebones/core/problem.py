"""What a reader returns when its input is wrong."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """A mistake in a file. `place` is a path such as `state.red[2]`, a line, or empty."""

    place: str
    cause: str
    newer_format: bool = False

    @property
    def text(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


def key_place(parent: str, key: str) -> str:
    return f"{parent}.{key}" if parent else key


def item_place(parent: str, index: int) -> str:
    return f"{parent}[{index}]"
