"""Inheritance, properties, class attributes, static and class methods, protocols and generics."""

from __future__ import annotations

from typing import ClassVar, Final, Generic, NewType, Protocol, Self, TypeVar, cast

T = TypeVar("T")
Metres = NewType("Metres", int)


class Animal:
    LEGS: Final = 4
    sound = "..."
    born: ClassVar[int] = 0
    mood = "calm"
    tricks: ClassVar[list[str]] = []
    STEPS = LEGS * 2

    def __init__(self, name: str, age: int = 1) -> None:
        self.name = name
        self._age = age
        Animal.born += 1

    @property
    def age(self) -> int:
        return self._age

    @age.setter
    def age(self, years: int) -> None:
        print("setting", years)
        self._age = years

    @property
    def title(self) -> str:
        return self.name.title()

    def speak(self, times: int = 1) -> str:
        return f"{self.title}: {self.sound * times}"

    def weight(self, scale: int) -> float | None:
        return None

    @staticmethod
    def human_years(age: int) -> int:
        return age * 7

    @classmethod
    def stray(cls) -> Self:
        return cls(f"stray {cls.__name__} {cls.sound}")


class Dog(Animal):
    sound = "woof"

    def __init__(self, name: str) -> None:
        super().__init__(age=3, name=name)
        self.mood = "glad"

    @property
    def title(self) -> str:
        return super().title + " the dog"

    def speak(self, times: int = 1) -> str:
        return super().speak(times + 1) + "!"

    def weight(self, scale: int | str) -> int:
        return 5

    @classmethod
    def stray(cls) -> Self:
        print("looking")
        return super().stray()


class Puppy(Dog):
    sound = "yip"


class Named(Protocol):
    name: str

    def speak(self, times: int = 1) -> str: ...


class Robot:
    def __init__(self) -> None:
        self.name = "R2"

    def speak(self, times: int = 1) -> str:
        return "beep"


class Stack(Generic[T]):
    def __init__(self) -> None:
        self._items: list[T] = []

    def push(self, item: T) -> Stack[T]:
        self._items.append(item)
        return self

    def __len__(self) -> int:
        return len(self._items)

    def __contains__(self, item: T) -> bool:
        return item in self._items

    def __getitem__(self, index: int) -> T:
        return self._items[index]

    def __setitem__(self, index: int, item: T) -> None:
        self._items[index] = item


class Money:
    def __init__(self, cents: int) -> None:
        self.cents = cents

    def __add__(self, other: Money) -> Money:
        return Money(self.cents + other.cents)

    def __rmul__(self, factor: int) -> Money:
        return Money(self.cents * factor)

    def __neg__(self) -> Money:
        return Money(-self.cents)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Money):
            return NotImplemented
        return self.cents == other.cents

    def __call__(self, share: int) -> int:
        return self.cents // share

    def __str__(self) -> str:
        return f"${self.cents}"

    def __repr__(self) -> str:
        return f"Money({self.cents})"


def first(items: list[T]) -> T:
    return items[0]


def kind(value: object) -> str:
    if isinstance(value, bool | None):
        return "flag"
    if isinstance(value, (int, float)):
        return f"number {value + 1}"
    if isinstance(value, Dog):
        return value.speak()
    return "text" if isinstance(value, str) else type(value).__name__


def main() -> None:
    animals = [Animal("cat"), Dog("rex"), Puppy("bo"), Puppy.stray(), Dog("x").stray()]
    for animal in animals:
        animal.age += 1
        print(animal.speak(times=2), animal.age, animal.mood, animal.sound, animal.weight(1))
        print(isinstance(animal, Dog), type(animal) is Dog, animal.born, animal.LEGS)
    animals[0].tricks.append("sit")
    print(Dog.tricks, Dog.STEPS, Puppy.sound, Animal.human_years(2), animals[1].human_years(3))
    speakers: list[Named] = [Robot(), animals[1]]
    makers: list[type[Animal]] = [Animal, Puppy]
    print([(each.name, each.speak()) for each in speakers], [make("m").title for make in makers])
    stack = Stack[int]().push(1).push(2)
    stack[0] += 5
    print(len(stack), 6 in stack, stack[-1], first(["a"]) + "b", first([1]) + 1, Metres(3) + 1)
    purse = Money(5)
    purse += 2 * -Money(1)
    print(purse, [purse], purse == Money(3), purse != 3, Money(3) in [purse], purse(2), f"{purse}")
    things: list[object] = [True, None, 1, 2.5, "s", animals[2], [1], (1,), {}, Robot()]
    print([kind(each) for each in things], cast(Dog, animals[1]).name, animals[0] == animals[1])
