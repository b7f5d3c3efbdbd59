"""Seeded random programs that pass mypy. Most may raise, overflow, meet None or cross the engine.

Their calls have side effects on the variables around them, so any slip in the order of evaluation
shows. Every fourth seed gives a program that raises nothing and stays within 64 bits.

To try many more than the tests do: `python -m tests.compiler.generator FIRST LAST [--everyday]`.
"""

import random
import re
import sys
import tempfile
import textwrap
from collections import Counter
from pathlib import Path

from tests.compiler.everyday_parts import (
    CATCHING_BRANCHES,
    CATCHING_COMMON,
    CATCHING_FRAME,
    CATCHING_IMPORTS,
    CATCHING_LEAVES,
    CATCHING_STATEMENTS,
)
from tests.compiler.support import disagreement, outcomes_in_both_runtimes

# A capital in angle brackets stands for an expression: Int, Float, Bool, Str, List or Tuple.
# <V> is a name for a loop's variable, and <BLOCK> some statements.
LEAVES = {
    "I": ["a", "b", "self.n", "total", "self.tick()", "bump()", "shift()", "0", "1", "-3", "7"],
    "F": ["x", "self.f", "self.drift()", "0.5", "-0.1", "0.30000000000000004", "1e-07"],
    "B": ["flag", "self.flip()", "self.on"],
    "S": ["s", "self.word", "self.spell()", '""', '"ab"', '"Ω x"'],
    "L": ["xs", "self.items", "self.grow()", "[1, -2, 3]"],
    "T": ["pair", "(1, 2)"],
}
BRANCHES = {
    "I": """(<I> + <I>); (<I> - <I>); (<I> * <I> % 1009); (-<I>); (~<I>); (<I> // (<I> or 3));
        (<I> % (<I> or -5)); (<I> // 4); (<I> % -3); (<I> & <I>); (<I> ^ <I>); (<I> >> 2);
        (<I> << <I> % 4); (<I> and <I>); (<I> or <I>); (<I> if <C> else <I>); (<B> + <I>);
        len(<L>); len(<S>); abs(<I>); min(<I>, <I>); max(<L>, default=<I>); +sum(<L>);
        round(<F> % 99.0); int(<F> % -50.0); [*<L>, 4][-1]; (<L> + [5, 6])[<I> % 2]; <T>[1];
        +sum(<V> * <I> % 7 for <V> in list(<L>) if <C>); table.get(<T>, <I>); <L>.count(<I>);
        <S>.find(<S>); mix(<I>, <I>); mix(second=<I>, first=<I>); self.me().add(<I>);
        next((<V> for <V> in range(4) if <C>), -1); Cell(<I>, <I>).y; divmod(<I>, -7)[0];
        apply(lambda <V>: <V> + <I>, <I>); (<I> % 9) ** 2""",
    "F": """(<F> + <F>); (<F> - <I>); (<F> * <F>); (<I> / (<I> or 2)); (<F> / (<F> or 1.5));
        (<F> // 0.75); (<F> % -2.5); (-<F>); abs(<F>); max(<F>, <F>); round(<F>, 2); float(<I>);
        (<F> if <C> else <F>); float(str(<F>))""",
    "B": """(<I> < <I>); (<I> <= <I> < <I>); (<I> == <F>); (<F> > <F>); (<S> < <S>); (<L> == <L>);
        (<T> >= <T>); (not <C>); (<B> and <B>); (<B> or <B>); (<I> in <L>); (<S> in <S>);
        (<I> in (<I>, <I>)); (<T> not in table); bool(<C>); (Cell(<I>, 0) in cells);
        (Cell(<I>, 1) != Cell(<I>, 1)); any(<V> > <I> for <V> in <L>[:]); (<B> ^ <B>);
        all(<C> for <V> in range(2)); <S>.startswith(<S>); (<I> in range(<I>))""",
    "S": """(<S> + <S>); (<S> * (<I> % 3)); <S>[<I>:<I>]; <S>[::-1]; <S>.upper(); (<S> or <S>);
        str(<I>); repr(<T>); str(<L>); format(<F>, ".3f"); <S>.replace("a", <S>);
        "-".join(str(<V>) for <V> in <L>); "{}|{:+d}".format(<B>, <I>); (<S> if <C> else <S>)""",
    "L": """[<I>, <I>]; (<L> + <L>); <L>[<I>:]; <L>[:<I>:2]; sorted(<L>, reverse=<B>);
        sorted(<L>[:], key=lambda <V>: <V> % 3); [<V> + <I> for <V> in <L>[:3] if <C>];
        (<L> or <L>); list(reversed(<L>)); sorted({<I>, <I>, 1}); list(<T>);
        list(range(<I> % 5, -2, -2));
        [<V>[0] * <V>[1] % 50 for <V> in zip(list(<L>), <T>)]""",
    "T": "(<I>, <I>); (<T> if <C> else <T>); divmod(<I>, 5); min(<T>, <T>)",
}
# What may fail. <N> is a Box that may be None, and <P> a node that may have been freed.
RISKY_BRANCHES = {
    "I": """<L>[<I>]; <T>[<I> % 3]; table[<T>]; (<I> // <I>); (<I> % <I>); (<I> * <I>); int(<S>);
        (big + <I>); (<I> - big); (big * <I> % 97); (total << <I> % 70); (<I> >> <I>); -(big - 1);
        (b ** (<I> % 30)); int(<F> * 1e18); max(<L>); <L>.index(<I>); <L>[:].pop(); ord(<S>);
        math.factorial(<I> % 23); math.comb(<I> % 80, <I> % 40); +math.prod(<L>); check(<I>);
        <N>.size; <N>.swell(<I>); <N>.half; len(<N>); <N>[<I>]; Tool(<I> % 3).value; dive(<I> % 9);
        cast(int, vague(<I> if <C> else None)).bit_length(); <P>.process_priority;
        cast(int, <P>.call("double", <I>)); <P>.get_child_count(); cast(int, kept(<I>));
        next(<V> for <V> in <L>[:] if <C>)""",
    "F": """(<F> / <F>); (<I> / <I>); (<F> % <F>); math.sqrt(<F>); float(<S>); (big / 7);
        (abs(<F>) ** (<I> % 4 - 2)); cast(float, JSON.parse_string(JSON.stringify(<I> % 99)))""",
    "B": """(<N> == <N>); (maybe is None); bool(<P>); is_instance_valid(<P>); (<I> in <N>);
        (<P>.get_parent() is None); isinstance(maybe, Box); (big > <F>)""",
    "S": """<S>[<I>]; chr(<I> % 300 + 32); str(<N>); <S>.split(<S>)[0]; str(kept(<T>));
        cast(str, vague(<S> if <C> else None)).upper(); <P>.editor_description""",
    "L": "cast(list[int], kept(<L>)); list(range(0, 4, <I> % 3)); <L>[:: <I>]",
    "T": "divmod(<I>, <I>)",
}
LEAVES |= {"N": ["cast(Box, maybe)", "self.box()"], "P": ["post", "self.find(post)"]}
RISKY_STATEMENTS = """maybe = Box(<I> % 9) if <C> else None; <N>.size = <I> % 9; assert <C>, <S>;
    <N>.size += <I> % 9; big = big * 3 + <I>; big = big // 5 - <I>;
    a, b = [<V> % 99 for <V> in <L>[:3]];
    xs[<I>] = <I> % 9; del xs[<I> % 4]; del table[<T>]; xs.remove(<I>); post.sent.emit(<I>, <T>);
    <P>.process_priority = <I> % 99; <P>.editor_description = <S>; post.set("amount", <I> % 99);
    print(post.get("amount"), <P>.get_index()); self.drop(post, <B> and <B>);
    Callable(Callable(post.hear).bind(<T>)).call(<I>); post.call("hear", <I>, <T>)"""
