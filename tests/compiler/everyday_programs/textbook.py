"""Algorithms as textbooks write them, with annotations that are only roughly true."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Mapping, MutableSequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import cycle
from math import factorial, inf, pi
from operator import mul
from string import ascii_uppercase, digits
from typing import Any, Generic, Protocol, Self, TypeVar

__author__ = "x"
T = TypeVar("T")


class Comparable(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


C = TypeVar("C", bound=Comparable)


def insertion_sort(c: MutableSequence[C]) -> MutableSequence[C]:
    for i in range(1, len(c)):
        v = c[i]
        while i > 0 and v < c[i - 1]:
            c[i] = c[i - 1]
            i -= 1
        c[i] = v
    return c


def show_insertion_sort() -> None:
    print(insertion_sort([3, 1, 2]), insertion_sort(["b", "a"]), insertion_sort([2.5, 1]))


def area(r: float) -> float:
    if r < 0:
        raise ValueError("neg")
    return pi * r**2


def square(s: float) -> float:
    return s**2


def show_area() -> None:
    print(
        area(2),
        square(3),
        square(1.5),
        2**-1,
        7 // 2.0,
        round(2.675, 2),
        10**0.5,
        divmod(7.5, 2),
        1e16,
        1 / 3,
        int("-0b11", 0),
    )


class Chain:
    class Node:
        def __init__(self, d: Any, nxt: Chain.Node | None = None) -> None:
            self.d = d
            self.nxt = nxt

    def __init__(self) -> None:
        self.head: Chain.Node | None = None

    def add(self, d: Any) -> Self:
        self.head = self.Node(d, self.head)
        return self

    def __iter__(self) -> Iterator[Any]:
        n = self.head
        while n:
            yield n.d
            n = n.nxt

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return " -> ".join([str(i) for i in self])

    def __getitem__(self, i: int) -> Any:
        if not 0 <= i < len(self):
            raise ValueError("list index out of range.")
        for k, n in enumerate(self):
            if k == i:
                return n
        return None


def show_chain() -> None:
    chain = Chain().add(1).add("a")
    print(chain, len(chain), chain[1], tuple(chain), "a" in chain, str(chain), not chain)


@dataclass(order=True)
class Ranked:
    c: float
    n: str = field(compare=False)


class Matrix:
    def __init__(self, rows: list[list[int]]):
        self.rows = rows

    def __mul__(self, o: Matrix | float) -> Matrix:
        if isinstance(o, (int, float)):
            return Matrix([[int(e * o) for e in r] for r in self.rows])
        elif isinstance(o, Matrix):
            return Matrix([[sum(map(mul, r, c)) for c in zip(*o.rows)] for r in self.rows])
        raise TypeError("no")

    def __pow__(self, n: int) -> Matrix:
        return reduce(lambda a, b: a * b, [self] * n)

    def __neg__(self) -> Matrix:
        return self * -1

    def __eq__(self, o: object) -> bool:
        if not isinstance(o, Matrix):
            return NotImplemented
        return self.rows == o.rows

    def __repr__(self) -> str:
        return str(self.rows)


def show_matrix() -> None:
    m = Matrix([[1, 1], [1, 0]])
    print(m**5, -m, m * 2.5, m == m, m != 1, sorted([Ranked(2, "a"), Ranked(1.5, "b")]))


def vigenere(t: str, k: str) -> str:
    return "".join(
        ascii_uppercase[(ascii_uppercase.index(a) + ord(b) - 65) % 26] if a.isalpha() else a
        for a, b in zip(t.upper(), cycle(k))
    )


def show_str() -> None:
    print(
        vigenere("hello w", "KEY"),
        f"{5:08b} {255:#x} {3.14159:10.3e} {'a':^5}|",
        bin(-5)[3:],
        "a-b".split("-", 1),
        re.sub(r"[^a-z]", "", "A b!"),
        "ab"[::-1],
        list(reversed("ab")),
        bytes([65]).decode(),
        "é".encode("utf-8").hex(),
        set("ab") <= set("abc"),
        len(set([1, 1])),
        Counter("aab") == Counter("aba"),
        all(c in digits for c in "12"),
        int("ff", 16),
        str(1e-5),
        "%s %r" % (1, "a"),
    )


def primes() -> Generator[int]:
    d: dict[int, int] = {}
    n = 2
    while True:
        f = d.pop(n, None)
        if f:
            x = f + n
            while x in d:
                x += f
            d[x] = f
        else:
            d[n * n] = n
            yield n
        n += 1


def show_primes() -> None:
    g = primes()
    print([next(g) for _ in range(6)])


def dijkstra(g: Mapping[str, list[tuple[str, int]]], s: str) -> dict[str, float]:
    import heapq

    d = {v: inf for v in g}
    d[s] = 0
    h = [(0, s)]
    while h:
        c, u = heapq.heappop(h)
        for v, w in g[u]:
            if c + w < d[v]:
                d[v] = c + w
                heapq.heappush(h, (c + w, v))
    return d


def show_dijkstra() -> None:
    print(dijkstra({"a": [("b", 1)], "b": [], "c": []}, "a"))


class Graph(Generic[T]):
    def __init__(self, directed: bool = True) -> None:
        self.adj: defaultdict[T, list[T]] = defaultdict(list)
        self.directed = directed

    def add(self, a: T, b: T) -> Graph[T]:
        self.adj[a].append(b)
        return self

    def __repr__(self) -> str:
        return repr(dict(self.adj))


def show_graph() -> None:
    g: Graph[int] = Graph()
    print(g.add(1, 2).add(1, 3))
    dp = [[False] * 3 for _ in range(2)]
    dp[0][0] = True
    a = [0] * 3
    a[1] += dp[0][0]
    a[2] = dp[0][0]
    x: int | float = 0
    x += 0.5
    print(
        a,
        dp,
        x,
        max(dp[0]),
        sum(dp[0]),
        min([], default=None),
        [*range(2), *"a"],
        isinstance(x, float),
        abs(-x),
        float("inf") > 10**18,
    )


def count(m: list[list[int]]) -> tuple[int, ...]:
    s = set()
    for r in m:
        for e in r:
            s.add(e)
    return (len(s), *sorted(s))


def show_count() -> None:
    print(count([[1, 2], [2]]))
    a, b, *c = range(4)
    print(a, b, c, range(5)[2], list(range(5)[1:3]), len(range(3)), 3 in range(5))
    try:
        print(factorial(-1))
    except ValueError as e:
        print(e)


def main() -> None:
    show_insertion_sort()
    show_area()
    show_chain()
    show_matrix()
    show_str()
    show_primes()
    show_dijkstra()
    show_graph()
    show_count()
