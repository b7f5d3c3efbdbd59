import functools
from abc import ABC, abstractmethod
from collections import namedtuple
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial, reduce, total_ordering, wraps
from typing import NamedTuple

Point = namedtuple("Point", "x y", defaults=[0])
REGISTRY = {}
CALLS = {}


class Span(NamedTuple):
    low: int
    high: int

    def size(self):
        return self.high - self.low


def traced(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        CALLS[function.__name__] = CALLS.get(function.__name__, 0) + 1
        result = function(*args, **kwargs)
        print(function.__name__, len(args), kwargs, "->", result)
        return result

    wrapper.calls = 0
    return wrapper


def repeated(times):
    def decorate(function):
        def wrapper(*args):
            return [function(*args) for _ in range(times)]

        return wrapper

    return decorate


def registered(cls):
    REGISTRY[cls.__name__] = cls
    return cls


@traced
@repeated(2)
def greet(name):
    return f"hi {name}"


@lru_cache(maxsize=None)
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


@functools.lru_cache(maxsize=2)
def square(n):
    print("squaring", n)
    return n * n


class Shape(ABC):
    @abstractmethod
    def area(self): ...

    @traced
    def scaled(self, factor=1):
        return self.area() * factor

    @cached_property
    def label(self):
        print("labelling")
        return type(self).__name__.lower()


@registered
@total_ordering
class Square(Shape):
    class Corner:
        def __init__(self, name):
            self.name = name

    def __init__(self, side):
        self.side = side
        self.corner = Square.Corner("top")

    def area(self):
        return self.side**2

    def on_hit(self, damage):
        return self.side - damage

    def __eq__(self, other):
        return self.side == other.side

    def __lt__(self, other):
        return self.side < other.side


def main():
    print(greet("ann"), greet.calls, greet.__name__)
    print(fibonacci(60), fibonacci.cache_info(), [square(n) for n in (1, 2, 1, 3, 2)])

    @cache
    def ways(n):
        return 1 if n < 2 else ways(n - 1) + ways(n - 2)

    @dataclass
    class Local:
        size: int

    print(ways(30), Local(1), reduce(max, [3, 9, 2]), partial(greet, "bo")())
    shape = REGISTRY["Square"](3)
    print(shape.scaled(factor=2), shape.label, shape.label, shape.corner.name)
    print(shape >= Square(2), shape <= Square(2), shape > Square(3), issubclass(Square, Shape))
    try:
        Shape()
    except TypeError:
        print("abstract")
    for name in ("side", "label", "missing"):
        print(getattr(shape, name, "none"), hasattr(shape, name))
    setattr(shape, "si" + "de", 5)
    for event in ["hit"]:
        print(getattr(shape, f"on_{event}")(1), shape.side)
    here = Point(1, 2)
    x, y = here
    print(here, Point(3), here._replace(y=5), here[0], x + y, here == (1, 2), here._asdict())
    print(sorted([Point(2, 1), here]), {here: "a"}[(1, 2)], Span(2, 5).size(), max(Span(1, 9)))
    ways = None  # It holds itself, and a build collects no cycles.
    print(CALLS)
