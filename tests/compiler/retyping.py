"""Random programs whose variables keep changing type, by every way that Python binds a name.

The compiler leans on mypy's inference, and these look for the places where that is wrong.
`python -m tests.compiler.retyping FIRST LAST` tries more seeds than the tests do.
"""

import random
import re
import sys
import tempfile
import textwrap
from collections import Counter
from pathlib import Path

from tests.compiler.support import disagreement, outcomes_in_both_runtimes

FRAME = """
from typing import Any

shared{kind} = 1

class Box:
    def __init__(self){returns}:
        self.held{kind} = 2

def same(value{any_kind}){gives_kind}:
    return value

def ticks(){gives_int}:
    TICKS.append(0)
    return len(TICKS)

TICKS = [0]

def main(){returns}:
    global shared
    box = Box()
    a{kind} = <K>
    b{kind} = <K>
    c{kind} = <K>
    items{list_of_kind} = [<K>, <K>]
{body}
    print(a, b, c, shared, box.held, items)
"""
NUMBERS = ["0", "1", "3", "-2", "0.5", "2.0", "7.5", "True", "False"]
OTHERS = ["None", "'s'", "''", "(1, 2.5)"]
KINDS = ["Any", "object", "float | str | tuple[int, float] | None"]
NUMERIC_KINDS = ["Any", "float", "float", "int | float", "int"]
VALUES = """<K> ; <K> ; <P> ; <P> ; <P> ; (<V> if <T> else <V>) ; (<V> or <V>) ; (<V> and <V>)
    ; same(<V>) ; (<N> := <V>) ; [<V>, <V>][ticks() % 2] ; (<V>, <V>)[1]
    ; {0: <V>}.get(ticks() % 2, <V>)"""
SUMS = """<V> + <V> ; <V> * 2 ; <V> / 2 ; <V> // 2 ; -<P> ; <V> - 1 ; abs(<V>) ; max(<V>, <V>)
    ; min(<V>, <V>) ; sum([<V>, <V>]) ; <V> % 2 ; <V> < <V> ; round(<V>) ; <P> ** 2"""
TESTS = """ticks() % 2 ; ticks() % 3 == 0 ; <P> ; not <P> ; <P> is None ; <P> == 1
    ; isinstance(<P>, int) ; isinstance(<P>, float) ; isinstance(<P>, bool) ; <P> in (0, 2.0)"""
SIMPLE = """<P> = <V> ; <N> = <V> ; <N> = <S> ; <P> = <S> ; <P>, <P> = <V>, <V> ; <N> = <N> = <V>
    ; <N>, <N> = <N>, <S> ; <N>, (<N>, <P>) = <V>, (<V>, <V>) ; <N>, <N> = [<V>, <V>]
    ; print(<V>, <V>) ; print(<S>, [<P>]) ; print(f"{<P>} {<P>!r}") ; items.append(<V>)
    ; <N>, <N> = items[:2] ; print([<V> for each in (1, 2.5)]) ; print((lambda: <P>)())"""
UPDATES = "<P> += <V> ; <P> /= 2 ; <P> *= <V> ; <N> -= 0.5"
BLOCKS = [
    "if <T>:\n<B>",
    "if <T>:\n<B>\nelse:\n<B>",
    "for _ in range(4):\n<B>",
    "for <N> in (<V>, <V>):\n<B>",
    "for _ in range(3):\n<B>\n    if <T>:\n        continue\n<B>",
    "for _ in range(3):\n<B>\n    if <T>:\n        break\nelse:\n<B>",
    "while ticks() % 4:\n<B>\n    if len(TICKS) > 200:\n        break",
    "try:\n<B>\n    print(1 // (ticks() % 2))\n<B>\nexcept ZeroDivisionError:\n<B>",
    "try:\n<B>\nfinally:\n<B>",
    "match <V>, <V>:\n    case <N>, 1 if <T>:\n        pass\n    case int(), <N>:\n        pass",
    "def change<I>():\n    nonlocal a\n    a = <K>\n<N> = <V>\nchange<I>()\nprint(a, <V>)",
    "show<I> = lambda: <P>\n<B0>\nprint(show<I>())",
]


def program(seed):
    """An even seed keeps to numbers, so that it can do sums. Every other pair has annotations."""
    chance = random.Random(seed)
    is_numeric, is_annotated = seed % 2 == 0, seed % 4 < 2
    constants = chance.sample(NUMBERS, 4) + chance.sample(OTHERS, 0 if is_numeric else 2)
    places = [*"aabbcc", *chance.sample(["shared", "box.held", "items[0]"], chance.randrange(3))]
    simple = _options(SIMPLE) + _options(UPDATES) * is_numeric

    def block(depth):
        options = [BLOCKS if depth and chance.random() < 0.4 else simple for _ in range(4)]
        chosen = map(chance.choice, options[: chance.randint(1, 2 + depth)])
        named = (each.replace("<I>", str(chance.randrange(10**6))) for each in chosen)
        return "\n".join(fill(each, depth, 2) for each in named)

    def fill(template, depth, room):
        def part(found):
            match found[1]:
                case "B" | "B0":
                    return textwrap.indent(block(depth - 1), "    " * (found[1] == "B"))
                case "K" | "P" | "N":
                    return chance.choice({"K": constants, "P": places, "N": "abc"}[found[1]])
                case "V" if not room or chance.random() < 0.6:
                    return chance.choice(constants + places)
            kinds = {"V": VALUES, "T": TESTS, "S": SUMS if is_numeric else VALUES}
            return fill(chance.choice(_options(kinds[found[1]])), depth, max(room - 1, 0))

        return re.sub(r"<([A-Z]0?)>", part, template)

    body = textwrap.indent("\n".join(block(2) for _ in range(2)), "    ")
    marks = {"returns": " -> None" * is_annotated, "gives_int": " -> int" * is_annotated}
    kind = chance.choice(NUMERIC_KINDS if is_numeric else KINDS) if seed % 8 < 2 else ""
    for name, form in {
        "kind": ": {}",
        "gives_kind": " -> {}",
        "list_of_kind": ": list[{}]",
    }.items():
        marks[name] = form.format(kind) if kind else ""
    if is_annotated and not kind:
        marks["gives_kind"] = " -> Any"
    marks["any_kind"] = marks["gives_kind"].replace(" ->", ":")
    text = fill(FRAME, 0, 0).format(body=body, **marks)
    return re.sub(r"(def change\d+\(\))", rf"\1{marks['returns']}", text)


def _options(text):
    return [each.strip() for each in re.split(r"\s; ", text)]


def run_programs(folder, seeds):
    """Each seed's outcome under CPython and compiled."""
    files = {seed: folder / f"retyping_{seed}.py" for seed in seeds}
    for seed, file in files.items():
        file.write_text(program(seed), "utf-8")
    outcomes = outcomes_in_both_runtimes(list(files.values()))
    return {seed: outcomes[f"{file.stem}.main"] for seed, file in files.items()}


def main(first, last):
    kept, endings = Path(tempfile.mkdtemp(prefix="retyping-")), Counter()
    for start in range(first, last + 1, 100):
        for seed, pair in run_programs(kept, range(start, min(start + 100, last + 1))).items():
            if wrong := disagreement(*pair):
                print(f"{kept}/retyping_{seed}.py: {wrong}", flush=True)
            is_same = pair[0].ending == pair[1].ending
            endings["differ" if wrong else "alike" if is_same else "limit"] += 1
        print(f"{endings.total()} programs:", dict(endings.most_common()), flush=True)
    return bool(endings["differ"])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))