SIMPLE_STATEMENTS = """a = <I> % 997; b = <I> % -991; a, b = b % 50, (a + <I>) % 50;
    self.n = <I> % 89; self.n += <I> % 5; total -= <I> % 5; total += bump(); b *= shift();
    self.me().n -= self.tick(); x = <F> % 100.0; self.f = <F> % -9.0; s = <S>[:9];
    xs = <L>[:5]; xs += <L>[:1]; self.items[<I> % 2 - 1] = <I> % 99; self.items[0] += <I> % 9;
    table[<T>] = <I> % 99; cells.add(Cell(<I> % 3, 0)); pair = <I> % 9, <I> % 9; flag = <B>;
    a, b = pair; print(<I>, <F>, <B>); print(<S>, <L>, <T>);
    print(f"{a:>4}{x:.2e}{s!r}{self.tick()}")"""
COMPOUND_STATEMENTS = [
    "if <C>:\n<BLOCK>\nelif <C>:\n<BLOCK>\nelse:\n<BLOCK>",
    "if (<V> := <I>) > <I>:\n    print(<V>)\n<BLOCK>",
    "for <V> in range(<I> % 3):\n    if <C>:\n        continue\n    print(<V>)\n<BLOCK>",
    "for <V>, a in enumerate(<L>[:2]):\n<BLOCK>\n    if <C>:\n        break\nelse:\n<BLOCK>",
    "<V> = 0\nwhile <V> < 2 and <C>:\n    <V> += 1\n<BLOCK>",
    "match <I> % 3, <B>:\n    case 0, True:\n        print(<I>)\n"
    "    case <V>, _ if <C>:\n        print(<V>)\n    case _:\n        print(<S>)",
]
COMMON = """\
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from godot import Node, RefCounted, signal

@dataclass(frozen=True)
class Cell:
    x: int
    y: int

class Tool(IntEnum):
    AXE = 0
    SAW = 1

@dataclass
class Box:
    size: int

    @property
    def half(self) -> int:
        return 10 // self.size

    def swell(self, amount: int) -> int:
        self.size += amount % 3
        print("swelled", self.size)
        return self.size

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> int:
        return [1, 2, 3][index % 4]

    def __contains__(self, number: int) -> bool:
        return number < self.size

class Post(Node):
    sent = signal(number=int, pair=object)

    def __init__(self) -> None:
        self.amount = 0
        self.sent.connect(self.hear)

    def hear(self, number: int, pair: tuple[int, int]) -> None:
        print("heard", number, pair)

    def double(self, number: int) -> int:
        return number % 1000 * 2

def mix(first: int, second: int) -> int:
    return 2 * first - second

def apply(function: Callable[[int], int], argument: int) -> int:
    return function(argument)

def check(number: int) -> int:
    if number % 5 == 0:
        raise KeyError(number)
    return number

def dive(level: int) -> int:
    return 0 if level == 7 else dive(level + 1) + 1

def vague(value: object) -> Any:
    return value

def kept(value: object) -> Any:
    holder = RefCounted()
    holder.set_meta("kept", value)
    return holder.get_meta("kept")
"""
FRAME = """\
import math
from typing import cast

from common import Box, Cell, Post, Tool, apply, check, dive, kept, mix, vague
from godot import JSON, Callable, is_instance_valid

total = 0

def bump() -> int:
    global total
    total = (total * 5 + 3) % 23 - 11
    return total

class Machine:
    def __init__(self) -> None:
        self.n, self.f, self.on, self.word, self.items = 1, 0.25, False, "w", [2, 0]

    def tick(self) -> int:
        self.n = (self.n * 7 + 1) % 31 - 9
        return self.n

    def add(self, amount: int) -> int:
        return self.tick() + amount

    def me(self) -> "Machine":
        self.tick()
        return self

    def drift(self) -> float:
        self.f = (self.f * 3.7 + 0.1) % 5.0
        return self.f

    def flip(self) -> bool:
        self.on = not self.on
        return self.on

    def spell(self) -> str:
        self.word = (self.word + "ab"[self.tick() % 2])[-4:]
        return self.word

    def grow(self) -> list[int]:
        self.items = [*self.items[-2:], self.tick()]
        return self.items

    def box(self) -> Box:
        return cast(Box, Box(self.n % 4) if self.tick() % 7 else None)

    def find(self, post: Post) -> Post:
        return cast(Post, post if self.tick() % 9 else None)

    def drop(self, post: Post, is_wanted: bool) -> None:
        if is_wanted:
            post.free()

    def run(self, a: int, b: int, x: float, s: str, flag: bool) -> None:
        global total
        xs: list[int] = [4, 4]
        pair: tuple[int, int] = (0, 0)
        table: dict[tuple[int, int], int] = {}
        cells: set[Cell] = set()
        maybe: Box | None = Box(2) if flag else None
        big, post = 3074457345618258600, Post()

        def shift() -> int:
            nonlocal b
            b = (b + 4) % 13
            return b

<BODY>
        print(a, b, x, s, flag, xs, pair, table, len(cells), total, self.n, self.items, self.word)
        post.free()

def main() -> None:
    machine = Machine()
    machine.run(3, -4, 1.5, "abc", True)
    machine.run(0, 9, -0.25, "", False)
"""


