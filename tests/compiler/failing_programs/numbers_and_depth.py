"""Results that do not fit, and calls or chains that go too deep."""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass

from godot import Node, Vector2i, Vector3, signal

LARGEST = 9223372036854775807


@dataclass
class Step:
    before: "Step | None"


class Hook:
    def __init__(self, held: list["Hook"]) -> None:
        self.held = held

    def __getitem__(self, index: int) -> int:  # reported: RecursionError
        return self[index + 1]


class Echo(Node):
    rang = signal()


def same(number: int) -> int:
    return number


def depth(levels: int) -> int:
    return 0 if levels == 0 else 1 + depth(levels - 1)  # raises: RecursionError


def chain(length: int) -> Step | None:
    last = None
    for _ in range(length):
        last = Step(last)
    return last


def case_the_limits_themselves_fit() -> None:
    most, least = same(LARGEST), same(-LARGEST - 1)
    print(most - 1 + 1, least + 1 - 1, most + least, -most, least % -1, least // 2, least // 7)
    print(same(3037000499) ** 2, same(-2) ** 63, same(-1) << 63, most >> 70, least >> 70)
    print(most / 3, same(2**53 + 1) / 1, math.comb(66, 33), pow(most, most, 1000000007))


def case_a_sum() -> None:
    print(same(LARGEST) + 1)  # stops: OverflowError


def case_a_sum_of_unknowns() -> None:
    print(same(LARGEST) + same(LARGEST))  # stops: OverflowError


def case_a_difference() -> None:
    print(same(-2) - same(LARGEST))  # stops: OverflowError


def case_a_product() -> None:
    print((same(123456789) * 6364136223846793005 + 1) % 1000000007)  # stops: OverflowError


def case_doubling_in_a_loop() -> None:
    grains = 1
    for _ in range(64):
        grains *= 2  # stops: OverflowError
    print(grains)


def case_a_loops_variable_is_assigned() -> None:
    for step in range(3):
        print((step := same(LARGEST)) > 0, step + 1)  # stops: OverflowError


def case_a_closure_assigns() -> None:
    count = 1

    def fill() -> None:
        nonlocal count
        count = LARGEST

    fill()
    print(count + 1)  # stops: OverflowError


def case_an_int_in_the_place_of_a_float() -> None:
    amount: float = same(LARGEST)
    print(amount * 2)  # stops: OverflowError


def case_a_power() -> None:
    print(2 ** same(70))  # stops: OverflowError


def case_a_negative_power() -> None:
    print(2 ** same(-1))  # stops: ValueError


def case_a_shift() -> None:
    print(1 << same(70))  # stops: OverflowError


def case_a_negation() -> None:
    print(-same(-LARGEST - 1))  # stops: OverflowError


def case_a_quotient() -> None:
    print(same(-LARGEST - 1) // same(-1))  # stops: OverflowError


def case_a_factorial() -> None:
    print(math.factorial(21))  # stops: OverflowError


def case_a_product_of_items() -> None:
    print(math.prod(range(1, 30)))  # stops: OverflowError


def case_a_conversion() -> None:
    print(int(1e19))  # stops: OverflowError


def case_an_int_that_a_float_would_round() -> None:
    print(same(2**53 + 1) > float(2**53))  # stops: OverflowError


def case_a_vector_of_ints_is_divided_by_zero() -> None:
    print(Vector2i(1, 2) / same(0))  # raises: ZeroDivisionError


def case_a_component_that_is_not_there() -> None:
    print(Vector3.ONE[same(3)])  # raises: IndexError


def case_recursion_within_the_limit() -> None:
    print(depth(900), depth(900))


def case_recursion() -> None:
    print(depth(3000))


def case_recursion_of_a_nested_function() -> None:
    def dive(level: int) -> int:
        return dive(level + 1)  # raises: RecursionError

    print(dive(0))


def case_recursion_through_a_value() -> None:
    steps: list[Callable[[], int]] = []
    steps.append(lambda: steps[0]())  # raises: RecursionError
    print(steps[0]())


def case_recursion_through_a_signal() -> None:
    echo = Echo()
    echo.rang.connect(lambda: echo.rang.emit())  # reported: RecursionError
    echo.rang.emit()


def case_recursion_through_an_index() -> None:
    print(Hook([])[0])


def case_recursion_in_equality() -> None:
    print(chain(3000) == chain(3000))  # raises: RecursionError


def case_long_chains_are_dropped() -> None:
    print(chain(100000) is None)
    hook = Hook([])
    for _ in range(100000):
        hook = Hook([hook])
    print(len(hook.held))


def descend(level: int) -> int:
    return 0 if level == 0 else 1 + descend(level - 1)  # stops: RecursionError


def case_a_raised_limit_of_recursion() -> None:
    sys.setrecursionlimit(3000)
    print(descend(1500))
    sys.setrecursionlimit(1000)


def combined(first: int, second: int, third: int) -> int:
    return first * second - third * 3 + first  # stops: OverflowError


def case_one_step_of_several() -> None:
    print(combined(3, -4, 5), combined(2**40, 2**20, -(2**61)), combined(-(2**28), 2**28 - 1, 0))
    print(combined(2**32, 2**32, 0))
