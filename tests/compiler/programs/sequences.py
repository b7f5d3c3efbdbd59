"""Lists, tuples, bytes, slices, unpacking and comprehensions."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

BOUNDS = [None, -9, -3, -1, 0, 2, 5, 9]


class Span(NamedTuple):
    start: int
    end: int = 9


def slices() -> None:
    for start in BOUNDS:
        for stop in BOUNDS:
            for step in [None, 2, -1, -3]:
                items = [0, 1, 2, 3, 4]
                print(items[start:stop:step], "abcde"[start:stop:step], b"abcde"[start:stop:step])
                del items[start:stop:step]
                print(items, tuple(range(5))[start:stop:step])
            items = [0, 1, 2, 3, 4]
            items[start:stop] = [7, 8]
            print(items)
    items[::2] = [-1] * len(items[::2])
    print(items)


def methods() -> None:
    items = [3, 1, 2]
    alias = items
    items += [1]
    items.extend(n * n for n in range(3))
    items.extend(items)
    items.insert(-1, 8)
    items.insert(99, 9)
    items.insert(-99, 7)
    items.remove(1)
    print(alias, items.pop(), items.pop(0), items.pop(-2), items.index(1), items.index(1, 4))
    items.reverse()
    del items[0], items[-1]
    copy = items.copy()
    items *= 2
    items = items + [5]
    alias.clear()
    print(copy, items.count(1), alias, alias is items, copy == copy[:], copy is copy[:], [1] * -1)
    rows = [[0] * 2] * 2
    rows[0][-1] = 1
    print(rows, (1, 2) + (3,), (0,) * 3, (1, 2).index(2), (1, 1).count(1), (), (1,), [(1, [2])])


def unpacking() -> None:
    first, *rest = [1, 2, 3]
    *most, last = "abc"
    head, *middle, tail = list(range(2))
    (a, b), [c, d] = (1, 2), [3, 4]
    one, two = {"x": 1, "y": 2}
    p, q = (n + 1 for n in range(2))
    print(first, rest, most, last, head, middle, tail, a, b, c, d, one, two, p, q)
    print([*rest, 0, *range(2)], (*most, last))
    start, end = Span(end=4, start=1)
    print(start, end, Span(2).end, Span(1, 2) == (1, 2), Span(1)[0])


def iteration() -> None:
    print(list(range(5, 0, -2)), list(range(0)), list(reversed(range(3))), len(range(2, 9, 3)))
    print(list(enumerate("ab", start=1)), list(zip([1, 2, 3], "ab", (True, False))))
    print(list(map(str, [1, 2])), list(map(pow, [2, 3], [3, 2])), list(filter(None, [0, 1, 2])))
    print(list(filter(lambda n: n % 2, range(5))), 2 in range(3), 4 in range(0, 9, 3))
    print(next((n for n in range(9) if n > 3), -1), next((n for n in [1] if n > 3), None))
    print(next(iter("xy")), any([]), all([]), all(a < b for a in range(2) for b in range(1, 3)))
    print([(a, b) for a in range(3) if a for b in range(a) if a + b != 2], sum(range(5), 10))
    for index, (left, right) in enumerate(zip("ab", reversed("cd"), strict=True)):
        print(index, left, right)
    for total in (a + b for a in range(3) for b in range(3)):
        if total == 1:
            continue
        if total == 3:
            break
        print(total)
    else:
        print("not reached")
    queue = [1]
    for item in queue:
        if item < 4:
            queue.append(item + 1)
    else:
        print(queue)
    while queue:
        if queue.pop() == 9:
            break
    else:
        print("emptied")


def abstract(items: Sequence[str], more: Iterable[str]) -> None:
    print(len(items), items[-1], [each for each in more], "a" in items)


def binary() -> None:
    data = b"a\x00\xff'" + bytes([1, 2]) + bytes(2) + "é".encode()
    print(data, len(data), data[2], list(data), data.hex(), data[-2:].decode(), b"ab" * 2)
    print(255 in data, b"\xff'" in data, data.startswith(b"a"), data.find(b"'"), b"a" < b"b")
    print((258).to_bytes(2, "little"), int.from_bytes(b"\xff\xfe", "big", signed=True))
    print(bytes.fromhex("0a ff"), b"-".join([b"a", b"b"]), data.endswith(b"a"), data.count(0))


def main() -> None:
    slices()
    methods()
    unpacking()
    iteration()
    abstract(("a", "b"), {"k": 1})
    abstract("xa", "yz")
    binary()
    print((1, 2) < (1, 3), [2] > [1, 9], (1, "a") <= (1, "a"), [] < [0], (1, 2) != (1, 2))
    either: list[list[int] | tuple[int, ...]] = [[1], (1,)]
    print(either[0] == either[1], [isinstance(each, tuple) for each in either], either)
