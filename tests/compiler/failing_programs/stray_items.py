"""Items of another type, put into typed containers where mypy cannot see it."""

import heapq
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any


def spoiled(items: Any, stray: Any) -> Any:
    items.append(stray)


def numbers(stray: object) -> list[int]:
    made = [3, 1]
    spoiled(made, stray)
    return made


def case_an_index() -> None:
    items = numbers("two")
    print(items, len(items), items[0])
    print(items[2] * 2)  # stops: TypeError


def case_an_update() -> None:
    items = numbers("two")
    items[2] *= 2  # stops: TypeError


def case_a_loop() -> None:
    items = [3, 1]
    for item in items:  # stops: TypeError
        print(item * 2)
        if item == 1:
            spoiled(items, "two")


def case_pop() -> None:
    print(numbers(None).pop())  # stops: TypeError


def case_sorting() -> None:
    print(sorted(numbers(True)))  # stops: TypeError


def case_comparing() -> None:
    print(1 in numbers(2.0), 2 in numbers(2.0))


def case_unpacking() -> None:
    first, _, last = numbers("two")  # stops: TypeError
    print(first * last)


def case_an_alias_of_a_dict() -> None:
    ages = {"a": 1}
    alias: dict[str, Any] = ages
    alias["b"] = "old"
    print(ages.get("a", 0) + 1)
    print(ages["b"] * 2)  # stops: TypeError


def case_a_list_that_has_been_checked_once() -> None:
    loose: Any = []
    pairs: list[tuple[int, int]] = loose
    loose.append((1, "b"))
    for times, what in pairs:  # stops: TypeError
        print(times * what)


def case_a_list_in_a_list() -> None:
    rows = [[1], [2]]
    spoiled(rows[1], "b")
    print(rows[0][0], rows[1][1] * 2)  # stops: TypeError


def case_a_deque() -> None:
    waiting = deque([1])
    spoiled(waiting, "b")
    print(waiting.pop() * 2)  # stops: TypeError


def case_a_heap() -> None:
    heap: list[str] = []
    stray: Any = 5
    heapq.heappush(heap, stray)
    print(heapq.heappop(heap) * 2)  # stops: TypeError


def case_a_factory() -> None:
    factory: Any = str
    counts: defaultdict[str, int] = defaultdict(factory)
    print(counts["a"] * 2)  # stops: TypeError


def words() -> list[str]:
    return ["a"]


def case_a_function_of_another_type() -> None:
    anything: Any = words
    source: Callable[[], list[int]] = anything
    print(source()[0] * 2)  # stops: TypeError


def case_the_sum_of_a_set_of_floats() -> None:
    whole: Any = {1, 2, 3}
    broken: Any = {0.1, 0.2, 0.3}
    print(sum(whole), sum(each * 2 for each in whole))
    print(sum(each for each in broken) > 0)  # stops: TypeError
