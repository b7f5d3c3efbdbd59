"""What the language itself raises, and that nothing runs on afterwards."""

from dataclasses import dataclass, field
from enum import Enum


class Side(Enum):
    LEFT = 1


class BrokenRuleError(Exception):
    pass


@dataclass(order=True)
class Metres:
    amount: int


@dataclass(order=True)
class Feet(Metres):
    pass


class Gold:
    def __add__(self, other: object) -> "Gold":
        return self if isinstance(other, Gold) else NotImplemented


class Meter:
    @property
    def level(self) -> int:
        return 1 // zero()  # raises: ZeroDivisionError

    @level.setter
    def level(self, level: int) -> None:
        assert level >= 0  # raises: AssertionError

    def __str__(self) -> str:
        raise NotImplementedError  # raises: NotImplementedError


def checked(number: int) -> int:
    if number < 0:
        raise BrokenRuleError(f"{number} is negative")  # raises: BrokenRuleError
    print("checked", number)
    return number


def zero() -> int:
    return 0


@dataclass
class Stock:
    count: int = field(default_factory=lambda: checked(-1))


def case_raise() -> None:
    print(checked(1), checked(-1), checked(2))


def case_raise_in_a_key() -> None:
    print(sorted([1, -1, 2], key=checked))


def case_raise_in_a_default() -> None:
    print(Stock())


def case_raise_in_a_getter() -> None:
    print(Meter().level)


def case_raise_in_a_setter() -> None:
    Meter().level = -1
    print("set")


def case_raise_in_a_text() -> None:
    print(f"{Meter()}")


def case_raise_in_a_pattern() -> None:
    for thing in (1, Meter()):
        match thing:
            case Meter(level=1):
                print("one")
            case _:
                print("other")


def case_assert() -> None:
    assert zero(), "it was zero"  # raises: AssertionError


def case_index() -> None:
    print([1, 2][zero() + 2])  # raises: IndexError


def case_negative_index() -> None:
    print([1, 2][zero() - 3])  # raises: IndexError


def case_smallest_index() -> None:
    print([1, 2][zero() - 9223372036854775807 - 1])  # raises: IndexError


def case_store() -> None:
    items = [1, 2]
    items[2] = 1  # raises: IndexError


def case_a_list_shrinks_under_its_indexes() -> None:
    items = [1, 2, 3]
    for index in range(len(items)):
        print(items[index], items.pop())  # raises: IndexError


def case_text() -> None:
    print("abc"[9])  # raises: IndexError


def case_pop() -> None:
    [1][:0].pop()  # raises: IndexError


def case_key() -> None:
    print({"a": 1}["b"])  # raises: KeyError


def case_unhashable_key() -> None:
    print({Metres(1): 1})  # raises: TypeError


def case_equal_keys_of_two_types() -> None:
    names: dict[object, str] = {1: "one", 0.5: "half"}
    names[1.0] = "the same"
    print(names)


def case_a_rare_letter() -> None:
    print("straße ঢাকা".upper())
    print("ŉ".upper())  # stops: ValueError


def case_divide() -> None:
    print(1 / zero())  # raises: ZeroDivisionError


def case_modulo() -> None:
    print(1.5 % 0.0)  # raises: ZeroDivisionError


def case_unpack() -> None:
    a, b, c = [1, 2][zero() :]  # raises: ValueError


def case_enum() -> None:
    print(Side(zero()))  # raises: ValueError


def case_next() -> None:
    print(next(each for each in range(zero())))  # raises: StopIteration


def case_a_dict_grows_in_its_loop() -> None:
    counts = {1: 1}
    for key in counts:  # raises: RuntimeError
        counts[key + 1] = 1
        if key:
            continue
        print(key)


def case_a_key_is_replaced_in_its_loop() -> None:
    counts = {1: 1}
    for key in counts:  # raises: RuntimeError
        counts[key + 1] = counts.pop(key)


def case_a_list_grows_while_it_is_sorted() -> None:
    items = [2, 1]
    items.sort(key=lambda each: items.append(each) or each)  # raises: ValueError


def case_strict_zip() -> None:
    for pair in zip([1, 2], [3], strict=True):  # raises: ValueError
        print(pair)


def case_lists_change_under_zip_and_reversed() -> None:
    items = [1, 2, 3, 4]
    for first, second in zip(items, items):
        print(first, second, items.pop())
    for first, second in zip(items, range(5)):
        items.append(first + second)
    for each in reversed(items):
        del items[:3]
        print(each)


def case_a_step_of_zero() -> None:
    for each in range(1, 2, zero()):  # raises: ValueError
        print(each)


def case_both_operands_decline() -> None:
    print(Gold() + 1 is None)  # raises: TypeError


def case_dataclasses_of_two_classes_have_no_order() -> None:
    print(Metres(1) < Feet(2))  # raises: TypeError
