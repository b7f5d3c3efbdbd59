"""Calls of all that the compiler's tables accept, with arguments of every type.

Each is tried here first, to learn which arguments are worth sending to the compiler. Whatever the
compiler then refuses is left out, and the rest must do in a build what it does under CPython.
"""

import itertools
import random
from collections.abc import Iterator, MappingView

from dicebones.tools._paths import ROOT
from python_export import CompileError, compile_project
from python_export._analysis.types import Kind
from python_export._translation import builtins, loops, methods
from python_export._translation.arithmetic import SYMBOLS

SAMPLES = {
    "int": ["0", "2", "-3", "97", "9223372036854775807", "-9223372036854775807 - 1"],
    "bool": ["True", "False"],
    "float": ["0.0", "2.5", "-3.0", "1e300", "math.inf", "math.nan"],
    "str": ['""', '"a"', '" Ab,c a\\n"', '"12"', '"big"', '"ßঢা"'],
    "bytes": ['b""', 'b"a"', 'b"12 a\\xff"'],
    "None": ["None"],
    "list[int]": ["[]", "[2, 0, 2]"],
    "list[float]": ["[0.5, -3.0]"],
    "list[bool]": ["[True, False]"],
    "list[str]": ['["b", "a"]'],
    "list[bytes]": ['[b"a", b"b"]'],
    "list[Tool]": ["[Tool.SAW, Tool.AXE]"],
    "list[tuple[str, int]]": ['[("b", 1), ("a", 2)]'],
    "tuple[int, int]": ["(2, 97)"],
    "tuple[str, ...]": ['("a", "12")'],
    "dict[str, int]": ['{"b": 1, "a": 2}'],
    "set[int]": ["{2, 97}"],
    "range": ["range(3)"],
    "Tool": ["Tool.SAW"],
    "Mood": ["Mood.GLAD"],
    "Suit": ["Suit.CLUBS"],
    "Cell": ["Cell(1)"],
}
VALUES = [(declared, value) for declared, values in SAMPLES.items() for value in values]
COMMON = """\
import math
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum
from typing import Any
class Tool(IntEnum):
    AXE = 0
    SAW = 2
class Mood(StrEnum):
    GLAD = "a"
class Suit(Enum):
    CLUBS = 1
@dataclass(frozen=True, order=True)
class Cell:
    x: int
def vague(value: Any) -> Any: return value
""" + "".join(f"def v{n}() -> {t}: return {v}\n" for n, (t, v) in enumerate(VALUES))
_RECEIVERS = {
    Kind.STR: "str",
    Kind.BYTES: "bytes",
    Kind.BOOL: "bool",
    Kind.INT: "int",
    Kind.FLOAT: "float",
    Kind.LIST: "list",
    Kind.TUPLE: "tuple",
    Kind.RANGE: "range",
    Kind.DICT: "dict",
    Kind.SET: "set",
}
# These take types or functions, or give what has no text. tests/compiler/programs has their uses.
_UNTRIED = ("isinstance", "type", "next", "map", "replace", "assert_never", "cast")
_UNTRIED += ("attr", "hash", "issubclass", "object")
_SPECIFICATIONS = [
    *"bcdeEfFgGnosxX%",
    *("", "+", " 6", "<6", "*^7", "=+8", "08", "#x", "#010b", ",", "_", ".2", "z.0f", "010,.1f"),
]
_CONVERSIONS = [*"diouxXeEfFgGcrsa%", "5s", "-5d", "+.3d", "05.1f", "#x", ".1s", "(a)s"]
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
_TRIES = 1500
# Python would take for ever, or all the memory, to repeat or count so many times.
_GROWING = ("*", "<<", "pow", "just", "center", "zfill", "bytes", "range", "round")
_GROWING += ("factorial", "comb", "perm", "format", "splitlines")


def templates():
    """For each call, its text with a {} for each operand, and the types that the first may have."""
    functions = {
        f"{module}.{name}": range(len(form.parameters) + 1)
        for module, forms in (builtins._FORMS | methods._ON_TYPES).items()
        for name, form in forms.items()
    }
    functions |= dict.fromkeys([*builtins._SPECIAL, *loops._ADAPTERS], range(4))
    for name, counts in functions.items():
        if not name.endswith(_UNTRIED):
            yield from ((f"{name.removeprefix('builtins.')}({_holes(n)})", "") for n in counts)
    for kinds, forms in (each for each in methods._BY_KINDS if each[0] != (Kind.LAZY,)):
        for name, form in forms.items():
            for kind, count in itertools.product(kinds, range(len(form.parameters) + 1)):
                yield f"{{}}.{name}({_holes(count)})", _RECEIVERS[kind]
    symbols = [symbol for symbol, _, _ in SYMBOLS.values()]
    yield from ((f"{{}} {symbol} {{}}", "") for symbol in [*symbols, *_COMPARISONS])
    yield from ((text, "") for text in ("-{}", "+{}", "~{}", "not {}", "{}[{}]", "{}[{}:{}:{}]"))
    yield from ((f"format({{}}, {each!r})", "") for each in _SPECIFICATIONS)
    yield from ((f"{'%' + each!r} % {{}}", "") for each in _CONVERSIONS)
    yield from ((f"'{{{{{each}}}}}'.format({{}})", "") for each in ("", "!r", "!s:>6", ":5"))


