"""Special methods with unusual results, and forms that are close to a limit."""

import bisect
import math
from abc import ABC, abstractmethod
from collections import defaultdict, deque, namedtuple
from dataclasses import dataclass


class State(ABC):
    @abstractmethod
    def update(self): ...


class Unfinished(State):
    pass


@dataclass
class Counted:
    count: int = 0


class Uncounted(Counted):
    def __init__(self):
        pass


def enter(state: type[State]):
    try:
        state()
    except TypeError:
        print("abstract")


def sections(lines):
    found, current = {}, None
    for line in lines:
        if line[0] == "@":
            current = found.setdefault(line[1:], [])
        else:
            current.append(line)
    return found


class Price:
    def __repr__(self):
        return "Price(5)"

    def __format__(self, specification):
        return "$5" + specification

    def __lt__(self, other):
        return "cheaper"

    def __len__(self):
        return 1.5

    def __int__(self):
        return 5

    def __float__(self):
        return 2.5

    @property
    def owner(self):
        return same(None).name

    def __radd__(self, other):
        return "added"


def same(value):
    return value


def main():
    print(f"{Price()} {Price()!r}", format(Price()), "{}".format(Price()))
    print(Price() < 1, 1 > same(Price()), "yes" if Price() < 1 else "no")
    items = same([1])
    items += Price()
    try:
        print(items, len(Price()))
    except TypeError:
        print(items, "no length")
    Point = namedtuple("Point", "x y")
    print(Point(1, 2), defaultdict(int, a=1)["a"], 2**63 - 1)
    print("%d" % Price(), sections(["@a", "x"]))
    enter(Unfinished)
    print(hasattr(Price(), "owner"), getattr(Price(), "owner", 5), math.fsum([same(Price())]))
    print(deque([1]) + deque([2]), Uncounted().count)
    for slip in (
        lambda: deque("abc", same(2.0)),
        lambda: sum(same(["a"]), ""),
        lambda: bisect.bisect(same({0: 1}), 3),
    ):
        try:
            slip()
        except TypeError:
            print("refused")
