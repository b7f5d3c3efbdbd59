from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


def total(first: int, *rest: int, scale: int = 1, **named: int) -> int:
    print(first, rest, scale, named)
    return (first + sum(rest) + sum(named.values())) * scale


def fixed(a: int, b: int = 2, *, c: str = "c") -> str:
    return f"{a}{b}{c}"


@dataclass
class Spot:
    x: int
    y: int = 5


class Base:
    def __init__(self, *parts: str, **options: bool) -> None:
        self.parts, self.options = parts, options

    def show(self, *marks: str) -> str:
        return "".join(marks + self.parts)

    @classmethod
    def named(cls, *names: str) -> str:
        return cls.__name__ + str(names)


class Child(Base):
    def __init__(self, size: int, *parts: str, **options: bool) -> None:
        super().__init__("child", *parts, **options)
        self.size = size

    def show(self, *marks: str) -> str:
        return super().show("<", *marks)


def logged(function: Callable[..., Any]) -> Callable[..., Any]:
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        print("calling", args, kwargs)
        return function(*args, **kwargs)

    return wrapper


def main() -> None:
    numbers = [1, 2, 3]
    options: dict[str, Any] = {"scale": 2, "bonus": 4}
    print(total(1), total(*numbers), total(0, *numbers, 9, **options), total(first=2, other=3))
    named: dict[str, Any] = {"c": "z"}
    print(fixed(*numbers[:1]), fixed(*numbers[:2], **named), Spot(*numbers[:1]), Spot(**{"x": 1}))
    child = Child(3, "a", "b", loud=True)
    print(child.parts, child.options, child.show("!"), Child.named("n"), child.named())
    print(logged(fixed)(1, c="k"), logged(total)(1, 2, more=3), logged(lambda a, b=1: a)(a=4))
    print((lambda *items: len(items))(1, 2), dict(a=1, **{"b": 2}))
    for wrong in ({"d": 1}, {"a": 1}):
        try:
            logged(fixed)(1, **wrong)
        except TypeError as error:
            print(error)
    try:
        fixed(*numbers)
    except TypeError:
        print("too many")
