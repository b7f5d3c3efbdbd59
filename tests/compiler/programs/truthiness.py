"""What counts as true, and the values that `and` and `or` give."""

from enum import Enum, IntEnum


class Bag:
    def __init__(self, size: int) -> None:
        self.size = size

    def __len__(self) -> int:
        return self.size


class Never:
    def __bool__(self) -> bool:
        return False


class Plain(Enum):
    ZERO = 0


class Counted(IntEnum):
    ZERO = 0
    ONE = 1


def noisy(label: str, value: int) -> int:
    print("evaluated", label)
    return value


def describe(text: str | None, number: int | None, items: list[int] | None) -> None:
    print(text or "default", number or -1, items or [9], text and len(text), number and number + 1)
    print(not text, not number, not items, bool(text), bool(items), text is None)


class Link:
    def __init__(self, following: "Link | None") -> None:
        self.following = following

    def __bool__(self) -> bool:
        following = self.following
        return True if following is None else not following


def main() -> None:
    print(bool(Link(None)), bool(Link(Link(None))), bool(Link(Link(Link(None)))))
    values: list[object] = [0, 1, 0.0, -0.0, 0.5, "", "0", b"", b"\0", [], [0], (), (0,), {}]
    values += [None, Bag(0), Bag(2), Never(), Plain.ZERO, Counted.ZERO, Counted.ONE, {0: 0}]
    print([bool(each) for each in values], [not each for each in values])
    print(bool(Bag(0)), "yes" if Never() else "no", not Counted.ZERO, bool(set[int]()), bool(b""))
    describe(None, None, None)
    describe("", 0, [])
    describe("ab", 4, [1])
    print(noisy("a", 0) or noisy("b", 0) or noisy("c", 3) or noisy("d", 4))
    print(noisy("a", 1) and noisy("b", 0) and noisy("c", 3))
    print(noisy("a", 0) and noisy("b", 1) or noisy("c", 5))
    for limit in range(3):
        print(limit and [noisy("each", n) for n in range(limit)])
        if limit > 1 or any(noisy("any", n) for n in range(limit + 2)):
            print("taken")
        print([n for n in range(limit)] if limit % 2 else {n: n for n in range(limit)})
    print(0 < noisy("once", 2) < 3 < noisy("last", 9), 5 < noisy("x", 2) < noisy("never", 9))
    print(1 == 1 != 2, (1 < 2) == True, not 1 == 2, not (1 and 0))
