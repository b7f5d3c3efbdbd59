"""What generator.py adds to a program that catches, yields and uses the library."""

# <E> is a class of exception, <G> a generator, and <K> a key that may equal one of another type.
_KEYS = "1; 1.0; True; Tool.SAW; (1, 0.0); (True, 0); Cell(1, 0); Cell(True, 0); a % 2; 'k'"
CATCHING_LEAVES = {
    "E": ["Exception", "LookupError", "(ValueError, ZeroDivisionError)", "ArithmeticError"],
    "G": ["countdown(3)", "relay(2)", "self.ticks(3)", "shielded(2)"],
    "K": [f"vague({each})" for each in _KEYS.split("; ")],
}
CATCHING_BRANCHES = {
    "I": """sum(<G>); next(<G>, <I>); max(<G>, default=<I>); total_of(<I>, *<L>, extra=<I>);
        mix(*<T>); mix(**{"first": <I>, "second": <I>}); doubled(<I>); getattr(self, "n");
        next(iter(map(abs, <L>)), 0); Counter(<L>)[<I>]; heapq.nsmallest(1, [<I>, <I>])[0];
        reduce(mix, <L>[:3], 1); bag.get(<K>, <I>); len({<K>, <K>} ^ set(bag))""",
    "F": "+sum([<F>, <F>, <I>]); json.loads(json.dumps(<F> % 9.0))",
    "B": """(<I> in <G>); any(<V> > <I> for <V> in <G>); hasattr(maybe, 'size'); (<K> in bag);
        ({<K>, <K>} <= set(bag)); (bag == {<K>: 1})""",
    "S": "json.dumps(<L>); type(<I>).__name__; str(json.loads(json.dumps({<S>: [<F>, <L>]})))",
    "L": """list(<G>); list(islice(<G>, 2)); [<V>[0] - <V>[1] for <V> in zip(<G>, <G>)];
        list(deque(<L>, 2)); list(chain(<T>, <G>));
        sorted([*<L>, *range(14)], key=lambda <V>: (<V> % 3, str(<V> % 2)), reverse=<B>)[:6]""",
    "T": "(next(count(<I>)), <I>)",
}
CATCHING_STATEMENTS = [
    "try:\n<BLOCK>\nexcept <E> as <V>:\n    print(type(<V>).__name__)\nelse:\n<BLOCK>",
    "try:\n<BLOCK>\n    if <C>:\n        raise KeyError(<I>)\n"
    "except <E>:\n<BLOCK>\nfinally:\n<BLOCK>",
    "for <V> in <G>:\n    try:\n        if <C>:\n            break\n        if <C>:\n"
    "            continue\n    finally:\n        print(<V>, <I>)\n<BLOCK>",
    "with noted(<S>) as <V>:\n    print(<V>)\n<BLOCK>",
    "with suppress(<E>), noted('w'):\n    for <V> in <G>:\n"
    "        print(check(<V> + <I>))\n<BLOCK>",
    "try:\n    yield <I>\n<BLOCK>\n    yield from <G>\nfinally:\n    print(<I>)",
    "if <C>:\n    yield <I>\n<BLOCK>",
    "bag[<K>] = 1\nbag |= {<K>: <I>, <K>: 1}\nprint(bag, bag.pop(<K>, None))",
    "if <C> and <C>:\n    vague(xs).insert(0, <K>)\n<BLOCK>",
]
CATCHING_COMMON = """
from collections.abc import Iterator
from contextlib import contextmanager

def countdown(start: int) -> Iterator[int]:
    while start:
        yield check(start + 2) if start == 9 else start
        start -= 1

def relay(start: int) -> Iterator[int]:
    yield from countdown(start)
    yield 6 // (start - 1)

def shielded(start: int) -> Iterator[int]:
    for each in range(start):
        try:
            number = 4 // each
        except ZeroDivisionError:
            number = -1
        yield number

@contextmanager
def noted(name: str) -> Iterator[int]:
    print("enter", name)
    try:
        yield len(name)
    finally:
        print("leave", name)

def total_of(first: int, *others: int, extra: int = 0) -> int:
    return first + sum(others) + extra

def twice(function: Any) -> Any:
    return lambda *arguments: 2 * function(*arguments)

@twice
def doubled(number: int) -> int:
    return number % 99
"""
CATCHING_IMPORTS = """\
import heapq, json
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import chain, count, islice
from typing import Any
from common import countdown, doubled, noted, relay, shielded, total_of
"""
# `run` becomes a generator, so that its variables have to outlast each `yield`.
CATCHING_FRAME = {
    "        big, post =": "        bag: dict[Any, int] = {}\n        big, post =",
    "flag: bool) -> None:": "flag: bool) -> Iterator[int]:",
    "        post.free()\n\ndef main": "        post.free()\n        yield a\n\ndef main",
    'machine.run(3, -4, 1.5, "abc", True)': 'print(list(machine.run(3, -4, 1.5, "abc", True)))',
    'machine.run(0, 9, -0.25, "", False)': 'print(sum(machine.run(0, 9, -0.25, "", False)))',
    "    def me(self)": "    def ticks(self, times: int) -> Iterator[int]:\n"
    "        return (self.tick() for _ in range(times))\n\n    def me(self)",
}
