"""Take back what mypy has inferred from where a value goes, if what it is made of is `Any`.

To mypy, the `list(x)` of `sum(list(x))` is a list of bools, because `sum` takes one of those.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from python_export._analysis import library, syntax, types
from python_export._analysis.types import Kind, Type

if TYPE_CHECKING:
    from python_export._analysis.program import Program

_GENERIC = frozenset(
    f"builtins.{name}"
    for group in (
        "abs min max sum next round pow",
        "list tuple set frozenset dict sorted reversed enumerate zip map filter iter",
    )
    for name in group.split()
)
_MADE_OF_PARTS = frozenset(
    {ast.List, ast.Set, ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.Call}
)


def without_guesses(program: Program, node: ast.AST, given: Type) -> Type:
    if type(node) not in _MADE_OF_PARTS or given.mentions(Kind.ANY):
        return given
    is_call = isinstance(node, ast.Call)
    parts = map(program.type_of, _ingredients(program, node))
    if not any(_is_unknown(each, is_source=is_call) for each in parts):
        return given
    if given.kind in (*types.CONTAINERS, Kind.LAZY):
        return replace(given, args=(types.ANY,) * len(given.args))
    return types.ANY


def _is_unknown(part: Type, *, is_source: bool) -> bool:
    """The library's containers are generic, and nothing need have settled what they hold."""
    is_generic = is_source and part.kind is Kind.INSTANCE and part.name.startswith(library.PREFIX)
    return is_generic or (part.item if part.kind is Kind.DICT else part).mentions(Kind.ANY)


def _ingredients(program: Program, node: ast.AST) -> Sequence[ast.expr]:
    match node:
        case ast.List(items, ast.Load()) | ast.Set(items):
            return [each.value if isinstance(each, ast.Starred) else each for each in items]
        case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
            return [item]
        case ast.Call(callee, arguments) if arguments:
            reference = program.facts.reference(callee)
            if reference in _GENERIC:
                return arguments
            is_argument = isinstance(syntax.parent(node), ast.Call | ast.List | ast.GeneratorExp)
            if is_argument and reference.startswith(library.PREFIX) and _is_generic(reference):
                return arguments
    return ()


def _is_generic(reference: str) -> bool:
    module, _, name = reference.removeprefix(library.PREFIX).partition(".")
    return name in library.generic_functions(module)