def _options(text):
    return [option.strip() for option in text.split(";")]


class _Writer:
    def __init__(self, seed, catches):
        self._compound = COMPOUND_STATEMENTS + CATCHING_STATEMENTS * catches
        self._catches = catches
        self._random = random.Random(seed)
        self._names = 0
        # Most are short, because nothing after the first error runs.
        self.length = 10 if seed % 8 == 0 else self._random.choice([2, 3, 4])
        self._risk = 0.0 if seed % 4 == 0 else self._random.choice([0.05, 0.1, 0.2])

    def statements(self, count, depth):
        simple = _options(SIMPLE_STATEMENTS)
        chosen = self._random.choices(simple + self._compound * 2 * (depth > 0), k=count)
        risky = _options(RISKY_STATEMENTS)
        chosen = [self._random.choice(risky) if self._dares(4) else each for each in chosen]
        return "\n".join(self._fill(each, 3, depth) for each in chosen)

    def _dares(self, weight):
        return self._random.random() < weight * self._risk

    def _expression(self, kind, depth):
        kind = self._random.choice("BBBILS") if kind == "C" else kind
        is_leaf = depth == 0 or kind not in BRANCHES or self._random.random() < 0.25
        options = (
            (LEAVES | CATCHING_LEAVES)[kind]
            if is_leaf
            else _options((RISKY_BRANCHES if self._dares(1) else BRANCHES)[kind])
        )
        if self._catches and not is_leaf and self._random.random() < 0.2:
            options = _options(CATCHING_BRANCHES[kind])
        return self._fill(self._random.choice(options), depth - 1, 0)

    def _fill(self, template, depth, block_depth):
        self._names += 1
        template = template.replace("<V>", f"v{self._names}")

        def part(found):
            if found[1] == "BLOCK":
                return textwrap.indent(self.statements(2, block_depth - 1), "    ")
            return self._expression(found[1], depth)

        return re.sub(r"<([A-Z]+)>", part, template)


