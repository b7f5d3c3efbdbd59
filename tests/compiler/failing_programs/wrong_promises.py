"""Annotations that mypy accepts, and that the run shows to be wrong."""

from collections.abc import Callable
from typing import Any


class Gauge:
    def __init__(self) -> None:
        self.level: int | None = 1

    def reset(self) -> None:
        self.level = None


class Counter(Gauge):
    level: int

    def reading(self) -> int:
        return self.level  # stops: TypeError


def five() -> Any:
    return 5


def show_result(action: Callable[[], None]) -> None:
    print(action())  # stops: TypeError


def case_a_base_class_stores_what_its_subclass_excludes() -> None:
    counter = Counter()
    counter.reset()
    print(counter.reading())


def case_a_result_where_none_is_declared() -> None:
    show_result(five)


def case_a_function_that_is_still_to_be_written() -> None:
    def later(number: int) -> int:  # stops: TypeError
        pass

    print(later(1))


class Shelf:
    def __getitem__(self, place: int) -> int:  # stops: TypeError
        return place


def look_up(container: Any, key: Any) -> Any:
    return container[key]


def case_a_text_for_the_index_of_ones_own_class() -> None:
    print(look_up(Shelf(), "top"))
