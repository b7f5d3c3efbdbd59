"""NotImplemented, reflected operators, truth, text, `callable` and `isinstance`."""

from dataclasses import dataclass
from enum import Enum

from godot import Node, Object, RefCounted


class Anything:
    def __eq__(self, other: object) -> bool:
        return True


class Gold:
    def __init__(self, amount: int) -> None:
        self.amount = amount

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Gold):
            return NotImplemented
        return self.amount == other.amount

    def __add__(self, other: "Gold") -> "Gold":
        if not isinstance(other, Gold):
            return NotImplemented
        return Gold(self.amount + other.amount)

    def __radd__(self, other: int) -> "Gold":
        return Gold(self.amount + other)

    def __lt__(self, other: object) -> bool:
        return self.amount < other.amount if isinstance(other, Gold) else NotImplemented

    def __repr__(self) -> str:
        return f"Gold({self.amount})"


class Gem:
    def __radd__(self, other: Gold) -> str:
        return "priceless"

    def __gt__(self, other: object) -> bool:
        return True


class Unit:
    def __sub__(self, other: "Unit") -> str:
        return "base"

    def __lt__(self, other: "Unit") -> bool:
        return False


class Hero(Unit):
    def __rsub__(self, other: Unit) -> str:
        return "subclass"

    def __gt__(self, other: Unit) -> bool:
        return True


@dataclass
class Point:
    x: int


class Spell:
    def __call__(self) -> None:
        print("cast")


class Suit(Enum):
    CLUBS = 1


class Hand(Node):
    def __len__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "Hand()"


def is_engines(value: object) -> list[bool]:
    return [isinstance(value, Object), isinstance(value, RefCounted)]


def main() -> None:
    print(Gold(1) == Anything(), Gold(1) != Anything(), Gold(1) == Gold(1), Gold(1) == 1)
    print(Point(1) == Anything(), Anything() in [Point(1)], None == Anything(), [1] == [Anything()])
    print(Gold(1) + Gold(2), Gold(1) + Gem(), 2 + Gold(1), sum([Gold(1), Gold(2)]), Gold(1) < Gem())
    units = [Unit(), Hero()]
    print([(units[0] - each, units[0] < each) for each in units], Gold(2) > Gold(1))
    purse = Gold(1)
    purse += Gold(5)
    print(purse, callable(Spell), callable(Spell()), callable(purse), callable(main), callable(1))
    print(is_engines(purse), is_engines(Suit.CLUBS), is_engines(Spell), is_engines(RefCounted()))
    table, hand = Node(), Hand()
    table.add_child(hand)
    print(bool(table.get_child(0)), bool(table), str(hand), repr(hand), f"{hand}")
    table.free()
    falloff = 4
    falloff **= -1
    label = lambda amount=1: f"x{amount}"
    print(falloff, label(), label(2.5), label("many"), ord(b"Z"))