def program(seed, *, everyday=False):
    """An everyday program also catches and yields, and with an odd seed has no annotations."""
    writer, frame = _Writer(seed, everyday), FRAME
    body = writer.statements(writer.length, depth=2 if writer.length > 3 else 1)
    for old, new in CATCHING_FRAME.items() if everyday else ():
        frame = frame.replace(old, new)
    text = CATCHING_IMPORTS * everyday + frame.replace("<BODY>", textwrap.indent(body, " " * 8))
    return _without_annotations(text) if everyday and seed % 2 else text


def _without_annotations(text):
    text = re.sub(
        r"(?m)^( *def .*)$", lambda found: re.sub(r": \w+| -> .*(?=:)", "", found[1]), text
    )
    return re.sub(r"(?m)^( +\w+): [^=\n]+ = ", r"\1 = ", text)


def run_programs(folder, seeds, *, everyday=False):
    """Each seed's outcome under CPython and compiled."""
    (folder / "common.py").write_text(COMMON + CATCHING_COMMON * everyday, "utf-8")
    files = {seed: folder / f"seed_{seed}.py" for seed in seeds}
    for seed, file in files.items():
        file.write_text(program(seed, everyday=everyday), "utf-8")
    outcomes = outcomes_in_both_runtimes(list(files.values()), may_leak=True)
    return {seed: outcomes[f"{file.stem}.main"] for seed, file in files.items()}


def main(first, last, everyday):
    batch = 60 if everyday else 250
    kept, endings = Path(tempfile.mkdtemp(prefix="generated-")), Counter()
    for start in range(first, last + 1, batch):
        seeds = range(start, min(start + batch, last + 1))
        for seed, pair in run_programs(kept, seeds, everyday=everyday).items():
            interpreted, compiled = pair
            if wrong := disagreement(*pair):
                print(f"{kept}/seed_{seed}.py: {wrong}", flush=True)
            is_same = interpreted.ending == compiled.ending
            endings["differ" if wrong else (compiled.error or "end") if is_same else "limit"] += 1
        print(f"{endings.total()} programs:", dict(endings.most_common()), flush=True)
    return bool(endings["differ"])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2]), "--everyday" in sys.argv))
