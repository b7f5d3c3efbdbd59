from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress


def count_up(limit: int) -> Iterator[int]:
    number = 0
    while number < limit:
        yield number
        number += 1


def naturals() -> Iterator[int]:
    number = 1
    while True:
        yield number
        number += 1


def averager() -> Generator[float, float | None, str]:
    total, count = 0.0, 0
    while (given := (yield total / (count or 1))) is not None:
        total += given
        count += 1
    return f"{count} values"


def outer() -> Generator[float, float | None, int]:
    summary = yield from averager()
    print("inner gave", summary)
    yield from [7.5, 8.5]
    return len(summary)


def shapes(rows: list[list[int]], names: dict[str, int]) -> Iterator[str]:
    for index, row in enumerate(rows):
        if not row:
            yield "empty"
            continue
        elif len(row) > 2:
            for cell in reversed(row):
                if cell < 0:
                    break
                yield f"{index}:{cell}"
            else:
                yield "whole"
        else:
            yield "short"
    for name, size in names.items():
        for step in range(size, 0, -2):
            yield name * step
    for index in range(2):
        yield str(index)
    index = 9
    yield from (str(index + each) for each in range(2))


def guarded() -> Iterator[int]:
    try:
        yield 1
        yield 2
    except KeyError as error:
        print("caught inside", error)
        yield -1
    finally:
        print("cleaned up")
    yield 3


class Tree:
    def __init__(self, value: int, *children: "Tree") -> None:
        self.value, self.children = value, children

    def __iter__(self) -> Iterator[int]:
        yield self.value
        for child in self.children:
            yield from child


class Countdown:
    def __init__(self, start: int) -> None:
        self.left = start

    def __iter__(self) -> "Countdown":
        return self

    def __next__(self) -> int:
        if self.left == 0:
            raise StopIteration
        self.left -= 1
        return self.left


def total(numbers: Iterable[int]) -> int:
    return sum(numbers)


def loud(number: int) -> int:
    print("making", number)
    return number


@contextmanager
def tagged(name: str) -> Iterator[str]:
    print("open", name)
    try:
        yield name.upper()
    except IndexError:
        print("swallowed in", name)
    finally:
        print("close", name)


def failing() -> Iterator[int]:
    with tagged("inner"):
        yield 1
        yield 1 // 0


def leaky() -> Iterator[int]:
    yield next(iter(list[int]()))


def kept() -> None:
    squares = (loud(each) ** 2 for each in naturals())
    print("nothing yet", next(squares), next(squares))
    pairs, letters = zip(naturals(), "abc"), map(str.upper, ["x", "y"])
    print(next(pairs), list(pairs), list(pairs), list(letters))
    print(list(zip(map(loud, [1, 2]), "a")), 4 in naturals())
    print(max(map(loud, [1]), default=loud(2)), sum(map(loud, [3]), loud(4)))
    factor = 2
    scaled = (each * factor for each in [1, 2])
    factor = 10
    print(list(scaled), total(reversed([1, 2])), total(filter(None, [0, 5])), total(Tree(4)))
    table = {"a": 1}
    keys, items = table.keys(), table.items()
    table["b"] = 2
    print(keys, len(items), list(items), "b" in keys, sorted(keys & {"a", "z"}), table.values())
    numbered = enumerate("ab", start=1)
    first, second = numbered
    source = iter([1, 2, 3, 4, 5])
    print(first, second, list(zip(source, source)), next(source, None))


def main() -> None:
    print(list(count_up(3)), sorted(count_up(3), reverse=True), max(count_up(4)), [*count_up(2)])
    print(list(shapes([[], [1], [1, 2, 3], [4, -1, 5]], {"a": 3, "b": 1})))
    running = outer()
    print(next(running), running.send(3.0), running.send(4.0), running.send(None), next(running))
    try:
        next(running)
    except StopIteration as stop:
        print("returned", stop.value)
    print(next(running, "spent"), list(Tree(1, Tree(2, Tree(3)), Tree(4))), list(Countdown(3)))
    thrown: Generator[int] = guarded()  # type: ignore[assignment]
    print(next(thrown), thrown.throw(KeyError("k")), next(thrown))
    closed: Generator[int] = guarded()  # type: ignore[assignment]
    next(closed)
    closed.close()
    for number in guarded():
        print("left at", number)
        break
    print("after the loop")
    kept()
    with tagged("a") as tag, tagged("b"):
        print(tag, [1][1])
    try:
        with tagged("outer"):
            print(list(failing()))
    except ZeroDivisionError as error:
        print(error)
    try:
        list(leaky())
    except RuntimeError as error:
        print(error)
    with ExitStack() as stack, suppress(KeyError, ValueError):
        stack.callback(print, "called back")
        print(stack.enter_context(tagged("c")), next(stack.enter_context(closing(thrown)), 0))
        int("x")