def _holes(count):
    return ", ".join(["{}"] * count)


def calls(seed):
    """One line for each. Every operand takes each type that works there, and some values fail."""
    chance = random.Random(seed)
    scope = {}
    exec(COMMON, scope)
    for template, first in templates():
        pools = [range(len(VALUES))] * template.replace("{{}}", "").count("{}")
        if first:
            pools[0] = [n for n, (declared, _) in enumerate(VALUES) if declared.startswith(first)]
        seen = set()
        makers = [f"v[{place}]()" for place in range(len(pools))]
        function = eval(f"lambda *v: {template.format(*makers)}", scope)
        for chosen in dict.fromkeys(tuple(map(chance.choice, pools)) for _ in range(_TRIES)):
            result = _result(template, function, chosen, scope)
            traits = {(place, VALUES[n][0]) for place, n in enumerate(chosen)} | {type(result)}
            if not isinstance(result, TypeError) and not traits <= seen:
                seen |= traits
                yield _line(template, chosen, result, chance, is_method=bool(first))


def _result(template, function, chosen, scope):
    is_huge = any("922" in VALUES[n][1] for n in chosen[template.startswith("{} ") :])
    is_repeated = template == "{} * {}" and not all(VALUES[n][0] == "int" for n in chosen)
    has_huge = is_huge or (is_repeated and any("922" in VALUES[n][1] for n in chosen))
    if has_huge and any(word in template for word in _GROWING) and "format" not in template:
        return TypeError()
    try:
        result = function(*(scope[f"v{n}"] for n in chosen))
        # CPython's formatting hands back the very member that it was given, if that is its text.
        is_quirk = isinstance(result, scope["Mood"]) and ("%" in template or "format" in template)
        return TypeError() if is_quirk else result
    except AttributeError:
        return TypeError()
    except Exception as error:
        return error


def _line(template, chosen, result, chance, *, is_method):
    styles = chance.choice(
        [["v{0}()"], ["vague(v{0}())"], ["({1})"], ["v{0}()", "({1})", "vague(v{0}())"]]
    )
    operands = [chance.choice(styles).format(n, VALUES[n][1]) for n in chosen]
    before = after = ""
    if is_method and VALUES[chosen[0]][0].startswith(("list", "dict", "set")):
        shown = "sorted(held)" if VALUES[chosen[0]][0].startswith("set") else "held"
        maker = operands[0] if operands[0].startswith("vague") else f"v{chosen[0]}()"
        before, operands[0], after = f"held = {maker}; ", "held", f"; print({shown})"
    call = template.format(*operands)
    if isinstance(result, set | frozenset):
        call = f"sorted({call})"
    elif isinstance(result, Iterator | MappingView | range):
        call = f"list({call})"
    return f"{before}print(repr({call})){after}"


def write_accepted(folder, lines, per_file=250, common=COMMON):
    """Write the lines that compile as cases. Give the files, and each line by its case's name."""
    (folder / "common.py").write_text(common, "utf-8")
    numbered = list(enumerate(lines))
    parts = {
        folder / f"calls_{start}.py": numbered[start : start + per_file]
        for start in range(0, len(numbered), per_file)
    }
    while True:
        for file, cases in parts.items():
            definitions = (f"def case_{number}() -> None: {line}\n" for number, line in cases)
            file.write_text("".join(["import math; from common import *\n", *definitions]), "utf-8")
        try:
            compile_project(ROOT, list(parts), search_paths=[folder])
        except CompileError as error:
            _drop_refused(parts, error.problems)
        else:
            return list(parts), {
                f"{file.stem}.case_{number}": line
                for file, cases in parts.items()
                for number, line in cases
            }


def _drop_refused(parts, problems):
    refused = {(problem.path, problem.line): problem for problem in problems}
    for file, cases in parts.items():
        found = [refused.pop((str(file), line), None) for line in range(2, len(cases) + 2)]
        faults = [
            (case, str(problem))
            for case, problem in zip(cases, found, strict=True)
            if problem and "compiler failed" in problem.message
        ]
        assert not faults, faults
        cases[:] = [case for case, problem in zip(cases, found, strict=True) if not problem]
    assert not refused, refused
