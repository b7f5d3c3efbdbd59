"""Closures share variables, defaults are evaluated once, and locals outlive their blocks."""

from collections.abc import Callable

calls = 0


def counter(start: int) -> Callable[[], int]:
    def step() -> int:
        nonlocal start
        start += 1
        return start

    return step


def remember(item: int, seen: list[int] = []) -> list[int]:
    global calls
    calls += 1
    seen.append(item)
    return seen


def describe(a: int, b: int = 2, c: str = "c", *, d: float = 0.5, e: bool) -> str:
    return f"{a} {b} {c} {d} {e}"


def compose(outer: Callable[[int], int], inner: Callable[[int], int]) -> Callable[[int], int]:
    return lambda value: outer(inner(value))


def negate(value: int) -> int:
    return -value


class Account:
    def __init__(self) -> None:
        self.total = 0
        self.on_change: Callable[[int], None] | None = None

    def add(self, amount: int) -> int:
        self.total += amount
        if self.on_change:
            self.on_change(self.total)
        return self.total


def scopes(flag: bool) -> None:
    if flag:
        label = "on"
    else:
        label = "off"
    for index in range(3):
        last = index * 2
    for index in range(2):
        if index:
            print(previous)  # type: ignore[has-type, used-before-def]  # noqa: F821
        previous: int = index  # type: ignore[no-redef]
    item = "outer"
    print(label, index, last, [item for item in "ab"], item)
    print([x * 2 for x in (x + 1 for x in range(3))], [[x for x in range(x)] for x in range(3)])


def main() -> None:
    first, second = counter(0), counter(10)
    print(first(), first(), second(), first())
    late = [lambda: n for n in range(3)]
    print([each() for each in late])
    bound: list[Callable[[], int]] = []
    for n in range(3):

        def keep(n: int = n) -> int:
            return n

        bound.append(keep)
    print([each() for each in bound])
    early: list[Callable[[], int]] = [lambda n=n: n * 2 for n in range(3)]
    print([each() for each in early], [each() for each in [lambda k=k: k + 1 for k in (1, 2)]])
    word = "before"
    show = lambda: word
    word = "after"
    print(show(), remember(1), remember(2), remember(3, []), calls)
    print(describe(1, e=True), describe(e=False, c="z", a=0), describe(1, 3, d=2.5, e=True))
    print(compose(negate, lambda value: sum(range(value)))(4), describe(*(1, 5), e=True))

    def factorial(number: int) -> int:
        return 1 if number < 2 else number * factorial(number - 1)

    add = Account().add
    print(factorial(10), add(2), add(3))
    account = Account()
    account.on_change = lambda total: print("now", total)
    account.add(4)
    print(account.add == account.add, callable(add), callable(3))
    scopes(True)
