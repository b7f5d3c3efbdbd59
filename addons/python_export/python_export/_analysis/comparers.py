"""The special methods for comparing that may give something other than a bool."""

import ast

from python_export._analysis import syntax
from python_export._analysis.program import Program
from python_export._analysis.types import BOOL

_COMPARING = ("__eq__", "__lt__", "__le__", "__gt__", "__ge__")


def odd_comparisons(program: Program) -> set[str]:
    return {
        each.name
        for each in program.all_functions()
        if each.name in _COMPARING and each.result != BOOL and not _gives_bools(each.node)
    }


def _gives_bools(function: syntax.FunctionNode) -> bool:
    results = [each.value for each in syntax.walk(function) if isinstance(each, ast.Return)]
    return isinstance(function.body[-1], ast.Return) and all(map(_is_bool, results))


def _is_bool(node: ast.expr | None) -> bool:
    match node:
        case ast.BoolOp(values=options):
            return all(map(_is_bool, options))
        case ast.Call(ast.Name("isinstance" | "bool" | "all" | "any")) | ast.Name("NotImplemented"):
            return True
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
    return False
