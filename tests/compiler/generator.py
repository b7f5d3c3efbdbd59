"""Seeded random programs that pass mypy, raise nothing and stay within 64 bits.

Their calls have side effects on the variables around them, so any slip in the order of evaluation
shows. To try many more than the tests do: `python -m tests.compiler.generator FIRST LAST`.
"""

import random
import re
import sys
import tempfile
import textwrap
from pathlib import Path

from tests.compiler.support import outputs_in_both_runtimes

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
FRAME = """\
from collections.abc import Callable
from dataclasses import dataclass

total = 0

@dataclass(frozen=True)
class Cell:
    x: int
    y: int

def bump() -> int:
    global total
    total = (total * 5 + 3) % 23 - 11
    return total

def mix(first: int, second: int) -> int:
    return 2 * first - second

def apply(function: Callable[[int], int], argument: int) -> int:
    return function(argument)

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

    def run(self, a: int, b: int, x: float, s: str, flag: bool) -> None:
        global total
        xs: list[int] = [4, 4]
        pair: tuple[int, int] = (0, 0)
        table: dict[tuple[int, int], int] = {}
        cells: set[Cell] = set()

        def shift() -> int:
            nonlocal b
            b = (b + 4) % 13
            return b

<BODY>
        print(a, b, x, s, flag, xs, pair, table, len(cells), total, self.n, self.items, self.word)

def main() -> None:
    machine = Machine()
    machine.run(3, -4, 1.5, "abc", True)
    machine.run(0, 9, -0.25, "", False)
"""


def _options(text):
    return [option.strip() for option in text.split(";")]


class _Writer:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self._names = 0

    def statements(self, count, depth):
        simple = _options(SIMPLE_STATEMENTS)
        chosen = self._random.choices(simple + COMPOUND_STATEMENTS * 2 * (depth > 0), k=count)
        return "\n".join(self._fill(each, 3, depth) for each in chosen)

    def _expression(self, kind, depth):
        kind = self._random.choice("BBBILS") if kind == "C" else kind
        is_leaf = depth == 0 or self._random.random() < 0.25
        options = LEAVES[kind] if is_leaf else _options(BRANCHES[kind])
        return self._fill(self._random.choice(options), depth - 1, 0)

    def _fill(self, template, depth, block_depth):
        self._names += 1
        template = template.replace("<V>", f"v{self._names}")

        def part(found):
            if found[1] == "BLOCK":
                return textwrap.indent(self.statements(2, block_depth - 1), "    ")
            return self._expression(found[1], depth)

        return re.sub(r"<([A-Z]+)>", part, template)


def program(seed):
    return FRAME.replace("<BODY>", textwrap.indent(_Writer(seed).statements(10, 2), " " * 8))


def run_programs(folder, seeds):
    for seed in seeds:
        (folder / f"seed_{seed}.py").write_text(program(seed), "utf-8")
    return outputs_in_both_runtimes(folder, [f"seed_{seed}" for seed in seeds])


if __name__ == "__main__":
    kept = Path(tempfile.mkdtemp(prefix="generated-"))
    outputs = run_programs(kept, range(int(sys.argv[1]), int(sys.argv[2]) + 1))
    differing = [
        name for name, (interpreted, compiled) in outputs.items() if interpreted != compiled
    ]
    print(f"{len(differing)} of {len(outputs)} programs in {kept} differ", *differing)
    sys.exit(bool(differing))
